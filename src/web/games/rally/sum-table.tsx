import type { JSX } from 'preact';
import { capitalised } from '../../../engine/words.ts';
import { crewText, signed } from '../../../games/rally/card-text.ts';
import { STATS } from '../../../games/rally/card-types.ts';
import { demandOf, neededFromCrew, type Term } from '../../../games/rally/demand.ts';
import { judge, suits } from '../../../games/rally/resolve.ts';
import type { Conditions, Rally } from '../../../games/rally/types.ts';
import { minus } from './cards.tsx';

const LABELS: Partial<Record<Term['from'], string>> = {
  difficulty: 'Difficulty',
  easing: 'The road is known now',
  boost: 'Boost',
  free: 'Points where needed',
  shave: 'Excess trimmed',
};

function labelOf({ cards }: Rally, { from, card = 0 }: Term): string {
  if (from === 'stage') return cards.stages[card].name;
  if (from === 'event') return cards.events[card].name;
  if (from === 'fault') return cards.faults[card].name;
  if (from === 'text') return `↳ ${crewText(cards.crew[card])}`;
  return LABELS[from] ?? cards.crew[card].name;
}

interface Row {
  label: string;
  who?: string;
  cells: readonly string[];
  kind?: string;
}

interface Props {
  rally: Rally;
  conditions: Conditions;
  /** Who played what. Without it the table stops at what the crew must find. */
  played?: readonly { name: string; cards: readonly number[] }[];
  /** How many rows have been added so far. */
  shown?: number;
}

function rowsOf({ rally, conditions, played }: Props): {
  rows: (Row & { term: Term })[];
  required: readonly number[];
  needed: readonly number[];
} {
  const terms: Term[] = [];
  const demand = demandOf(rally, conditions, terms);
  const owners = (played ?? []).flatMap(({ name, cards }) =>
    cards.filter((card) => suits(rally.cards.crew[card], demand.tags)).map(() => name),
  );
  if (played)
    judge(
      rally,
      demand,
      played.flatMap(({ cards }) => cards),
      terms,
    );
  const rank = ({ side, from }: Term): number =>
    side === 'requirement' ? 0 : ['crew', 'text'].includes(from) ? 1 : ['free', 'shave'].includes(from) ? 3 : 2;
  const rows = terms
    .filter(
      (term) =>
        (term.from === 'crew' || term.stats.some((value) => value !== 0)) && !(played && term.side === 'requirement'),
    )
    .sort((a, b) => rank(a) - rank(b))
    .map((term) => {
      // Before the reveal the table builds up what is needed, so what lowers a total raises the need.
      const sign = !played && term.side === 'total' ? -1 : 1;
      const cells = term.stats.map((value) =>
        value === 0 ? '·' : term.from === 'stage' ? `${value}` : signed(sign * value),
      );
      return {
        term,
        label: labelOf(rally, term),
        who: term.from === 'crew' ? owners.shift() : undefined,
        cells,
        kind: term.from,
      };
    });
  return { rows, required: demand.required, needed: neededFromCrew(demand) };
}

export function countRows(props: Props): number {
  return rowsOf(props).rows.length;
}

/** An attempt's arithmetic, term by term, from the same terms that the rules add. */
export function SumTable(props: Props): JSX.Element {
  const { rows, required, needed } = rowsOf(props);
  const { shown = rows.length, played } = props;
  const totals = STATS.map((_, stat) => rows.slice(0, shown).reduce((total, { term }) => total + term.stats[stat], 0));
  const isDone = shown >= rows.length;
  const mark = (stat: number): string => {
    const short = required[stat] - Math.max(0, totals[stat]);
    return isDone ? (short > 0 ? ' ✕' : ' ✓') : '';
  };
  const footer: Row[] = played
    ? [
        { label: 'Total', cells: totals.map((total) => minus(isDone ? Math.max(0, total) : total)), kind: 'total' },
        { label: 'Needed', cells: required.map((value, stat) => `${value}${mark(stat)}`), kind: 'needed' },
      ]
    : [{ label: 'The crew must find', cells: needed.map(String), kind: 'total' }];
  const line = ({ label, who, cells, kind }: Row, at: number, isHidden: boolean): JSX.Element => (
    <tr key={at} class={`${kind} ${isHidden ? 'to-come' : ''}`}>
      <th scope="row">
        {label} {who && <small>{who}</small>}
      </th>
      {cells.map((cell, stat) => (
        <td key={stat} class={cell.endsWith('✕') ? 'short' : ''}>
          {cell}
        </td>
      ))}
    </tr>
  );
  return (
    <table class="rally-sum">
      <thead>
        <tr>
          <td />
          {STATS.map((stat) => (
            <th key={stat} class={stat}>
              {capitalised(stat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map((row, at) => line(row, at, at >= shown))}</tbody>
      <tfoot>{footer.map((row, at) => line(row, at, false))}</tfoot>
    </table>
  );
}
