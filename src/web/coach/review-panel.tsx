import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Suggestion } from '../../coach/coach.ts';
import type { Mistake, Review, SeatReview } from '../../coach/review.ts';
import type { Seat } from '../../engine/game.ts';
import { sum } from '../../engine/lists.ts';
import { counted } from '../../engine/words.ts';
import { LIVERIES } from '../ui/livery.tsx';
import { percent, points } from './figures.ts';

interface Props {
  review: Review;
  names: readonly string[];
  isCrew: boolean;
  /** By seat, at the move on screen. */
  chances: readonly number[];
  seat: Seat;
  onSeat(seat: Seat): void;
  shown?: Mistake;
  onShow(mistake: Mistake | undefined): void;
}

export function ReviewPanel({ review, names, isCrew, chances, seat, onSeat, shown, onShow }: Props): JSX.Element {
  const { progress, seats } = review;
  const { mistakes, decisions } = seats[seat];
  const isDone = progress === 1;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [shown?.step]);
  return (
    <section class="coach review" aria-label="Review" aria-busy={!isDone}>
      {!isDone && <progress aria-label="Reviewing" value={progress} />}
      <div class="review-seats" role="group" aria-label="Whose race to review">
        {names.map((name, each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === seat}
            style={{ '--seat': LIVERIES[each].paint }}
            onClick={() => onSeat(each)}
          >
            <span>{name}</span>
            <b>{percent(chances[each])}</b>
          </button>
        ))}
      </div>
      <h2>Costliest decisions</h2>
      {mistakes.length === 0 && (
        <p class="review-note">
          {isDone ? `Nothing clearly better was found in ${counted(decisions, 'decision')}.` : 'Still looking…'}
        </p>
      )}
      <ol ref={list} class="coach-list">
        {mistakes.map((mistake, rank) => {
          const { step, played, better } = mistake;
          const isShown = mistake === shown;
          return (
            <li key={step}>
              <button type="button" aria-pressed={isShown} onClick={() => onShow(isShown ? undefined : mistake)}>
                <span class="coach-rank">{rank + 1}</span>
                <strong>
                  {played.label} <small>{`at move ${step}`}</small>
                </strong>
                <b>{points(played.chance - better.chance)}</b>
                {isShown && <Choice kind="better" title={`✓ Better: ${better.label}`} choice={better} />}
                {isShown && <Choice kind="played" title="✕ As played" choice={played} />}
              </button>
            </li>
          );
        })}
      </ol>
      <Luck account={seats[seat]} isCrew={isCrew} isDone={isDone} />
    </section>
  );
}

function Choice({ kind, title, choice }: { kind: string; title: string; choice: Suggestion }): JSX.Element {
  return (
    <p>
      <em class={kind}>{`${title} (${percent(choice.chance)})`}</em> {choice.reason}
    </p>
  );
}

function Luck({ account, isCrew, isDone }: { account: SeatReview; isCrew: boolean; isDone: boolean }): JSX.Element {
  const { start, own, others, luck, finish, decisions } = account;
  const parts = [
    ['Own choices', own],
    [isCrew ? 'Partners’ choices' : 'Rivals’ choices', others],
    ['Luck', luck],
  ] as const;
  const sizes = parts.map(([, change]) => Math.abs(change));
  const luckShare = Math.round((100 * Math.abs(luck)) / (sum(sizes) || 1));
  return (
    <>
      <h2>{isDone ? `${luckShare}% luck, ${100 - luckShare}% choices` : 'Luck and choices so far'}</h2>
      <dl class="review-luck">
        {parts.map(([label, change]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <span
                class={change < 0 ? 'loss' : 'gain'}
                style={{ '--size': Math.abs(change) / Math.max(0.01, ...sizes) }}
              />
              <b>{points(change)}</b>
            </dd>
          </div>
        ))}
      </dl>
      <p class="review-note">
        {`In points of winning chance, from ${isCrew ? `${percent(start)} at the start` : `an equal share (${percent(start)})`} to a ${finish ? 'win' : 'loss'}. ${counted(decisions, 'decision')} judged by what could be seen at the time.`}
      </p>
    </>
  );
}
