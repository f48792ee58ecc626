import { best, sum, upTo } from '../../engine/lists.ts';
import { type Placing, type Scoring, standingsByTotal } from '../../engine/scoring.ts';
import { money } from './commentary.ts';
import { downforce } from './index.ts';
import { accountOf } from './money.ts';
import { PLAYERS, raceOf } from './options.ts';
import { runningOrder } from './position.ts';
import { COLOURS, type Downforce, type Options, type View } from './types.ts';

/** The owners by their money. A tie goes to the best-placed car, as it does for the win. */
function classify(options: Options, view: View): Placing[] {
  const owners = runningOrder(raceOf(options).board, view).flatMap((car) => view.owners[car] ?? []);
  const accounts = [...new Set([...owners, ...upTo(options.players)])]
    .map((seat) => ({ seat, ...accountOf(options, view, seat) }))
    .sort((a, b) => b.total - a.total);
  const shrewdest = best(accounts, ({ bets }) => sum(bets));
  const firstHome = view.finished.at(0);
  return accounts.map(({ seat, prizes, bets, bids, total }, at) => {
    const feats: string[] = [];
    if (firstHome !== undefined && view.owners[firstHome] === seat) {
      feats.push(`brought the ${COLOURS[firstHome]} car home first`);
    }
    if (seat === shrewdest.seat && sum(bets) > 0) feats.push(`collected ${money(sum(bets))} in bets`);
    const note = `Prizes ${prizes} + bets ${sum(bets)} − bids ${bids}`;
    return { seat, car: 0, place: at + 1, score: total, note, feats };
  });
}

export const downforceScoring: Scoring<Downforce> = {
  game: downforce,
  about: "Each race's prizes and bets, less its bids, are added up. The richest owner wins, and ties go to more wins.",
  roundName: 'Race',
  totalName: '$M',
  isLowestBest: false,
  maxRounds: 24,
  maxEntrants: PLAYERS.max,
  hasFixedField: false,
  hasTeams: false,
  // The beginner race has no money to add up.
  reservedOptions: ['beginner'],
  inWords: money,
  classify,
  standings(rounds, entrants) {
    const owners = upTo(entrants).map((seat) => ({ seat }));
    return [{ title: 'Owners', rows: standingsByTotal(rounds, owners) }];
  },
};
