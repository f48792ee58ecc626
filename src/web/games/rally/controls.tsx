import type { JSX } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { READY } from '../../../games/rally/actions.ts';
import { effectsText } from '../../../games/rally/card-text.ts';
import type { Card } from '../../../games/rally/card-types.ts';
import { crewNames, wordsFor } from '../../../games/rally/commentary.ts';
import { currentTags } from '../../../games/rally/demand.ts';
import { openQuestion } from '../../../games/rally/talk.ts';
import type { Action, Rally, RallyGame } from '../../../games/rally/types.ts';
import { BAND_FLOORS, gives, hintFor, keepsWord, wordOf } from '../../../games/rally/vocabulary.ts';
import { AdvisedContext, advisedIn } from '../../board/advised.tsx';
import { ActionButton } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { waitingFor } from '../prompts.ts';
import type { RaceProps } from '../screen.ts';
import { CardButton, CardRow, CrewButton } from './cards.tsx';
import type { Ordering } from './draft.tsx';
import { gaugesInWords, unpromised } from './explanations.ts';
import type { Forecast } from './forecast.ts';
import { Panel } from './panel.tsx';
import type { Selection } from './selection.ts';
import { AskSheet, isSpend, ProposeSheet, SaySheet, SpendSheet } from './sheets.tsx';

type Props = RaceProps<RallyGame> & { rally: Rally; selection: Selection; forecast: Forecast; ordering: Ordering };

const SHEETS = {
  Say: { title: 'Say something', Sheet: SaySheet, offers: ({ type }: Action) => type === 'cover' || type === 'prefer' },
  Ask: { title: 'Ask a partner', Sheet: AskSheet, offers: (action: Action) => 'to' in action },
  Hands: { title: 'Propose a set', Sheet: ProposeSheet, offers: ({ type }: Action) => type === 'propose' },
  Spend: { title: 'Spend Momentum', Sheet: SpendSheet, offers: isSpend },
};
type SheetName = keyof typeof SHEETS;

function Hand({ rally, selection, view, isNext }: Props & { isNext?: boolean }): JSX.Element {
  const isLocked = typeof view.viewer === 'number' && view.hands[view.viewer].pick !== null;
  const advised = advisedIn(selection.hand, useContext(AdvisedContext));
  const isIdle = view.draft.length > 0 || view.phase === 'repair';
  return (
    <CardRow class={`of-${selection.hand.length} ${isIdle ? 'idle' : ''}`} label="Your hand">
      {selection.hand.map((card, place) => (
        <CrewButton
          key={place}
          card={rally.cards.crew[card]}
          isPicked={selection.picked.includes(place)}
          advised={advised[place]}
          disabled={!selection.mayPick(place) || (isLocked && !selection.picked.includes(place))}
          isNext={isNext}
          onClick={() => isLocked || selection.toggle(place)}
        />
      ))}
    </CardRow>
  );
}

/** The ways to speak or spend that need a list to choose from. */
function Sheets(props: Props): JSX.Element {
  const { rally, view, names, prompt, forecast, play } = props;
  const [open, setOpen] = useState<SheetName>();
  const legal = prompt?.legal ?? [];
  const offered = (Object.keys(SHEETS) as SheetName[]).filter((name) => legal.some(SHEETS[name].offers));
  // Questions come in runs, so their sheet waits for each answer and closes when none is left.
  const lastLegal = useRef(legal);
  if (prompt) lastLegal.current = legal;
  if (open && (prompt ? !offered.includes(open) : open !== 'Ask')) setOpen(undefined);
  const sheet = open && lastLegal.current.some(SHEETS[open].offers) && SHEETS[open];
  const choose = (action: Action): void => {
    if (!prompt) return;
    if (open !== 'Ask') setOpen(undefined);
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
          <div class="rally rally-sheet" aria-busy={!prompt}>
            <sheet.Sheet
              rally={rally}
              view={view}
              names={names}
              legal={lastLegal.current}
              forecast={forecast}
              onChoose={choose}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}

function Choosing(props: Props & { seat: number }): JSX.Element {
  const { rally, rules, view, prompt, selection, forecast, seat, names, play } = props;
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
  const news = selection.news.map((event) => rules.comment(event, names)).findLast(Boolean);

  function advice(): [string, string] {
    const pick = quota === 1 ? 'Pick a card' : 'Pick two cards';
    if (!prompt) return [commit ? 'Listening' : pick, waitingFor(props)];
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
    if (news) return ['Still happy?', news];
    return ['Ready?', unpromised(forecast) ?? `You will commit ${crewNames(rally, cards)}.`];
  }

  const [title, detail] = advice();
  return (
    <Panel
      title={title}
      detail={detail}
      echo={detail === news ? 'line' : undefined}
      cards={<Hand {...props} isNext={!commit} />}
    >
      {detail !== unpromised(forecast) && <Spoken>{gaugesInWords(forecast)}</Spoken>}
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
    <Panel
      title={wordsFor(rally, question)}
      detail={detail}
      cards={<Hand {...props} isNext={suggested === undefined} />}
    >
      <Spoken>{gaugesInWords(props.forecast)}</Spoken>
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
    <Panel
      title="Redraw"
      detail="Pick a card to discard, and draw another."
      cards={<Hand {...props} isNext={cards.length === 0} />}
    >
      <ActionButton label="Keep my hand" onClick={() => redraw([])} />
      <ActionButton tone="primary" label="Swap" disabled={cards.length === 0} onClick={() => redraw(cards)} />
    </Panel>
  );
}

function Repairing({ rally, prompt, play }: Props): JSX.Element {
  const [chosen, choose] = useState<Action>();
  const repairs = prompt?.legal.filter((action) => action.type === 'repair') ?? [];
  const cards = (
    <CardRow class="options" label="Faults">
      {repairs.map((action) => (
        <CardButton
          key={action.fault}
          name={rally.cards.faults[action.fault].name}
          isPicked={sameJson(action, chosen)}
          isNext={!chosen}
          onClick={() => choose(action)}
        >
          {effectsText(rally.cards.faults[action.fault].effects)}
        </CardButton>
      ))}
    </CardRow>
  );
  return (
    <Panel title="Repair a Fault" detail="As Co-driver, you choose which." cards={cards}>
      <ActionButton tone="primary" label="Repair" disabled={!chosen} onClick={() => chosen && play(chosen)} />
    </Panel>
  );
}

export function Controls(props: Props): JSX.Element {
  const { rally, view, prompt, waitingOn, ordering, play } = props;
  const waiting = waitingFor(props);
  if (typeof view.viewer !== 'number' || waitingOn.length === 0)
    return <Panel title="At the roadside" detail={waiting} />;
  if (prompt && view.phase === 'answer') return <Answering {...props} />;
  if (prompt && view.phase === 'redraw') return <Redrawing {...props} />;
  if (prompt && view.phase === 'repair') return <Repairing key={prompt.id} {...props} />;
  if (prompt && view.phase === 'order') {
    const { stages, tapped } = ordering;
    const order = `${stages.map((stage) => rally.cards.stages[stage].name).join(', then ')}.`;
    const detail = tapped.length > 0 ? order : 'Tap the Stages in the order to drive them, or leave them as they lie.';
    return (
      <Panel title="Set the order" detail={detail} cards={<Hand {...props} />}>
        <ActionButton tone="primary" label="Set this order" onClick={() => play({ type: 'order', stages })} />
      </Panel>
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
