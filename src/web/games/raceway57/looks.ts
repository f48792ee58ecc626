import type { Gauge, Resource } from '../../../games/raceway57/types.ts';

/** Strokes on a grid of 24: a drop, a spring, a tire and a shield. */
export const GAUGE_GLYPHS: Readonly<Record<Gauge, string>> = {
  fuel: 'M12 3c3 4.5 6.5 7.5 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10.5 9 7.5 12 3z',
  suspension: 'M6 3h12L6 8l12 3-12 4 12 2-12 4h12',
  tires: 'M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M15 12a3 3 0 1 1-6 0 3 3 0 0 1 6 0',
  chassis: 'M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z',
};

/** White, gray and black, as the rules name them, each with an ink that shows on it. */
export const SURFACES: Readonly<Record<Resource, { paint: string; ink: string }>> = {
  fuel: { paint: '#d7d5cd', ink: '#aeaba1' },
  suspension: { paint: '#7c818a', ink: '#5e636c' },
  tires: { paint: '#2a2d33', ink: '#4b4f58' },
};

export const GRASS = '#3d7a47';
