import { INCIDENT_KINDS } from '../../engine/study.ts';

const SHOW_ONE_KIND = INCIDENT_KINDS.map(
  (kind) => `.heat:not(:has([value="${kind}"]:checked)) [data-kind="${kind}"]`,
).join();

/** Text and not a .css file, because the command line writes it into a report. Its colours are the app's variables. */
export const FINDINGS_STYLE = `
.findings { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; font-variant-numeric: tabular-nums; }
.findings :is(h2, h3, p, ol, ul, figure) { margin: 0; }
.findings section { min-width: 0; padding: 14px 16px; border: 1px solid var(--line); border-radius: 16px; background: var(--panel); break-inside: avoid; }
.findings h3 { font: 700 20px / 1.15 var(--display); letter-spacing: 0.02em; text-transform: uppercase; }
.findings :is(.aside, small) { color: var(--muted); font-size: 13px; }
.findings mark { padding: 1px 6px; border-radius: 6px; background: var(--text); color: var(--page); font: 700 11px system-ui, sans-serif; letter-spacing: 0; text-transform: uppercase; vertical-align: 2px; }
.side-0 { --side: var(--highlight); }
.side-1 { --side: light-dark(#1763c6, #7cbcff); }
.side-tag { display: inline-grid; flex: none; place-items: center; width: 18px; height: 18px; border-radius: 5px; background: var(--side); color: var(--page); font: 700 12px system-ui, sans-serif; }

.findings .verdict { display: flex; flex-wrap: wrap; gap: 12px 32px; padding: 18px 20px; border-left: 6px solid var(--muted); overflow-wrap: anywhere; }
.findings .verdict.is-real { border-left-color: var(--highlight); }
.verdict > * { flex: 1 1 320px; }
.verdict h2 { font: italic 700 32px / 1.1 var(--display); text-transform: uppercase; }
.verdict ul { align-self: center; padding-left: 18px; }
.verdict ul:empty { display: none; }
.findings .side-name { margin-top: 8px; font-weight: 600; }

.averages { display: flex; flex-wrap: wrap; gap: 14px; }
.averages > section { flex: 1 1 max(22%, 150px); }
.averages:has(> :nth-child(9)) > section { flex-basis: max(17%, 150px); }
.findings .average { display: flex; align-items: center; gap: 7px; margin: 6px 0 2px; }
.average b { font: 700 30px / 1 var(--display); }
.histogram { display: block; width: 100%; height: 30px; border-bottom: 1px solid var(--line); fill: var(--side); }
.axis { display: flex; justify-content: space-between; color: var(--muted); font-size: 12px; }

.rate-tables { columns: 420px; column-gap: 14px; }
.rate-tables > section { margin-bottom: 14px; }
.rate-tables .aside { margin-bottom: 8px; }
.rate-row { display: flex; flex-wrap: wrap; align-items: center; column-gap: 12px; padding: 3px 0; border-top: 1px solid var(--raised); font-size: 14px; }
.rate-row > span { flex: 0 0 32%; overflow-wrap: anywhere; }
.has-long-labels .rate-row > span { flex-basis: 100%; }
.rate-row > div { flex: 1; }
.rate { display: flex; align-items: center; gap: 8px; }
.rate b { width: 50px; text-align: right; }
.rate small { width: 46px; text-align: right; white-space: nowrap; }
.interval { flex: 1; width: 0; height: 24px; overflow: visible; fill: var(--side); }
.interval .rail { stroke: var(--line); }
.interval .par { stroke: var(--muted); stroke-dasharray: 2 2; }
.interval .range { stroke: var(--side); stroke-width: 9; stroke-linecap: round; opacity: 0.35; }
.findings summary { border-top: 1px solid var(--raised); color: var(--muted); line-height: 44px; cursor: pointer; }

.heat header, .heat-key { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 8px 20px; }
.heat-kinds { display: flex; border-radius: 12px; background: var(--raised); }
.heat-kinds label { position: relative; padding: 0 clamp(9px, 1.2vw, 16px); border-radius: 12px; font-size: 14px; font-weight: 600; line-height: 44px; }
.heat-kinds label:has(:checked) { background: var(--text); color: var(--page); }
.heat-kinds label:has(:focus-visible) { outline: 2px solid var(--text); outline-offset: 2px; }
.heat-kinds input { position: absolute; inset: 0; width: 100%; height: 100%; margin: 0; opacity: 0; cursor: pointer; }
.heat-maps { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 14px; margin: 12px 0 8px; }
.heat-maps figure { display: grid; grid-template-rows: 1fr auto; gap: 8px; }
.heat-maps svg { width: 100%; height: 100%; max-height: 540px; border-radius: 12px; background: #12151b; }
.heat-backdrop { opacity: 0.4; filter: saturate(0.45); }
.heat-road { fill: #232935; stroke: #465063; stroke-width: 0.05; }
.heat-road.is-drawn { fill-opacity: 0.55; }
.heat-space { stroke: #12151b; stroke-width: 0.05; }
.heat-start { fill: none; stroke: #fff; stroke-width: 0.16; pointer-events: none; }
.heat-pin { font: 700 15px system-ui, sans-serif; text-anchor: middle; fill: #fff; pointer-events: none; }
.heat-pin circle { fill: #12151b; stroke: #fff; stroke-width: 1.5; }
.heat figcaption, .heat ol { display: flex; gap: 2px 10px; }
.heat ol { flex-wrap: wrap; column-gap: 18px; padding: 0; font-size: 13px; list-style: none; }
.heat li b { display: inline-block; width: 18px; border-radius: 50%; box-shadow: inset 0 0 0 1px; font-size: 11px; line-height: 18px; text-align: center; }
.heat-key svg { height: 12px; margin: 0 8px; vertical-align: -1px; }
${SHOW_ONE_KIND} { display: none; }
`;

/** What the app's own style sheets would otherwise supply. */
export const DOCUMENT_STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f3ee, #0e1116);
  --panel: light-dark(#fff, #171b23);
  --raised: light-dark(#e9e8e1, #232935);
  --line: light-dark(#cfcfc6, #323a49);
  --text: light-dark(#14171d, #f1f3f6);
  --muted: light-dark(#555d6b, #a3adbd);
  --highlight: light-dark(#476400, #d4f74a);
  --display: "Barlow Condensed", "Arial Narrow", "Roboto Condensed", system-ui, sans-serif;
  print-color-adjust: exact;
}
* { box-sizing: border-box; }
body { max-width: 1180px; margin: 0 auto; padding: 24px 14px; background: var(--page); color: var(--text); font: 15px / 1.45 system-ui, sans-serif; }
h1 { margin: 0; font: italic 700 clamp(26px, 4vw, 40px) / 1.1 var(--display); text-transform: uppercase; }
h1 + p { margin: 4px 0 18px; color: var(--muted); }
`;
