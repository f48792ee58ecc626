import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { sameJson } from '../../../engine/json.ts';
import { capitalised, counted } from '../../../engine/words.ts';
import { effectsText } from '../../../games/rally/card-text.ts';
import { STATS, type Stat, statIndex } from '../../../games/rally/card-types.ts';
import { BAND_NAMES, wordsFor } from '../../../games/rally/commentary.ts';
import { cardsAt, quotaOf } from '../../../games/rally/commit.ts';
import { conditionsOf, demandOf } from '../../../games/rally/demand.ts';
import { PRICES } from '../../../games/rally/momentum.ts';
import { judge } from '../../../games/rally/resolve.ts';
import type { Action, Band, Places, Question, Rally, Spend, View } from '../../../games/rally/types.ts';
import { BAND_FLOORS, wordOf } from '../../../games/rally/vocabulary.ts';
import { markedIn } from '../../board/advised.tsx';
import { ActionButton } from '../../race/layout.tsx';
import { ChoiceField } from '../../ui/fields.tsx';
import { CardButton, CrewButton } from './cards.tsx';
import { latestWords } from './crew.tsx';
import { OUTLOOKS, stillToFind } from './explanations.ts';
import type { Forecast } from './forecast.ts';
import { commitFor, toggled } from './selection.ts';

export interface SheetProps {
  rally: Rally;
  view: View;
  names: readonly string[];
  legal: readonly Action[];
  forecast: Forecast;
  onChoose: (action: Action) => void;
}

export const isSpend = (action: Action): action is Spend => action.type in PRICES;

/** A sheet covers the gauges, so it repeats what they read. */
function standing({ readings }: Forecast, stat: Stat): string {
  const left = stillToFind(readings[statIndex(stat)]);
  return left > 0 ? `${left} to find` : 'Already covered';
}

export function SaySheet({ rally, legal, forecast, onChoose }: SheetProps): JSX.Element {
  return (
    <div class="rally-phrases">
      {legal.map(
        (action, at) =>
          (action.type === 'cover' || action.type === 'call' || action.type === 'prefer') && (
            <ActionButton
              key={at}
              label={wordsFor(rally, action)}
              detail={action.type === 'cover' && standing(forecast, action.stat)}
              onClick={() => onChoose(action)}
            />
          ),
      )}
    </div>
  );
}

export function SpendSheet({ rally, view, legal, forecast, onChoose }: SheetProps): JSX.Element {
  const spends = legal.filter(isSpend);
  const [chosen, choose] = useState(spends.length === 1 ? spends[0] : undefined);
  const describe = (spend: Spend): [string, string] => {
    if (spend.type === 'buy-redraw') return ['Redraw', 'Everyone may swap one card.'];
    if (spend.type === 'buy-boost')
      return [`+1 ${capitalised(spend.stat)}`, `For this attempt. ${standing(forecast, spend.stat)}.`];
    const { name, effects } = rally.cards.faults[spend.fault];
    return [`Repair ${name}`, `Ends: ${effectsText(effects)}`];
  };
  return (
    <>
      <div class="rally-hand options">
        {spends.map((spend, at) => (
          <CardButton
            key={at}
            name={describe(spend)[0]}
            isPicked={sameJson(spend, chosen)}
            onClick={() => choose(spend)}
          >
            {`Costs ${PRICES[spend.type]}. ${describe(spend)[1]}`}
          </CardButton>
        ))}
      </div>
      <ActionButton
        tone="primary"
        label={chosen ? `Spend ${PRICES[chosen.type]}` : 'Pick one'}
        detail={`${chosen ? 'Leaves' : 'The crew has'} ${view.momentum - (chosen ? PRICES[chosen.type] : 0)} Momentum`}
        disabled={!chosen}
        onClick={() => chosen && onChoose(chosen)}
      />
    </>
  );
}

const BANDS: readonly Band[] = [1, 2, 3];

/** Each question is one tap, once the partner is chosen. */
export function AskSheet({ rally, view, names, legal, forecast, onChoose }: SheetProps): JSX.Element {
  const [wanted, want] = useState<Seat>();
  const [about, setAbout] = useState<Question['about']>('intent');
  const askable = [...new Set(legal.flatMap((action) => ('to' in action ? [action.to] : [])))];
  const to = askable.find((seat) => seat === wanted) ?? askable[0];
  const wasAsked = (question: Action): boolean => view.talk.some(({ said }) => sameJson(said, question));
  const answers = names.map((name, seat) => [name, seat === view.viewer ? '' : latestWords(rally, view, seat, names)]);
  const ask = (stat: Stat, band: Band): JSX.Element => (
    <ActionButton
      key={`${stat}${band}`}
      label={`${capitalised(BAND_NAMES[band])} ${capitalised(stat)}?`}
      detail={`${BAND_FLOORS[band]} or more`}
      onClick={() => onChoose({ type: 'ask', to, about, stat, band })}
    />
  );
  return (
    <>
      <ChoiceField
        label="Ask"
        hint={`${counted(rally.options.questions - view.spoken[to], 'question')} left`}
        choices={askable.map((seat) => ({ value: seat, label: names[seat] }))}
        value={to}
        onChange={want}
      />
      {view.draft.length === 0 && (
        <>
          <ChoiceField
            label="About"
            hint={about === 'intent' ? 'What they mean to commit' : 'What their hand allows'}
            choices={[
              { value: 'intent', label: 'Will you give…' },
              { value: 'hand', label: 'Can you give…' },
            ]}
            value={about}
            onChange={setAbout}
          />
          <div class="rally-questions">
            {STATS.map((stat) => (
              <p key={stat}>
                <b>{capitalised(stat)}</b>
                {standing(forecast, stat)}
              </p>
            ))}
            {BANDS.flatMap((band) => STATS.map((stat) => ask(stat, band)))}
          </div>
        </>
      )}
      <div class="rally-phrases">
        {legal.map(
          (action, at) =>
            action.type === 'ask-specialist' &&
            action.to === to && (
              <ActionButton
                key={at}
                label={wordsFor(rally, action)}
                disabled={wasAsked(action)}
                onClick={() => onChoose(action)}
              />
            ),
        )}
      </div>
      {/* The sheet shuts out the rest of the page, so it speaks the answers itself. */}
      <div class="rally-phrases" aria-live="polite">
        {answers.map(
          ([name, words], seat) =>
            words && (
              <p key={seat} class="rally-bubble">
                <b>{name}</b> {words}
              </p>
            ),
        )}
      </div>
    </>
  );
}

/** Every hand on the table, from which to put a whole set together. */
export function ProposeSheet({ rally, view, names, legal, onChoose }: SheetProps): JSX.Element {
  const hands = view.hands.map(({ cards }, seat) => cards ?? view.shown[seat]);
  const [picks, setPicks] = useState<Places[]>(() =>
    hands.map((hand, seat) =>
      markedIn(hand, wordOf(view, seat).cards ?? []).flatMap((is, place) => (is ? [place] : [])),
    ),
  );
  const proposals = legal.filter((action) => action.type === 'propose');
  const commits = hands.map((_, seat) => [...new Set(proposals.map(({ places }) => places[seat]))]);
  const places = hands.map((hand, seat) => commitFor(hand, picks[seat], commits[seat]));
  const proposal = proposals.find((each) => sameJson(each.places, places));
  const demand = demandOf(rally, conditionsOf(view));
  const { totals, outcome } = judge(
    rally,
    demand,
    hands.flatMap((hand, seat) => cardsAt(hand, picks[seat])),
  );
  return (
    <>
      {hands.map((hand, seat) => (
        <div key={seat} role="group" aria-label={names[seat]}>
          <h3>{names[seat]}</h3>
          <div class="rally-hand options">
            {hand.map((card, place) => (
              <CrewButton
                key={place}
                card={rally.cards.crew[card]}
                isPicked={picks[seat].includes(place)}
                disabled={!commits[seat].some((each) => cardsAt(hand, each).includes(card))}
                onClick={() =>
                  setPicks(picks.with(seat, toggled(picks[seat], place, quotaOf(rally, view.coDriver, seat))))
                }
              />
            ))}
          </div>
        </div>
      ))}
      <div class="rally-sticky">
        <p role="status">
          {STATS.map((stat, at) => `${capitalised(stat)} ${totals[at]} of ${demand.required[at]}`).join(' · ')}
        </p>
        <ActionButton
          tone="primary"
          label="Propose this set"
          detail={proposal ? OUTLOOKS[outcome] : 'Pick for every seat'}
          disabled={!proposal}
          onClick={() => proposal && onChoose(proposal)}
        />
      </div>
    </>
  );
}
