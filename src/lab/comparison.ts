import { counted } from '../engine/words.ts';
import { type Report, rateTables } from './report.ts';
import { beyondLuck, chanceOfMeans, chanceOfRates } from './statistics.ts';
import { amount, percent } from './wording.ts';

export interface Difference {
  /** A measure's id, or a table's. */
  id: string;
  /** The row, in a table of win rates. */
  label?: string;
  a: number;
  b: number;
  /** The chance of so wide a gap by luck, taken on its own. */
  chance: number;
  /** Beyond luck, even allowing for how many figures were compared. */
  isReal: boolean;
  inWords: string;
}

export interface Comparison {
  isReal: boolean;
  verdict: string;
  explanation: string;
  differences: Difference[];
}

/** Below this, averages are too far from a bell curve for the tests to hold. */
const FEWEST = 30;

type Gap = Omit<Difference, 'isReal'>;

function gapsInMeasures(first: Report, second: Report): Gap[] {
  return first.measures.flatMap((a) => {
    const b = second.measures.find(({ id }) => id === a.id);
    if (!b || Math.min(a.races, b.races) < FEWEST) return [];
    const inWords = `${a.title}: ${b.mean > a.mean ? 'up' : 'down'} from ${amount(a.mean)} to ${amount(b.mean)} ${a.unit}`;
    return { id: a.id, a: a.mean, b: b.mean, chance: chanceOfMeans(a, b), inWords };
  });
}

function gapsInRates(first: Report, second: Report): Gap[] {
  const theirs = rateTables(second);
  return rateTables(first).flatMap(({ id, title, rows }) => {
    const others = new Map(theirs.find((table) => table.id === id)?.rows.map((row) => [row.label, row]));
    return rows.flatMap((a) => {
      const b = others.get(a.label);
      if (!b || Math.min(a.entrants, b.entrants) < FEWEST) return [];
      const change = `${b.winRate > a.winRate ? 'up' : 'down'} from ${percent(a.winRate)} to ${percent(b.winRate)}`;
      const inWords = `${title}, ${a.label}: ${change}`;
      return { id, label: a.label, a: a.winRate, b: b.winRate, chance: chanceOfRates(a, b), inWords };
    });
  });
}

export function compare(first: Report, second: Report): Comparison {
  const gaps = [...gapsInMeasures(first, second), ...gapsInRates(first, second)];
  const real = beyondLuck(gaps.map(({ chance }) => chance));
  const differences = gaps.map((gap, at) => ({ ...gap, isReal: real[at] }));
  const found = real.filter(Boolean).length;
  const figures = counted(gaps.length, 'figure');
  const [verdict, explanation] =
    first.races < FEWEST
      ? ['Too few races to tell', `It takes at least ${FEWEST} on each side.`]
      : found > 0
        ? ['The difference is real', `Of ${figures} compared, ${found} changed from A to B by more than luck explains.`]
        : [
            'No real difference was found',
            `Luck explains the gaps in all ${figures}. More races could still show a small one.`,
          ];
  return { isReal: found > 0, verdict, explanation, differences };
}
