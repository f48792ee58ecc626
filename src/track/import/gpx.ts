import type { XmlElement } from '@rgrove/parse-xml';
import { TrackError } from '../../engine/errors.ts';
import { type Drawing, flattened, isOnEarth, type Place } from './pieces.ts';
import { childrenOf } from './xml.ts';

/** A recorded track if there is one, then a planned route, then bare waypoints. */
export function readGpx(gpx: XmlElement): Drawing {
  const sources = [
    ...childrenOf(gpx, 'trk').map((owner) => ({
      owner,
      rank: 0,
      points: childrenOf(owner, 'trkseg').flatMap((segment) => childrenOf(segment, 'trkpt')),
    })),
    ...childrenOf(gpx, 'rte').map((owner) => ({ owner, rank: 1, points: childrenOf(owner, 'rtept') })),
    { owner: gpx, rank: 2, points: childrenOf(gpx, 'wpt') },
  ].filter(({ points }) => points.length > 1);
  if (sources.length === 0) throw new TrackError('The GPX file has no track or route.');
  const chosen = sources.filter(({ rank }) => rank === sources[0].rank);
  return {
    ...flattened(chosen.map(({ points }) => points.map(placeOf))),
    name: childrenOf(chosen[0].owner, 'name')[0]?.text,
    startsAtLine: true,
  };
}

function placeOf({ attributes: { lon, lat } }: XmlElement, at: number): Place {
  const [longitude, latitude] = [lon, lat].map((degrees) => (degrees?.trim() ? Number(degrees) : Number.NaN));
  if (isOnEarth([longitude, latitude])) return [longitude, latitude];
  throw new TrackError(`Point ${at + 1} needs a "lat" and a "lon" in degrees.`);
}
