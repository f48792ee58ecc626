import { renderToString } from 'preact-render-to-string';
import { gameNamed } from '../../games/index.ts';
import type { Findings } from '../run.ts';
import { conditionsOf } from '../wording.ts';
import { FindingsView } from './findings.tsx';
import { DOCUMENT_STYLE, FINDINGS_STYLE } from './style.ts';

/** One file that has no script and fetches nothing. */
export function findingsAsHtml(findings: Findings): string {
  const [report] = findings.reports;
  const title = `${gameNamed(report.game).name} lab report`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: DOCUMENT_STYLE + FINDINGS_STYLE }} />
      </head>
      <body>
        <h1>{title}</h1>
        <p>{`${findings.comparison ? '' : `${report.label}. `}${conditionsOf(report)}. Made by Paddock.`}</p>
        <FindingsView findings={findings} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
