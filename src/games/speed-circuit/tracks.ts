import type { TrackFile } from '../../track/file.ts';
import { trackFrom } from './circuit.ts';

const ALDER_PARK = trackFrom({
  id: 'alder-park',
  name: 'Alder Park',
  about: 'A bit of everything: one long straight, quick sweepers and a slow loop through the infield.',
  line: [20, 18],
  corners: [
    { at: [31, 18], radius: 3, lanes: 3, limit: 60, arrow: 1 },
    { at: [30, 0], radius: 3.2, lanes: 3, limit: 100 },
    { at: [20, 1], radius: 2.6, lanes: 2, limit: 100, arrow: 0 },
    { at: [19.5, 11], radius: 2.2, lanes: 2, limit: 60 },
    { at: [12, 11], radius: 2.2, lanes: 2, limit: 60, arrow: 1 },
    { at: [10.5, 1], radius: 2.8, lanes: 2, limit: 120 },
    { at: [-1, 2], radius: 3, lanes: 2, limit: 100, arrow: 0 },
    { at: [0, 18], radius: 2.8, lanes: 3, limit: 60, arrow: 0 },
  ],
});

const OLD_HARBOUR = trackFrom({
  id: 'old-harbour',
  name: 'Old Harbour',
  about: 'Narrow streets and slow corners. Top speed is wasted here, and passing is hard.',
  line: [16, 0],
  corners: [
    { at: [27.5, 0], radius: 2.9, lanes: 3, limit: 40 },
    { at: [27.5, 16], radius: 2.2, lanes: 2, limit: 40, arrow: 0 },
    { at: [15, 16], radius: 2.2, lanes: 2, limit: 60 },
    { at: [15.5, 7], radius: 2.2, lanes: 2, limit: 40 },
    { at: [7.5, 7], radius: 2.2, lanes: 2, limit: 80, arrow: 1 },
    { at: [7, 14], radius: 2.2, lanes: 2, limit: 60, arrow: 0 },
    { at: [-1.5, 14], radius: 2.2, lanes: 2, limit: 40 },
    { at: [-1, 0], radius: 2.2, lanes: 2, limit: 40, arrow: 0 },
  ],
});

const SALTMARSH = trackFrom({
  id: 'saltmarsh',
  name: 'Saltmarsh',
  about: 'An old airfield: long straights, fast curves and slipstreaming all the way round.',
  line: [24, 22],
  corners: [
    { at: [44, 22], radius: 4, lanes: 3, limit: 100, arrow: 1 },
    { at: [41, 2], radius: 4, lanes: 3, limit: 120, arrow: 0 },
    { at: [24, 9], radius: 7, lanes: 2 },
    { at: [5, 0], radius: 4, lanes: 2, limit: 140, arrow: 1 },
    { at: [-2, 22], radius: 4, lanes: 3, limit: 120, arrow: 0 },
  ],
});

const HOCHWALD = trackFrom({
  id: 'hochwald',
  name: 'Hochwald',
  about: 'One enormous lap through the forest, raced with the wear and skill of three.',
  line: [22, 46],
  corners: [
    { at: [38, 46], radius: 4, lanes: 3, limit: 100, arrow: 0 },
    { at: [45, 37], radius: 3, lanes: 2, limit: 80 },
    { at: [57, 46], radius: 6, lanes: 2 },
    { at: [77, 44], radius: 4, lanes: 3, limit: 80, arrow: 1 },
    { at: [78, 26], radius: 3.5, lanes: 3, limit: 100 },
    { at: [64, 22], radius: 2.6, lanes: 2, limit: 60, arrow: 0 },
    { at: [74, 8], radius: 3.5, lanes: 2, limit: 100, arrow: 1 },
    { at: [62, -1], radius: 6, lanes: 3 },
    { at: [48, 3], radius: 3.5, lanes: 3, limit: 80, arrow: 0 },
    { at: [49, 20], radius: 4, lanes: 2, limit: 120 },
    { at: [36, 28], radius: 3, lanes: 2, limit: 60, arrow: 1 },
    { at: [28, 16], radius: 5, lanes: 2 },
    { at: [34, 1], radius: 2.6, lanes: 3, limit: 40, arrow: 0 },
    { at: [14, -1], radius: 3.5, lanes: 3, limit: 100, arrow: 1 },
    { at: [12, 11], radius: 3.5, lanes: 2, limit: 100 },
    { at: [0, 17], radius: 2.8, lanes: 2, limit: 60, arrow: 0 },
    { at: [9, 30], radius: 5, lanes: 2, limit: 140 },
    { at: [-4, 46], radius: 3, lanes: 3, limit: 60, arrow: 1 },
  ],
});

export const TRACKS: readonly TrackFile[] = [ALDER_PARK, OLD_HARBOUR, SALTMARSH, HOCHWALD];
