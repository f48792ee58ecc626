import type { IncidentKind, Notes } from '../engine/study.ts';

/** How often each thing was seen. */
export type Counts<Key> = Map<Key, number>;

/**
 * Whole-number counts, so that batches add up to the same figures in any order. Its size is set by the track, the
 * deck and the range of each measure, and not by the number of races.
 */
export interface Tally {
  races: number;
  moves: number;
  seatWins: number[];
  botWins: number[];
  /** By breakdown, then label. */
  entrants: Map<string, Counts<string>>;
  wins: Map<string, Counts<string>>;
  /** By measure, the races that had each value. Each kind of incident is a measure too. */
  measures: Map<string, Counts<number>>;
  /** By kind, then space. */
  incidents: Map<IncidentKind, Counts<number>>;
}

export function emptyTally(players: number): Tally {
  const zeros = (): number[] => Array<number>(players).fill(0);
  return {
    races: 0,
    moves: 0,
    seatWins: zeros(),
    botWins: zeros(),
    entrants: new Map(),
    wins: new Map(),
    measures: new Map(),
    incidents: new Map(),
  };
}

function count<Group, Key>(groups: Map<Group, Counts<Key>>, group: Group, key: Key, times: number): void {
  let counts = groups.get(group);
  if (!counts) groups.set(group, (counts = new Map()));
  counts.set(key, (counts.get(key) ?? 0) + times);
}

function addCounts<Group, Key>(total: Map<Group, Counts<Key>>, part: Map<Group, Counts<Key>>): void {
  for (const [group, counts] of part) for (const [key, times] of counts) count(total, group, key, times);
}

export function addTally(total: Tally, part: Tally): void {
  total.races += part.races;
  total.moves += part.moves;
  part.seatWins.forEach((wins, seat) => (total.seatWins[seat] += wins));
  part.botWins.forEach((wins, bot) => (total.botWins[bot] += wins));
  addCounts(total.entrants, part.entrants);
  addCounts(total.wins, part.wins);
  addCounts(total.measures, part.measures);
  addCounts(total.incidents, part.incidents);
}

/** Notes for one race. Closing them counts how many incidents of each kind it had. */
export function notesIn(tally: Tally, kinds: readonly string[]): Notes & { close(): void } {
  const seen = new Map(kinds.map((kind) => [kind, 0]));
  return {
    entrant(breakdown, label, won) {
      count(tally.entrants, breakdown, label, 1);
      if (won) count(tally.wins, breakdown, label, 1);
    },
    measure: (measure, value) => count(tally.measures, measure, value, 1),
    incident(kind, space) {
      count(tally.incidents, kind, space, 1);
      seen.set(kind, (seen.get(kind) ?? 0) + 1);
    },
    close: () => seen.forEach((times, kind) => count(tally.measures, kind, times, 1)),
  };
}
