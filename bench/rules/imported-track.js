import { designOf } from '../../dist/games/designs.js';
import { importTrack } from '../../dist/track/import/index.js';
import { readOutline } from '../../dist/track/import/outline.js';

const POINTS = 400;

/** A lopsided three-leaved circuit, through the importer with its default settings. */
export function importedTrack(game) {
  const rows = Array.from({ length: POINTS }, (_, point) => {
    const angle = (2 * Math.PI * point) / POINTS;
    const radius = 600 + 170 * Math.sin(3 * angle) + 90 * Math.cos(2 * angle + 1) + 40 * Math.sin(7 * angle);
    return `${1.4 * radius * Math.cos(angle)},${radius * Math.sin(angle)}`;
  });
  return importTrack(readOutline(['x,y', ...rows].join('\n'), 'trefoil.csv'), designOf(game)).file;
}
