import { createContext, type JSX } from 'preact';
import type { Advice } from '../../engine/advice.ts';
import type { Seat } from '../../engine/game.ts';
import { pointIn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import { routeLine } from './cars.tsx';
import { pathThrough, spacesPath } from './paths.ts';

/** The move that the coach is pointing at, for the board and the hands to mark. */
export interface Advised extends Pick<Advice, 'routes' | 'cards'> {
  seat?: Seat;
  /** In a review: where the move that was played went instead. */
  instead?: Advice['routes'];
}

export const NO_ADVICE: Advised = {};
export const AdvisedContext = createContext(NO_ADVICE);

/** Which cards of a hand are in the set. Of several copies, only as many as it holds are. */
export function markedIn(hand: readonly unknown[], set: readonly unknown[]): boolean[] {
  const count = (among: readonly unknown[], card: unknown): number => among.filter((each) => each === card).length;
  return hand.map((card, at) => count(hand.slice(0, at), card) < count(set, card));
}

/** The `data-advised` attribute for each card of a hand. */
export function advisedIn(hand: readonly unknown[], { cards = [] }: Advised): ('' | undefined)[] {
  return markedIn(hand, cards).map((isAdvised) => (isAdvised ? '' : undefined));
}

export function spacesOf({ routes = [], instead = [] }: Advised): Space[] {
  return [...routes, ...instead].flat();
}

const TICK = 'M-.11 0l.08.09.15-.17';
const CROSS = 'M-.08-.08l.16.16m0-.16l-.16.16';

/** Advised routes are solid and end in a tick, and played ones are dashed and end in a cross. */
export function AdvisedRoutes({ track, advised }: { track: Track; advised: Advised }): JSX.Element {
  const draw = (routes: Advice['routes'] = [], kind: string, glyph: string, along: number): JSX.Element[] =>
    routes.map((route, at) => {
      const end = route[route.length - 1];
      const line = route.length > 1 ? pathThrough(routeLine(track, route)) : '';
      const [x, y] = pointIn(track, end, along, 0.12);
      return (
        <g key={`${kind} ${at}`} class={`advised ${kind}`}>
          <path class="advised-shade" d={line + spacesPath(track, [end])} />
          <path class="advised-line" d={line + spacesPath(track, [end])} />
          <g transform={`translate(${x} ${y}) scale(1.25)`}>
            <circle r="0.2" />
            <path class="advised-glyph" d={glyph} />
          </g>
        </g>
      );
    });
  return <>{[...draw(advised.instead, 'played', CROSS, 0.1), ...draw(advised.routes, 'better', TICK, 0.9)]}</>;
}
