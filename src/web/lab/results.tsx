import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { findingsAsCsv, findingsAsJson } from '../../lab/exports.ts';
import { findingsAsHtml } from '../../lab/page/document.tsx';
import { FindingsView } from '../../lab/page/findings.tsx';
import { FINDINGS_STYLE } from '../../lab/page/style.ts';
import type { Findings } from '../../lab/run.ts';
import { conditionsOf } from '../../lab/wording.ts';
import { compileTrack } from '../../track/compile.ts';
import { download } from '../ui/download.ts';
import { Icon } from '../ui/icon.tsx';
import { backdropOf } from '../workshop/backdrop.tsx';

// The content security policy allows no style element.
const style = new CSSStyleSheet();
style.replaceSync(FINDINGS_STYLE);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];

const EXPORTS = [
  { label: 'Report', ending: 'html', type: 'text/html', write: findingsAsHtml },
  { label: 'CSV', ending: 'csv', type: 'text/csv', write: findingsAsCsv },
  { label: 'JSON', ending: 'json', type: 'application/json', write: findingsAsJson },
];

interface Props {
  findings: Findings;
  wasStopped: boolean;
  /** While the next run is under way. */
  isStale: boolean;
}

export function Results({ findings, wasStopped, isStale }: Props): JSX.Element {
  const [report] = findings.reports;
  const heading = useRef<HTMLElement>(null);
  useEffect(() => heading.current?.scrollIntoView({ block: 'start' }), [findings]);
  // Progress redraws the page several times a second, and this is large.
  const view = useMemo(() => {
    const backdrops = findings.experiments.map(({ options: { track } }) => {
      if (!track) return undefined;
      const { ground, drawing } = backdropOf(compileTrack(track));
      return [<circle key="ground" r="20000" fill={ground} />, drawing];
    });
    return <FindingsView findings={findings} backdrops={backdrops} />;
  }, [findings]);

  return (
    <div class={isStale ? 'lab-results is-stale' : 'lab-results'}>
      <header ref={heading}>
        <div class="caption" role="status">
          <h2>{findings.comparison ? 'A against B' : report.label}</h2>
          <small>{`${wasStopped ? 'Stopped after ' : ''}${conditionsOf(report)}`}</small>
        </div>
        <div class="actions">
          {EXPORTS.map(({ label, ending, type, write }) => (
            <button
              key={label}
              type="button"
              class="button"
              onClick={() => download(`${report.game}-lab.${ending}`, write(findings), type)}
            >
              <Icon name="download" />
              {label}
            </button>
          ))}
        </div>
      </header>
      {view}
    </div>
  );
}
