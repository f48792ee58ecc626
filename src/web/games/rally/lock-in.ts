import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Viewer } from '../../../engine/game.ts';
import { READY } from '../../../games/rally/actions.ts';
import type { Action, Event, Places, RallyGame } from '../../../games/rally/types.ts';
import type { RaceProps } from '../screen.ts';

interface Lock {
  places: Places;
  /** How many attempts had been made, and how many events heard. */
  attempts: number;
  heard: number;
  /** A Co-driver who was not the last to be ready is offered the last word. */
  owesLastWord: boolean;
}

interface LockIn {
  lockIn: (places: Places) => void;
  unlock: () => void;
  /** What has happened since the viewer locked in. */
  news: readonly Event[];
}

/**
 * One press for "ready" and the commit that follows it. The commit is made unasked unless something new is said first,
 * and on a shared screen without passing the device back.
 */
export function useLockIn({ view, prompt, story, play, handOver }: RaceProps<RallyGame>): LockIn {
  const locks = useRef(new Map<Viewer, Lock>()).current;

  useLayoutEffect(() => {
    const seat = prompt ? view.viewer : handOver?.seat;
    const lock = seat === undefined ? undefined : locks.get(seat);
    if (seat === undefined || lock?.heard !== story.length) return;
    // The frame is still being shown, and cannot be answered from inside that.
    const answer = (action: Action): void => queueMicrotask(() => (prompt ? play(action) : handOver?.play(action)));
    if (view.phase === 'commit') {
      locks.delete(seat);
      answer({ type: 'commit', places: lock.places });
    } else if (lock.owesLastWord && view.ready.every((isReady, each) => isReady || each === seat)) {
      lock.owesLastWord = false;
      answer(READY);
    }
  }, [view, prompt]);

  const own = locks.get(view.viewer);
  return {
    news: own?.attempts === view.attempts.length ? story.slice(own.heard) : [],
    unlock: () => locks.delete(view.viewer),
    lockIn(places) {
      if (view.phase === 'commit') return play({ type: 'commit', places });
      const owesLastWord =
        view.viewer === view.coDriver && view.ready.some((isReady, each) => !isReady && each !== view.viewer);
      locks.set(view.viewer, { places, attempts: view.attempts.length, heard: story.length, owesLastWord });
      play(READY);
    },
  };
}
