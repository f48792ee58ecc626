import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { upTo } from '../../../engine/lists.ts';
import { capitalised, ordinal } from '../../../engine/words.ts';
import { bidValue, isForcedLot, lotOnOffer } from '../../../games/downforce/auction.ts';
import { pointsFor, valueFor } from '../../../games/downforce/cards.ts';
import { carName, money } from '../../../games/downforce/commentary.ts';
import { accountOf, betPayout } from '../../../games/downforce/money.ts';
import { runningOrder } from '../../../games/downforce/position.ts';
import type { Action, Car, Card, Downforce, Power, Race } from '../../../games/downforce/types.ts';
import { AdvisedContext } from '../../board/advised.tsx';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { questionOf, waitingFor } from '../prompts.ts';
import type { RaceProps } from '../screen.ts';
import { Hand, type Offer } from './hand.tsx';
import { handOf, ownerName } from './looks.ts';
import { Badge, PowerCard } from './pieces.tsx';
import { progressOf } from './score-sheet.tsx';
import { TurnBar } from './turn-controls.tsx';
import type { Turn } from './use-turn.ts';

type Props = RaceProps<Downforce> & { race: Race; turn: Turn };
type Asked = Props & { legal: readonly Action[]; hand: readonly Card[] };

/** Two rows in every phase, so that the board keeps its size: the question, and the hand under it. */
export function Controls(props: Props): JSX.Element {
  const { race, view, prompt, turn } = props;
  const hand = handOf(view);
  const asked = { ...props, hand, legal: prompt?.legal ?? [] };
  const key = questionOf(props);
  const isChoosing = prompt !== undefined && view.phase === 'card';
  if (prompt && view.phase === 'auction') return <Bidding key={key} {...asked} />;
  if (prompt && view.phase === 'keep') return <Keeping key={key} {...asked} />;
  return (
    <div class="df-controls">
      <div class="df-bar">
        {!prompt || turn.isRunning ? (
          <Waiting {...props} />
        ) : view.phase === 'bet' ? (
          <Betting key={key} {...asked} />
        ) : (
          <TurnBar race={race} view={view} legal={prompt.legal} turn={turn} />
        )}
      </div>
      <Hand
        race={race}
        cards={hand}
        offerOf={
          isChoosing ? (card) => ({ skipped: card === turn.play?.card ? turn.play.skip : undefined }) : undefined
        }
        selected={turn.play?.card}
        onSelect={(card) => turn.select({ type: 'play', card })}
        onConfirm={turn.confirm}
        onPoint={turn.pointAt}
      />
    </div>
  );
}

function Waiting({ view, waitingOn, names }: Props): JSX.Element {
  const detail = waitingFor({ view, waitingOn, names });
  if (view.phase === 'over') return <Ask title="Chequered flag" />;
  if (view.phase === 'card' || view.phase === 'resolve') {
    return <Ask title={view.active === view.viewer ? 'Your card' : `${names[view.active]} to play`}>{detail}</Ask>;
  }
  return (
    <Ask title={{ auction: 'Sealed bids', keep: 'Choosing powers', bet: 'Secret bets' }[view.phase]}>{detail}</Ask>
  );
}

function Bidding({ race, view, legal, hand, play }: Asked): JSX.Element {
  const [selected, select] = useState<Card>();
  const { car } = lotOnOffer(view);
  const cards = legal.flatMap((action) => (action.type === 'bid' ? [action.card] : []));
  const card = cards.includes(null) ? null : selected;
  const bid = (): void => (card === undefined ? undefined : play({ type: 'bid', card }));
  const spent = typeof view.viewer === 'number' ? accountOf(race.options, view, view.viewer).bids : 0;
  const amountOf = (each: Card): number => (cards.includes(each) ? bidValue(race, each, car) : Infinity);

  function advice(): string {
    if (cards.length === 0) return 'You hold no card that can bid.';
    if (isForcedLot(view)) return 'You need a car, so you must bid.';
    if (view.sales.length === 0) return 'A card bids its number in this colour. You keep the card, and pay at the end.';
    return spent > 0 ? `You owe ${money(spent)} so far.` : 'You have no car yet.';
  }

  function offerOf(each: Card): Offer | undefined {
    if (!cards.includes(each)) return undefined;
    const colour = valueFor(race, each, car) > 0 ? car : null;
    return { tag: money(amountOf(each)), lit: race.lines[each].findIndex((line) => line.car === colour) };
  }

  return (
    <div class="df-controls">
      <div class="df-bar">
        <Ask title={`Bid for ${carName(car)}`}>{advice()}</Ask>
        <Spoken>{`Your hand holds ${pointsFor(race, hand, car)} spaces for ${carName(car)}`}</Spoken>
        <div class="actions">
          {!isForcedLot(view) && (
            <ActionButton
              label="Pass"
              tone={cards.length === 0 ? 'primary' : undefined}
              onClick={() => play({ type: 'pass' })}
            />
          )}
          {cards.length > 0 && (
            <ActionButton
              tone="primary"
              label={card === undefined ? 'Pick a card' : `Bid ${money(bidValue(race, card, car))}`}
              disabled={card === undefined}
              onClick={bid}
            />
          )}
        </div>
      </div>
      <Hand
        race={race}
        cards={hand.toSorted((a, b) => Math.sign(amountOf(a) - amountOf(b)) || 0)}
        offerOf={offerOf}
        selected={selected}
        onSelect={select}
        onConfirm={bid}
      />
    </div>
  );
}

function Keeping({ race, legal, play }: Asked): JSX.Element {
  const [selected, select] = useState<Power>();
  const advised = useContext(AdvisedContext);
  const keep = (): void => selected && play({ type: 'keep', power: selected });
  return (
    <div class="df-controls">
      <div class="df-bar">
        <Ask title="Keep one power">It works for all your cars.</Ask>
        <ActionButton
          tone="primary"
          label={selected ? `Keep ${capitalised(selected)}` : 'Pick a power'}
          disabled={!selected}
          onClick={keep}
        />
      </div>
      <div class="df-powers" role="group" aria-label="Your powers">
        {legal
          .filter((action) => action.type === 'keep')
          .map(({ power }) => (
            <button
              key={power}
              type="button"
              data-next=""
              data-advised={advised.cards?.includes(power) ? '' : undefined}
              aria-pressed={power === selected}
              onClick={() => (power === selected ? keep() : select(power))}
            >
              <PowerCard options={race.options} power={power} />
            </button>
          ))}
      </div>
    </div>
  );
}

function Betting({ race, view, names, play }: Asked): JSX.Element {
  const [selected, select] = useState<Car>();
  const order = runningOrder(race.board, view);
  const bet = view.bets.length;
  const place = (): void => (selected === undefined ? undefined : play({ type: 'bet', car: selected }));
  const pays = upTo(order.length).flatMap((at) => {
    const payout = betPayout(race.options, bet, order, selected ?? order[0], at);
    return payout > 0 ? `${money(payout)} for ${ordinal(at + 1)}` : [];
  });
  return (
    <div class="df-betting">
      <Ask title={`${ordinal(bet + 1)} bet: back any car`}>
        {race.options.oddsBetting && selected === undefined
          ? 'The further back it runs now, the more it pays.'
          : `Secret. Pays ${pays.join(', ') || 'nothing'}.`}
      </Ask>
      <div class="df-runners" role="group" aria-label="Cars to back">
        {order.map((car, at) => (
          <button
            key={car}
            type="button"
            class="df-option"
            data-next={at === 0 ? '' : undefined}
            aria-pressed={car === selected}
            onClick={() => (car === selected ? place() : select(car))}
          >
            <span>
              <Badge car={car} /> {ordinal(at + 1)}
            </span>
            <small>{ownerName(view, car, names)}</small>
            <small>{progressOf(race, view, car)}</small>
          </button>
        ))}
      </div>
      <ActionButton
        tone="primary"
        label={selected === undefined ? 'Pick a car' : `Back ${carName(selected)}`}
        disabled={selected === undefined}
        onClick={place}
      />
    </div>
  );
}
