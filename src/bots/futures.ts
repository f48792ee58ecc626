import type { Chance } from '../engine/chance.ts';

const GRAIN = 2 ** 30;
/** Irrational strides, which spread successive futures evenly. Later draws get random ones. */
const STRIDES = [(Math.sqrt(5) - 1) / 2, ...[2, 3, 7, 11, 13, 19, 23, 29, 31, 41, 43].map((n) => Math.sqrt(n) % 1)];

/**
 * Numbered futures that can be lived again, so that every candidate meets the same luck. Each seat has its own
 * stream: a card played in place of a roll leaves the rivals' dice as they were. From one future to the next, each
 * draw moves a fixed stride round a circle from a random start, so a few futures cover a die's faces almost evenly.
 */
export class Futures {
  readonly streams: readonly Chance[];
  private readonly drawn: number[];
  private future = 0;

  constructor(streams: number, source: Chance) {
    const fraction = (): number => source.below(GRAIN) / GRAIN;
    let stridesUsed = 0;
    this.drawn = Array<number>(streams).fill(0);
    this.streams = this.drawn.map((_, stream) => {
      const starts: number[] = [];
      const strides: number[] = [];
      return {
        below: (n) => {
          const draw = this.drawn[stream]++;
          if (draw === starts.length) {
            starts.push(fraction());
            strides.push(STRIDES[stridesUsed++] ?? fraction());
          }
          const turns = starts[draw] + this.future * strides[draw];
          return Math.floor((turns - Math.floor(turns)) * n);
        },
      };
    });
  }

  /** Goes to the start of a future. */
  enter(future: number): void {
    this.future = future;
    this.drawn.fill(0);
  }
}
