import type { TrackFile } from './file.ts';

/** A track file with one section or mark to a line, so that it can be edited by hand. */
export function trackText({ centreline, sections, marks, ...names }: TrackFile): string {
  const list = (items: readonly unknown[]): string =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(',')}\n  ]`;
  const fields = [
    ...Object.entries(names).flatMap(([key, value]) => (value === undefined ? [] : [[key, JSON.stringify(value)]])),
    ['sections', list(sections)],
    ['marks', list(marks)],
    ['centreline', JSON.stringify(centreline)],
  ];
  return `{\n${fields.map(([key, value]) => `  "${key}": ${value}`).join(',\n')}\n}\n`;
}
