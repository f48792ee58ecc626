import type { ComponentChildren, JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { listed } from '../../../engine/words.ts';
import { READY } from '../../../games/rally/actions.ts';
import { effectsText } from '../../../games/rally/card-text.ts';
import type { Card } from '../../../games/rally/card-types.ts';
import { crewNames, wordsFor } from '../../../games/rally/commentary.ts';
import { currentTags, eventOf, tagsOn } from '../../../games/rally/demand.ts';
import { openQuestion } from '../../../games/rally/talk.ts';
import type { Action, Rally, RallyGame } from '../../../games/rally/types.ts';
import { BAND_FLOORS, gives, hintFor, keepsWord, wordOf } from '../../../games/rally/vocabulary.ts';
import { AdvisedContext, advisedIn } from '../../board/advised.tsx';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { RaceProps } from '../screen.ts';
import { CardButton, CrewButton, Tags } from './cards.tsx';
import { explainStage } from './explanations.ts';
import { type Selection, toggled } from './selection.ts';
import { AskSheet, isSpend, ProposeSheet, SaySheet, SpendSheet } from './sheets.tsx';

type Props = RaceProps<RallyGame> & { rally: Rally; selection: Selection };

const SHEETS = {
  Say: { title: 'Say something', Sheet: SaySheet, offers: ({ type }: Action) => type === 'cover' || type === 'prefer' },
  Ask: { title: 'Ask a partner', Sheet: AskSheet, offers: (action: Action) => 'to' in action },
  Hands: { title: 'Propose a set', Sheet: ProposeSheet, offers: ({ type }: Action) => type === 'propose' },
  Spend: { title: 'Spend Momentum', Sheet: SpendSheet, offers: isSpend },
};
type SheetName = keyof typeof SHEETS;

interface PanelProps {
  title: string;
  detail?: ComponentChildren;
  cards?: ComponentChildren;
  children?: ComponentChildren;
}

export function Panel({ title, detail, cards, children }: PanelProps): JSX.Element {
  return (
    <div class="rally rally-controls">
      {cards}
      <div class="control-bar">
        <Ask title={title}>{detail}</Ask>
        <div class="actions">{children}</div>
      </div>
    </div>
  );
}

function Hand({ rally, selection, view }: Props): JSX.Element {
  const isLocked = typeof view.viewer === 'number' && view.hands[view.viewer].pick !== null;
  const advised = advisedIn(selection.hand, useContext(AdvisedContext));
  const isIdle = view.draft.length > 0 || view.phase === 'repair';
  return (
    <div class={`rally-hand of-${selection.hand.length} ${isIdle ? 'idle' : ''}`} role="group" aria-label="Your hand">
      {selection.hand.map((card, place) => (
        <CrewButton
          key={place}
          card={rally.cards.crew[card]}
          isPicked={selection.picked.includes(place)}
          advised={advised[place]}
          disabled={!selection.mayPick(place) || (isLocked && !selection.picked.includes(place))}
          onClick={() => isLocked || selection.toggle(place)}
        />
      ))}
    </div>
  );
}

/** The ways to speak or spend that need a list to choose from. */
function Sheets(props: Props): JSX.Element {
  const { rally, view, names, prompt, play } = props;
  const [open, setOpen] = useState<SheetName>();
  const legal = prompt?.legal ?? [];
  const offered = (Object.keys(SHEETS) as SheetName[]).filter((name) => legal.some(SHEETS[name].offers));
  const sheet = open && offered.includes(open) && SHEETS[open];
  const choose = (action: Action): void => {
    setOpen(undefined);
    // A Co-driver waits for quiet before a redraw, so whoever asks for one gives up the floor.
    if (action.type === 'call' && action.call === 'redraw') play(action, READY);
    else play(action);
  };
  return (
    <>
      {legal.some(({ type }) => type === 'show') && (
        <ActionButton label="Show hand" onClick={() => play({ type: 'show' })} />
      )}
      {offered.map((name) => (
        <ActionButton key={name} label={name} onClick={() => setOpen(name)} />
      ))}
      {sheet && (
        <Dialog title={sheet.title} wide={open === 'Hands'} onClose={() => setOpen(undefined)}>
          <div class="rally rally-sheet">
            <sheet.Sheet rally={rally} view={view} names={names} legal={legal} onChoose={choose} />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Choosing(props: Props & { seat: number }): JSX.Element {
  const { rally, view, prompt, selection, seat, names, waitingOn, play } = props;
  const { commit, cards, quota } = selection;
  const tags = currentTags(rally, view);
  const word = wordOf(view, seat);
  const hasWord = Boolean(word.hint ?? word.cards);
  const isFaithful = keepsWord(rally, cards, tags, word);
  const hint = hintFor(rally, cards, tags);
  const telling = prompt?.legal.find((action) =>
    action.type === 'offer' ? sameJson(action.places, commit) : commit && sameJson(action, hint),
  );
  const shouldTell = telling !== undefined && !(hasWord && isFaithful);
  const mayAsk = prompt?.legal.some(SHEETS.Ask.offers);

  function advice(): [string, string] {
    const others = listed(waitingOn.filter((each) => each !== seat).map((each) => names[each]));
    const pick = quota === 1 ? 'Pick a card' : 'Pick two cards';
    if (!prompt) return [commit ? 'Listening' : pick, others && `Waiting for ${others}.`];
    if (!commit) {
      return [
        pick,
        mayAsk
          ? 'You are the Co-driver: ask what the others will give.'
          : 'The gauges show what the crew still has to find.',
      ];
    }
    if (shouldTell)
      return ['Tell the crew', `“${wordsFor(rally, telling.type === 'offer' ? { type: 'offer', cards } : hint)}”`];
    if (!isFaithful) return ['Not what you said', 'The crew is counting on something else.'];
    if (selection.wasInterrupted) return ['Still happy?', 'Something has changed since you locked in.'];
    return ['Ready?', `You will commit ${crewNames(rally, cards)}.`];
  }

  const [title, detail] = advice();
  return (
    <Panel title={title} detail={detail} cards={<Hand {...props} />}>
      <Sheets {...props} />
      {shouldTell && <ActionButton key="tell" tone="primary" label="Tell" onClick={() => play(telling)} />}
      <ActionButton
        key="lock"
        tone={shouldTell ? undefined : 'primary'}
        label="Lock in"
        disabled={!prompt || !commit}
        onClick={selection.lockIn}
      />
    </Panel>
  );
}

function Answering(props: Props): JSX.Element {
  const { rally, view, names, prompt, selection, play } = props;
  const question = openQuestion(view);
  const honest = selection.commit && gives(hintFor(rally, selection.cards, currentTags(rally, view)), question);
  const answers = prompt?.legal.flatMap((action) => (action.type === 'answer' ? [action.yes] : [])) ?? [];
  const suggested = answers.length === 1 ? answers[0] : honest;
  const detail = `${names[view.coDriver]} asks, and means ${BAND_FLOORS[question.band]} or more.`;
  return (
    <Panel title={wordsFor(rally, question)} detail={detail} cards={<Hand {...props} />}>
      {[false, true].map((yes) => (
        <ActionButton
          key={yes}
          label={yes ? 'Yes' : 'No'}
          tone={suggested === yes ? 'primary' : undefined}
          detail={answers.includes(yes) ? honest === yes && 'True of your pick' : 'Not with this hand'}
          disabled={!answers.includes(yes)}
          onClick={() => play({ type: 'answer', yes })}
        />
      ))}
    </Panel>
  );
}

function Redrawing(props: Props): JSX.Element {
  const { hand, cards } = props.selection;
  const redraw = (swapped: readonly Card[]): void =>
    props.play({ type: 'redraw', places: swapped.map((card) => hand.indexOf(card)) });
  return (
    <Panel title="Redraw" detail="Pick a card to discard, and draw another." cards={<Hand {...props} />}>
      <ActionButton label="Keep my hand" onClick={() => redraw([])} />
      <ActionButton tone="primary" label="Swap" disabled={cards.length === 0} onClick={() => redraw(cards)} />
    </Panel>
  );
}

function Repairing({ rally, prompt, play }: Props): JSX.Element {
  const [chosen, choose] = useState<Action>();
  const repairs = prompt?.legal.filter((action) => action.type === 'repair') ?? [];
  const cards = (
    <div class="rally-hand options" role="group" aria-label="Faults">
      {repairs.map((action) => (
        <CardButton
          key={action.fault}
          name={rally.cards.faults[action.fault].name}
          isPicked={sameJson(action, chosen)}
          onClick={() => choose(action)}
        >
          {effectsText(rally.cards.faults[action.fault].effects)}
        </CardButton>
      ))}
    </div>
  );
  return (
    <Panel title="Repair a Fault" detail="As Co-driver, you choose which." cards={cards}>
      <ActionButton tone="primary" label="Repair" disabled={!chosen} onClick={() => chosen && play(chosen)} />
    </Panel>
  );
}

/** The Day's Stages side by side. Once the talk is over, the Co-driver taps them into order. */
export function Draft({ rally, view, prompt, play }: Props): JSX.Element {
  const [order, setOrder] = useState<readonly number[]>([]);
  const mayOrder = view.phase === 'order' && prompt !== undefined;
  const rest = view.draft.flatMap((_, at) => (order.includes(at) ? [] : [at]));
  return (
    <div class="rally-draft">
      <div class="rally-hand options idle" role="group" aria-label="The Day’s Stages">
        {view.draft.map((stage, at) => (
          <CardButton
            key={at}
            name={`${order.includes(at) ? `${order.indexOf(at) + 1}. ` : ''}${rally.cards.stages[stage].name}`}
            numbers={rally.cards.stages[stage]}
            isPicked={order.includes(at)}
            explanation={explainStage(rally, rally.cards.stages[stage])}
            disabled={!mayOrder}
            onClick={() => setOrder(toggled(order, at, view.draft.length))}
          >
            <Tags tags={tagsOn(rally, stage, eventOf(view))} />
          </CardButton>
        ))}
      </div>
      {mayOrder && (
        <ActionButton
          tone="primary"
          label="Set this order"
          disabled={rest.length > 1}
          onClick={() => play({ type: 'order', stages: [...order, ...rest].map((at) => view.draft[at]) })}
        />
      )}
    </div>
  );
}

export function Controls(props: Props): JSX.Element {
  const { view, prompt, names, waitingOn, play } = props;
  const waiting = waitingOn.length > 0 ? `Waiting for ${listed(waitingOn.map((seat) => names[seat]))}.` : '';
  if (typeof view.viewer !== 'number' || waitingOn.length === 0)
    return <Panel title="At the roadside" detail={waiting} />;
  if (prompt && view.phase === 'answer') return <Answering {...props} />;
  if (prompt && view.phase === 'redraw') return <Redrawing {...props} />;
  if (prompt && view.phase === 'repair') return <Repairing key={prompt.id} {...props} />;
  if (prompt && view.phase === 'order') {
    return (
      <Panel title="Set the order" detail="Tap the Stages in the order to drive them." cards={<Hand {...props} />} />
    );
  }
  if (view.phase === 'repair') return <Panel title="Repairs" detail={waiting} cards={<Hand {...props} />} />;
  if (view.draft.length === 0) return <Choosing {...props} seat={view.viewer} />;
  return (
    <Panel
      title="Plan the Day"
      detail={prompt ? 'Talk it over before the Co-driver sets the order.' : waiting}
      cards={<Hand {...props} />}
    >
      <Sheets {...props} />
      <ActionButton tone="primary" label="Ready" disabled={!prompt} onClick={() => play(READY)} />
    </Panel>
  );
}
