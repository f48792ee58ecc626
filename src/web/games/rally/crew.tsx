import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Seat } from '../../../engine/game.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { BAND_NAMES, crewNames, wordsFor } from '../../../games/rally/commentary.ts';
import type { Attempt, Rally, Remark, View } from '../../../games/rally/types.ts';
import { wordOf } from '../../../games/rally/vocabulary.ts';
import { AdvisedContext, advisedIn, markedIn } from '../../board/advised.tsx';
import { CarBadge, LIVERIES } from '../../ui/livery.tsx';
import { Chip, figuresOf } from './cards.tsx';
import { BANDS, CO_DRIVER } from './explanations.ts';

/** An answer, with enough of its question to stand alone. */
function answerWords(rally: Rally, { question, yes }: Remark['said'] & { type: 'answer' }): string {
  const subject =
    question.type === 'ask'
      ? `${question.about === 'hand' ? 'Able to give ' : ''}${BAND_NAMES[question.band]} ${capitalised(question.stat)}`
      : `Specialist for ${rally.cards.stages[question.stage].name}`;
  return `${capitalised(subject)}? ${yes ? 'Yes' : 'No'}.`;
}

/** What a seat stands by, and then anything that it has added since. */
export function latestWords(rally: Rally, view: View, seat: Seat, names: readonly string[]): string {
  const sayings = view.talk.filter((remark) => remark.seat === seat).map(({ said }) => said);
  const answers = sayings.flatMap((said) => (said.type === 'answer' ? [answerWords(rally, said)] : []));
  if (answers.length > 0) return answers.join(' ');
  const { hint, cards } = wordOf(view, seat);
  const last = sayings.at(-1);
  const isOwnOffer = sayings.some((said) => said.type === 'offer' && said.cards === cards);
  const standing = hint
    ? wordsFor(rally, hint)
    : cards && (isOwnOffer ? wordsFor(rally, { type: 'offer', cards }) : `Plan: ${crewNames(rally, cards)}.`);
  if (last?.type === 'propose') return `Here’s a set. ${standing}`;
  if (!last || last.type === 'hint' || last.type === 'offer' || (standing && last.type === 'show'))
    return standing ?? '';
  return `${standing ?? ''} ${'to' in last ? `→ ${names[last.to]}: ` : ''}${wordsFor(rally, last)}`;
}

interface Props {
  rally: Rally;
  view: View;
  names: readonly string[];
  waitingOn: readonly Seat[];
  /** The attempt being revealed, which the seats then show in place of the talk that has followed it. */
  attempt?: Attempt;
}

export function Crew({ rally, view, names, waitingOn, attempt }: Props): JSX.Element {
  const advice = useContext(AdvisedContext);
  const statusOf = (seat: Seat): string => {
    if (attempt) return '';
    if (waitingOn.includes(seat)) return seat === view.viewer ? '' : 'thinking…';
    if (view.phase === 'commit' || view.phase === 'redraw') return 'locked in';
    return view.phase === 'talk' && rally.options.talk !== 'hard' ? 'ready' : '';
  };
  return (
    <ul class="rally rally-crew" aria-label="The crew">
      {names.map((name, seat) => {
        const words = attempt ? `${crewNames(rally, attempt.played[seat])}.` : latestWords(rally, view, seat, names);
        const visible = seat === view.viewer || attempt ? [] : (view.hands[seat].cards ?? view.shown[seat]);
        const advised = seat === advice.seat ? advisedIn(visible, advice) : [];
        const marks = markedIn(visible, wordOf(view, seat).cards ?? []);
        const isCoDriver = seat === (attempt ?? view).coDriver;
        const isHinted = words && !attempt && rally.options.talk !== 'easy';
        const shown = visible.map((card) => `${rally.cards.crew[card].name} (${figuresOf(rally.cards.crew[card])})`);
        const explanation = [
          isHinted && `${name}: ${words} ${BANDS}`,
          shown.length > 0 && `${name} holds ${listed(shown)}.`,
          isCoDriver && CO_DRIVER,
        ]
          .filter(Boolean)
          .join(' ');
        return (
          <li key={seat} data-explain={explanation || undefined}>
            <header>
              <CarBadge livery={LIVERIES[seat]} label={seat + 1} />
              <strong>{name}</strong>
              {isCoDriver && <em>Co-driver</em>}
              <small>{statusOf(seat)}</small>
            </header>
            <p key={words} class={words ? 'rally-bubble' : 'rally-bubble silent'}>
              {words || '…'}
            </p>
            {visible.length > 0 && (
              <div class={view.viewer === 'referee' ? 'rally-chips open' : 'rally-chips'}>
                {visible.map((card, at) => (
                  <Chip key={at} card={rally.cards.crew[card]} isMarked={marks[at]} advised={advised[at]} />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
