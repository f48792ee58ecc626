import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import type { Tag } from '../../../games/rally/card-types.ts';

interface Palette {
  sky: readonly [string, string, string];
  /** From the farthest ridge to the verge. */
  land: readonly [string, string, string, string];
  road: string;
  sun: string;
}

const PALETTES: Record<Tag, Palette> = {
  tarmac: {
    sky: ['#1c6fb4', '#6fc0e2', '#fbeec8'],
    land: ['#86b4c4', '#4f9a8a', '#2c7358', '#1c513f'],
    road: '#3a3f4a',
    sun: '#fff7d6',
  },
  gravel: {
    sky: ['#8c3b52', '#ee8a4e', '#ffdf9b'],
    land: ['#e0946a', '#b5623f', '#6f3d2e', '#43281f'],
    road: '#c79a62',
    sun: '#fff1bf',
  },
  snow: {
    sky: ['#41639f', '#9dbbe2', '#fbe3e0'],
    land: ['#c5d4ee', '#e4edfa', '#35587a', '#f7fbff'],
    road: '#b9cde6',
    sun: '#ffffff',
  },
  mud: {
    sky: ['#39474f', '#72878a', '#c9cfb4'],
    land: ['#7f9488', '#587459', '#34503a', '#263a27'],
    road: '#5d4029',
    sun: '#dfe3cd',
  },
  night: {
    sky: ['#070b24', '#1b2159', '#54408a'],
    land: ['#343573', '#232658', '#13163a', '#0c0e27'],
    road: '#262a48',
    sun: '#f3f0dc',
  },
  mountain: {
    sky: ['#2d3f8f', '#a583c4', '#ffcfa3'],
    land: ['#9483bd', '#62599b', '#34396b', '#22274a'],
    road: '#585a70',
    sun: '#ffe9c4',
  },
};

const WIDTH = 1600;
const GROUND = 520;

/** The same scatter for the same Stage, from 0 to 1. */
function scatter(seed: number, at: number): number {
  const wave = Math.sin(seed * 91.7 + at * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}

function skyline(seed: number, base: number, height: number, step: number): [number, number][] {
  return upTo(Math.ceil((WIDTH * 2) / step) + 1).map((at) => [
    at * step - WIDTH + (scatter(seed, at + 50) - 0.5) * step * 0.4,
    base - height * (at % 2 ? 0.55 + scatter(seed, at) * 0.45 : scatter(seed, at) * 0.35),
  ]);
}

function ridge(points: readonly [number, number][], isJagged: boolean): string {
  const line = points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at];
    return isJagged ? `L${x} ${y}` : `C${(fromX + x) / 2} ${fromY} ${(fromX + x) / 2} ${y} ${x} ${y}`;
  });
  return `M${points[0].join(' ')}${line.join('')}H${WIDTH + 200}V620H${-WIDTH}Z`;
}

function snowCaps(points: readonly [number, number][]): string {
  const caps = points.map(([x, y], at) => {
    if (at % 2 === 0 || at + 1 === points.length) return '';
    const down = ([toX, toY]: readonly number[]): string => `${x + (toX - x) * 0.36} ${y + (toY - y) * 0.36}`;
    return `M${x} ${y}L${down(points[at + 1])}L${x + 12} ${y + 30}L${x - 2} ${y + 52}L${x - 14} ${y + 32}L${down(points[at - 1])}Z`;
  });
  return caps.join('');
}

const PINE = 'M0-100 17-64H9L25-32H14L32-4H4V8H-4V-4H-32L-14-32H-25L-9-64H-17Z';
const CYPRESS = 'M0-110C16-70 17-20 3-4V8H-3V-4C-17-20-16-70 0-110Z';
const OAK = 'M4 8V-24C44-20 46-58 26-64C24-96-22-96-25-66C-48-58-42-20-4-24V8Z';

/** A travel poster of the Stage: its first tag sets the land, and every tag adds something of its own. */
export function Scenery({ tags, seed }: { tags: readonly Tag[]; seed: number }): JSX.Element {
  const has = (tag: Tag): boolean => tags.includes(tag);
  const { sky, land, sun } = PALETTES[has('night') ? 'night' : (tags[0] ?? 'gravel')];
  const surface = tags.find((tag) => tag !== 'night' && tag !== 'mountain') ?? tags[0] ?? 'gravel';
  const peaks = skyline(seed, 440, has('mountain') ? 290 : 130, has('mountain') ? 135 : 210);
  const tree = surface === 'tarmac' ? CYPRESS : surface === 'mud' ? OAK : PINE;
  const dots = (count: number, salt: number, top: number, height: number, tail: string): string =>
    upTo(count)
      .map((at) => `M${scatter(salt, at) * WIDTH} ${top + scatter(salt + 1, at) * height}${tail}`)
      .join('');
  return (
    <svg class="rally-scenery" viewBox="0 0 1600 600" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <linearGradient id={`rally-sky-${sky[0].slice(1)}`} x2="0" y2="0.75">
        {sky.map((colour, at) => (
          <stop key={colour} offset={at / 2} stop-color={colour} />
        ))}
      </linearGradient>
      <rect width={WIDTH} height="600" fill={`url(#rally-sky-${sky[0].slice(1)})`} />
      {has('night') && <path d={dots(130, 3, 0, 380, 'h.1')} stroke="#fff" stroke-width="2.5" stroke-linecap="round" />}
      <g fill={sun} transform={`translate(${930 + scatter(seed, 1) * 130} 270)`}>
        <circle r="110" opacity="0.1" />
        <circle r="76" opacity="0.16" />
        <circle r={has('night') ? 34 : 48} />
      </g>
      <g class="rally-far">
        <path d={ridge(peaks, has('mountain'))} fill={land[0]} />
        {has('mountain') && <path d={snowCaps(peaks)} fill="#fff" opacity="0.75" />}
      </g>
      <path class="rally-middle" d={ridge(skyline(seed + 7, 490, 110, 260), false)} fill={land[1]} />
      <g class="rally-near" fill={land[2]}>
        <path d={ridge(skyline(seed + 13, 515, 34, 190), false)} />
        {upTo(64).map((at) => (
          <path
            key={at}
            d={tree}
            transform={`translate(${scatter(seed + 2, at) * WIDTH * 2 - WIDTH} 505) scale(${0.45 + scatter(seed + 3, at) * 0.75})`}
          />
        ))}
      </g>
      <rect y={GROUND - 12} width={WIDTH} height="100" fill={has('snow') ? PALETTES.snow.land[3] : land[3]} />
      <rect y={GROUND} width={WIDTH} height="66" fill={PALETTES[surface].road} />
      <g fill="none" stroke-linecap="round">
        {has('tarmac') && <path d="M0 556H1600" stroke="#f4efe0" stroke-width="4" stroke-dasharray="60 55" />}
        {has('gravel') && (
          <path d={dots(170, 5, GROUND + 5, 56, 'h4')} stroke="#6b4a2a" stroke-width="3" opacity="0.6" />
        )}
        {has('mud') && <path d={dots(16, 7, GROUND + 10, 46, 'h70')} stroke="#a9b6ad" stroke-width="8" opacity="0.5" />}
        {has('mud') && <path d={dots(150, 9, 0, 560, 'l-9 26')} stroke="#e6f0ee" stroke-width="1.6" opacity="0.4" />}
        {has('snow') && <path d={dots(190, 11, 0, 600, 'h.1')} stroke="#fff" stroke-width="5" opacity="0.85" />}
      </g>
      {has('night') && <rect y={GROUND - 12} width={WIDTH} height="100" fill="#0c0e27" opacity="0.55" />}
    </svg>
  );
}
