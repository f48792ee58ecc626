import { upTo } from '../../engine/lists.ts';
import type { Placing, Placings, Scoring, SeatCar } from '../../engine/scoring.ts';
import { counted } from '../../engine/words.ts';
import { raceway57 } from './index.ts';
import { MAX_LEGS, PLAYERS } from './options.ts';
import { nextLeg, seriesStandings } from './series.ts';
import type { CarIndex, Event, Options, Raceway57, View } from './types.ts';

// Team-mates' cars are numbered a whole round of seats apart.
const seatCarOf = (car: CarIndex, players: number): SeatCar => ({
  seat: car % players,
  car: Math.floor(car / players),
});
const orderOf = (leg: Placings, players: number): CarIndex[] => leg.map(({ seat, car }) => seat + car * players);

function featsOf(car: CarIndex, events: readonly Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'green-flag' && event.pole === car) return 'started on the inside';
    if (event.type === 'wreck' && event.car === car) return 'was wrecked';
    if (event.type !== 'win' || event.car !== car) return [];
    if (event.ending === 'last-running') return 'was the last car running';
    const wasClose = events.some((other) => other.type === 'roll-off' && other.purpose === 'photo-finish');
    return wasClose ? 'took it in a photo finish' : [];
  });
}

function classify({ players }: Options, { phase, cars }: View, events: readonly Event[]): Placing[] {
  return (phase.step === 'over' ? phase.order : []).map((car, at) => {
    const stops = events.filter((event) => event.type === 'pit-in' && event.car === car).length;
    const pits = stops > 0 ? counted(stops, 'pit stop') : '';
    const note = cars[car].wreck ? 'Wrecked' : pits;
    return { ...seatCarOf(car, players), place: at + 1, score: at + 1, note, feats: featsOf(car, events) };
  });
}

export const raceway57Scoring: Scoring<Raceway57> = {
  game: raceway57,
  about:
    "Each result sets the next leg's starting order. The lowest sum of places wins, and the latest leg breaks a tie.",
  roundName: 'Leg',
  totalName: 'Places',
  isLowestBest: true,
  maxRounds: MAX_LEGS,
  maxEntrants: PLAYERS.max,
  hasFixedField: true,
  hasTeams: false,
  reservedOptions: ['legs', 'earlierLegs'],
  inWords: (score) => counted(score, 'place'),
  carryOver: (options, earlier, legs) =>
    earlier.reduce<Options>((leg, result) => nextLeg(leg, orderOf(result, leg.players)) ?? leg, { ...options, legs }),
  classify,
  standings(legs, entrants) {
    const unraced = upTo(entrants).map((seat) => ({ seat, car: 0, rank: 1, scores: [], total: 0, wins: 0 }));
    const rows = seriesStandings(legs.map((leg) => orderOf(leg, entrants))).map(({ car, places, total }, at) => ({
      ...seatCarOf(car, entrants),
      rank: at + 1,
      scores: places,
      total,
      wins: places.filter((place) => place === 1).length,
    }));
    return [{ title: 'Drivers', rows: legs.length > 0 ? rows : unraced }];
  },
};
