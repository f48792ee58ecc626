import type { JSX } from 'preact';
import type { Stat } from '../../../games/rally/card-types.ts';

interface Props {
  damage: number;
  /** What the Faults in play have done harm to. */
  troubles: readonly (Stat | 'cockpit')[];
  hasLampsOn: boolean;
}

function Wheel({ x, isFlat, isBent }: { x: number; isFlat?: boolean; isBent?: boolean }): JSX.Element {
  return (
    <g transform={`translate(${x} ${isFlat ? 116 : 112}) ${isBent ? 'skewX(-13)' : ''} scale(1 ${isFlat ? 0.84 : 1})`}>
      <circle r="26" fill="#14161c" />
      <g class="rally-wheel">
        <circle r="16" fill="#e8b93c" />
        <circle r="10" fill="none" stroke="#5b4410" stroke-width="7" stroke-dasharray="4.5 5.97" />
        <circle r="3" fill="#14161c" />
      </g>
    </g>
  );
}

/** Each point of Damage leaves a mark, and each kind of Fault has its own sign. */
export function RallyCar({ damage, troubles, hasLampsOn }: Props): JSX.Element {
  const has = (trouble: Props['troubles'][number]): boolean => troubles.includes(trouble);
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      {hasLampsOn && <path d="M296 82 620 40V150L296 96Z" fill="#fff3b8" opacity="0.22" />}
      <ellipse cx="158" cy="138" rx="150" ry="7" fill="#000" opacity="0.3" />
      <g fill="#fff" opacity="0.22">
        <circle cx="18" cy="122" r="16" />
        <circle cx="-10" cy="114" r="22" />
        <circle cx="-46" cy="106" r="29" />
      </g>
      <g transform={damage >= 5 ? 'rotate(4 150 110)' : undefined}>
        <path d="M36 44 14 30H50L62 38Z" fill="#d8342c" transform={damage >= 3 ? 'rotate(-38 50 42)' : undefined} />
        <path
          d="M22 112 18 76 52 36Q58 30 70 30H160Q170 30 178 37L214 66 280 74Q296 77 298 90L300 112Z"
          fill="#f7f3e8"
        />
        <path d="M19 86H297L298 94H20Z" fill="#12336e" />
        <path d="M20 94H298L299 101H21Z" fill="#3fa7e0" />
        <path d="M21 101H299L300 112H22Z" fill="#d8342c" />
        <path d="M46 64 66 39H104V64ZM111 39H160Q166 39 171 43L197 64H111Z" fill="#1b2636" />
        <circle cx="146" cy="53" r="9" fill="#f7f3e8" />
        <path d="M148 50h8v6h-8z" fill="#1b2636" />
        <path d="M120 30v-5h24l7 5zM226 68l4-5h22l5 9z" fill="#12336e" />
        <rect x="128" y="70" width="44" height="34" rx="4" fill="#ffd23f" stroke="#14161c" stroke-width="1.5" />
        <text
          x="150"
          y="98"
          text-anchor="middle"
          font-family="Barlow Condensed"
          font-weight="700"
          font-size="32"
          fill="#14161c"
        >
          1
        </text>
        <path d="M44 112a32 32 0 0 1 64 0zM208 112a32 32 0 0 1 64 0z" fill="#0b0c10" />
        <path d="M40 110h6v22h-9zM203 110h6v20h-8z" fill="#d8342c" />
        <ellipse
          cx="297"
          cy="83"
          rx="5"
          ry="8"
          fill={damage >= 4 ? '#333' : '#fff3b8'}
          stroke="#14161c"
          stroke-width="2"
        />
        <g fill="none" stroke="#3b3128" stroke-width="2">
          {damage >= 1 && <path d="m178 72 22 7m-19 0 17 5M28 76l14-5 8 6 14-5" />}
          {damage >= 2 && (
            <path
              d="m182 56-9-9m9 9-14 2m14-2 8 6m-8-6-4 8M80 52l-9-7m9 7 12-8m-12 8 5 10m-5-10-14 7"
              stroke="#dfe9f5"
              stroke-width="1.3"
            />
          )}
          {damage >= 3 && <path d="m84 66 22 14m0-14L84 80" stroke="#8d949e" stroke-width="6" stroke-linecap="butt" />}
          {damage >= 4 && <path d="m216 66 34-20 36 16-34-8z" fill="#d9d4c5" />}
          {damage >= 5 && (
            <path d="M232 66q-10-20 6-34 0 14 8 14-2-18 12-28 0 20 12 30 6 12-2 24z" fill="#ff8a2b" stroke="#ffd23f" />
          )}
        </g>
        {has('cockpit') && <path d="m88 2 13 22H75zm0 8v6m0 4v.1" fill="#ffd23f" stroke="#14161c" stroke-width="2.4" />}
      </g>
      <Wheel x={76} isFlat={has('grip')} />
      <Wheel x={240} isBent={has('control')} />
      {has('grip') && <path d="m48 134-22-8m20 12-30 0m34-10-14-14" stroke="#ffd23f" stroke-width="2.5" />}
      {has('control') && <path d="M274 104q7 12 0 26m8-30q9 16 0 34" fill="none" stroke="#fff" stroke-width="2.5" />}
      {has('speed') && (
        <g class="rally-smoke" fill="#2a2c33">
          <circle cx="244" cy="54" r="9" opacity="0.75" />
          <circle cx="230" cy="34" r="13" opacity="0.55" />
          <circle cx="206" cy="14" r="17" opacity="0.35" />
        </g>
      )}
    </g>
  );
}
