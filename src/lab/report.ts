import type { BotLevel } from '../engine/bot.ts';
import type { GameId } from '../engine/game.ts';
import { INCIDENT_KINDS, type IncidentKind, type Measure } from '../engine/study.ts';
import { capitalised } from '../engine/words.ts';
import { departures } from '../games/house-rules.ts';
import { boxOf, gameNamed } from '../games/index.ts';
import { compileTrack } from '../track/compile.ts';
import type { SpaceRef } from '../track/file.ts';
import type { Experiment } from './experiment.ts';
import { type Spread, spreadOf, type WinRate, winRate } from './statistics.ts';
import type { Tally } from './tally.ts';

export interface RateTable {
  id: string;
  title: string;
  note: string;
  rows: (WinRate & { label: string })[];
}

export interface Heat {
  kind: IncidentKind;
  note: string;
  /** The busiest first. Spaces where nothing happened are left out. */
  spaces: { space: SpaceRef; count: number }[];
}

export interface Report {
  game: GameId;
  /** The track, and whatever is not standard. */
  label: string;
  players: number;
  races: number;
  seed: number;
  movesPerRace: number;
  seats: (WinRate & { seat: number })[];
  /** One for each bot in the race, in the order given. */
  bots: (WinRate & { level: BotLevel })[];
  /** In a cooperative game, how often the crew won at each level that was run. */
  levels?: (WinRate & { level: string })[];
  breakdowns: RateTable[];
  measures: (Measure & Spread & { id: string })[];
  heat: Heat[];
}

const IN_ORDER = new Intl.Collator('en', { numeric: true });

export function reportOn(experiment: Experiment, tally: Tally): Report {
  const { game, options, bots, seed } = experiment;
  const changes = departures(gameNamed(game), options, options.players);
  return {
    game,
    label: capitalised([options.track?.name ?? [], changes.length > 0 ? changes : 'standard rules'].flat().join(', ')),
    players: options.players,
    races: tally.races,
    seed,
    movesPerRace: tally.moves / tally.races,
    seats: tally.seatWins.map((wins, seat) => ({ seat, ...winRate(wins, tally.races) })),
    bots: tally.botWins.map((wins, bot) => ({ level: bots[bot], ...winRate(wins, tally.races) })),
    breakdowns: breakdownsIn(game, tally),
    measures: measuresIn(game, tally),
    heat: heatIn(experiment, tally),
  };
}

function breakdownsIn(game: GameId, { entrants, wins }: Tally): RateTable[] {
  return Object.entries(boxOf(game).study.breakdowns).flatMap(([id, { title, note, isOrdered }]) => {
    const rows = [...(entrants.get(id) ?? [])]
      .map(([label, entered]) => ({ label, ...winRate(wins.get(id)?.get(label) ?? 0, entered) }))
      // By the low end of the interval, so that one lucky win does not head the table.
      .sort((a, b) => (isOrdered ? 0 : b.interval[0] - a.interval[0]) || IN_ORDER.compare(a.label, b.label));
    return rows.length > 0 ? { id, title, note, rows } : [];
  });
}

function measuresIn(game: GameId, tally: Tally): Report['measures'] {
  const incidents = INCIDENT_KINDS.map((kind): [string, Measure] => [
    kind,
    { title: capitalised(kind), unit: 'a race' },
  ]);
  return [...Object.entries(boxOf(game).study.measures), ...incidents].flatMap(([id, measure]) => {
    const counts = tally.measures.get(id);
    return counts ? { id, ...measure, ...spreadOf(counts) } : [];
  });
}

function heatIn({ game, options }: Experiment, tally: Tally): Heat[] {
  if (!options.track) return [];
  const { extents } = compileTrack(options.track);
  return INCIDENT_KINDS.flatMap((kind) => {
    const note = boxOf(game).study.incidents[kind];
    const counts = [...(tally.incidents.get(kind) ?? [])].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return note ? { kind, note, spaces: counts.map(([space, count]) => ({ space: extents[space].ref, count })) } : [];
  });
}

/** Every table of win rates, in the order that people are shown them. A crew has one result, so no seats or bots. */
export function rateTables({ game, seats, bots, levels, breakdowns }: Report): RateTable[] {
  if (levels) {
    // A lone level goes unnamed, so that it lines up with another side's.
    const isLone = levels.length === 1;
    const title = isLone ? 'Wins' : `Wins by ${gameNamed(game).cooperative?.option} level`;
    const rows = levels.map(({ level, ...rate }) => ({ label: isLone ? 'The crew' : capitalised(level), ...rate }));
    return [{ id: 'level', title, note: 'Games that the crew won.', rows }, ...breakdowns];
  }
  const isOneOfMany = (level: BotLevel): boolean => bots.filter((bot) => bot.level === level).length > 1;
  const byBot = bots.map(({ level, ...rate }, at) => {
    const number = bots.slice(0, at + 1).filter((bot) => bot.level === level).length;
    return { label: capitalised(isOneOfMany(level) ? `${level} ${number}` : level), ...rate };
  });
  const bySeat = seats.map(({ seat, ...rate }) => ({ label: `Seat ${seat + 1}`, ...rate }));
  const isMixed = bots.some(({ level }) => level !== bots[0].level);
  return [
    ...(isMixed
      ? [{ id: 'bot', title: 'Wins by bot', note: 'The bots move round a seat with each race.', rows: byBot }]
      : []),
    { id: 'seat', title: 'Wins by seat', note: 'Players who won from each place at the table.', rows: bySeat },
    ...breakdowns,
  ];
}
