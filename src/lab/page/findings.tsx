import type { ComponentChildren, JSX } from 'preact';
import type { Comparison } from '../comparison.ts';
import { rateTables } from '../report.ts';
import type { Findings } from '../run.ts';
import { HeatMaps } from './heat.tsx';
import { Averages } from './averages.tsx';
import { SideTag } from './marks.tsx';
import { Rates } from './rates.tsx';

interface Props {
  findings: Findings;
  /** For each side, a drawing of its board to go under the heat map. */
  backdrops?: readonly ComponentChildren[];
}

const MOST_NAMED = 6;

/** What the lab found, as the app and the HTML report both show it. It needs no script and no inline style. */
export function FindingsView({ findings, backdrops }: Props): JSX.Element {
  const { reports, comparison } = findings;
  const real = comparison?.differences.filter(({ isReal }) => isReal) ?? [];
  const tables = reports.map(rateTables);
  const ids = [...new Set(tables.flat().map(({ id }) => id))];
  return (
    <div class="findings">
      {comparison && <Verdict comparison={comparison} labels={reports.map(({ label }) => label)} />}
      <Averages reports={reports} real={real} />
      <HeatMaps findings={findings} backdrops={backdrops} />
      <div class="rate-tables">
        {ids.map((id) => (
          <Rates
            key={id}
            sides={tables.map((side) => side.find((table) => table.id === id))}
            real={real.flatMap((difference) => (difference.id === id ? (difference.label ?? []) : []))}
          />
        ))}
      </div>
      <p class="aside">
        A bar or a range is a 95% interval, and a dotted line is its table's average. The figures show how these bots
        play: people may find more in a card or a build.
      </p>
    </div>
  );
}

function Verdict({ comparison, labels }: { comparison: Comparison; labels: readonly string[] }): JSX.Element {
  const real = comparison.differences.filter(({ isReal }) => isReal);
  return (
    <section class={comparison.isReal ? 'verdict is-real' : 'verdict'}>
      <div>
        <h2>{comparison.verdict}</h2>
        <p class="aside">{comparison.explanation}</p>
        {labels.map((label, side) => (
          <p key={side} class="side-name">
            <SideTag side={side} /> {label}
          </p>
        ))}
      </div>
      <ul>
        {real.slice(0, MOST_NAMED).map(({ inWords }) => (
          <li key={inWords}>{inWords}</li>
        ))}
        {real.length > MOST_NAMED && <li>{real.length - MOST_NAMED} more, marked below</li>}
      </ul>
    </section>
  );
}
