import { proxy } from 'comlink';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chancesAt } from '../../coach/chances.ts';
import type { Mistake, Review } from '../../coach/review.ts';
import { messageOf } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import type { Driver } from '../../engine/record.ts';
import { type Advised, NO_ADVICE } from '../board/advised.tsx';
import { Problem } from '../ui/page.tsx';
import { Chart } from './chart.tsx';
import './coach.css';
import { ReviewPanel } from './review-panel.tsx';
import { usePitWall } from './use-pit-wall.ts';

interface Props {
  /** The saved race. */
  id: string;
  drivers: readonly Driver[];
  isCrew: boolean;
  isOpen: boolean;
  at: number;
  goToStep(step: number): void;
}

interface Parts {
  /** The seat being reviewed. */
  seat: Seat;
  panel?: ComponentChildren;
  chart?: ComponentChildren;
  advised: Advised;
}

/** A replay's review. It starts when it is first opened, and fills in as the worker reports. */
export function useReview({ id, drivers, isCrew, isOpen, at, goToStep }: Props): Parts {
  const ask = usePitWall();
  const [review, setReview] = useState<Review>();
  const [problem, setProblem] = useState<string>();
  const [hasStarted, setStarted] = useState(false);
  const [seat, setSeat] = useState(
    Math.max(
      0,
      drivers.findIndex(({ kind }) => kind === 'person'),
    ),
  );
  const [opened, setOpened] = useState<Mistake>();

  useEffect(() => {
    if (!isOpen || hasStarted) return;
    setStarted(true);
    setProblem(undefined);
    ask((pitWall) =>
      pitWall.review(
        id,
        proxy((soFar: Review) => setReview(soFar)),
      ),
    ).catch((error) => {
      setProblem(messageOf(error));
      setStarted(false);
    });
  }, [isOpen]);

  if (!isOpen) return { seat, advised: NO_ADVICE };
  if (!review || problem) {
    const panel = (
      <section class="coach review" aria-label="Review">
        <header>
          <h2>Review</h2>
          <small role="status">{!problem && 'Going over the race…'}</small>
        </header>
        <Problem>{problem}</Problem>
      </section>
    );
    return { seat, panel, advised: NO_ADVICE };
  }

  const names = drivers.map(({ name }) => name);
  const { mistakes } = review.seats[seat];
  const shown = opened?.step === at ? mistakes.find(({ step }) => step === at) : undefined;
  return {
    seat,
    advised: shown ? { ...shown.better, seat, instead: shown.played.routes } : NO_ADVICE,
    panel: (
      <ReviewPanel
        review={review}
        names={names}
        isCrew={isCrew}
        chances={chancesAt(review.points, at)}
        seat={seat}
        onSeat={setSeat}
        shown={shown}
        onShow={(mistake) => {
          setOpened(mistake);
          if (mistake) goToStep(mistake.step);
        }}
      />
    ),
    chart: (
      <Chart
        points={review.points}
        seats={isCrew ? [seat] : upTo(names.length)}
        seat={seat}
        name={isCrew ? 'The crew' : names[seat]}
        mistakes={mistakes}
        at={at}
        onSeek={goToStep}
      />
    ),
  };
}
