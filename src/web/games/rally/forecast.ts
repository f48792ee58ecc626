import type { Viewer } from '../../../engine/game.ts';
import { sum, upTo } from '../../../engine/lists.ts';
import type { Card } from '../../../games/rally/card-types.ts';
import { type Demand, neededFromCrew } from '../../../games/rally/demand.ts';
import { addUp, judge } from '../../../games/rally/resolve.ts';
import type { Outcome, Rally, Remark } from '../../../games/rally/types.ts';
import { rangeOf, wordOf } from '../../../games/rally/vocabulary.ts';

export interface Reading {
  /** From the Crew cards, after the Event, Faults and boosts. */
  needed: number;
  mine: number;
  /** The least that partners have promised, and the most that their words allow. */
  least: number;
  most: number;
}

export interface Forecast {
  readings: Reading[];
  /** Points that go wherever they are needed. */
  free: number;
  /** Whether a partner has hinted at more of those. */
  partnerAdapts: boolean;
  /** Known once every card has been named. */
  outcome?: Outcome;
}

/** How the attempt stands if a seat commits these cards and the partners keep their word. */
export function forecastOf(
  rally: Rally,
  table: { viewer: Viewer; talk: Remark[] },
  demand: Demand,
  mine: readonly Card[],
  isWhole: boolean,
): Forecast {
  const partners = upTo(rally.options.players).flatMap((seat) => (seat === table.viewer ? [] : [wordOf(table, seat)]));
  const set = [...mine, ...partners.flatMap(({ cards }) => cards ?? [])];
  const unnamed = partners.filter(({ cards }) => !cards);
  const own = addUp(rally, demand, mine);
  const named = addUp(rally, demand, set);
  const readings = neededFromCrew(demand).map((needed, stat): Reading => {
    const ranges = unnamed.map((word) => rangeOf(word, stat));
    const theirs = named.totals[stat] - own.totals[stat];
    return {
      needed,
      mine: own.totals[stat] - demand.modifiers[stat],
      least: theirs + sum(ranges.map(([least]) => least)),
      most: theirs + sum(ranges.map(([, most]) => most)),
    };
  });
  return {
    readings,
    free: named.free,
    partnerAdapts: unnamed.some(({ hint }) => hint?.adapts),
    outcome: isWhole && unnamed.length === 0 ? judge(rally, demand, set).outcome : undefined,
  };
}
