import { upTo } from '../../engine/lists.ts';
import type { Point } from '../file.ts';
import { resample, smoothedLoop } from '../loop.ts';

const drawn = (corners: number[][], count = 240): Point[] =>
  smoothedLoop(
    resample(
      corners.map(([x, y]) => [x, y]),
      count,
    ).points,
    3,
  );

/** Circuits of our own, in metres, with y growing downwards. Each starts on its main straight. */
export const CIRCUITS = {
  club: drawn([
    [500, 0],
    [1100, 0],
    [1100, 350],
    [750, 350],
    [750, 700],
    [350, 700],
    [350, 300],
    [0, 450],
    [0, 0],
  ]),
  eight: drawn([
    [400, 0],
    [700, 0],
    [700, 1100],
    [1300, 1100],
    [1300, 550],
    [0, 550],
    [0, 0],
  ]),
  /** Both sides of one avenue, twelve metres apart, with a loop at each end. */
  avenue: drawn([
    [800, 0],
    [1500, 0],
    [1700, -120],
    [1700, 130],
    [1500, 12],
    [200, 12],
    [0, 130],
    [0, -120],
    [200, 0],
  ]),
  circle: upTo(120).map((at): Point => [500 * Math.cos((at * Math.PI) / 60), 500 * Math.sin((at * Math.PI) / 60)]),
};

/** At 60 degrees north a degree of longitude is half as long as one of latitude. */
export const onEarth = (points: readonly Point[]) => points.map(([x, y]) => [10 + (2 * x) / 111_000, 60 - y / 111_000]);

export const asCsv = (points: readonly Point[]) =>
  `x,y\n${points.map(([x, y]) => `${x.toFixed(2)},${(-y).toFixed(2)}`).join('\n')}\n`;

export const asGeoJson = (points: readonly Point[], name = 'Côte Verte') =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: [
      { type: 'Feature', properties: { name: 'Car park' }, geometry: { type: 'Point', coordinates: [10, 60] } },
      {
        type: 'Feature',
        properties: { Name: name },
        geometry: { type: 'LineString', coordinates: onEarth([...points, points[0]]) },
      },
    ],
  });

export const asGpx = (points: readonly Point[]) =>
  `<?xml version="1.0"?><gpx><trk><name>Morning laps</name><trkseg>${onEarth(points)
    .map(([lon, lat]) => `<trkpt lon="${lon}" lat="${lat}"><ele>4</ele></trkpt>`)
    .join('')}</trkseg></trk></gpx>`;
