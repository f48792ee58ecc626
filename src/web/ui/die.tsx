import type { JSX } from 'preact';

/** Which cells of a three by three grid hold a pip. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die. With `rolls` it tumbles in when first shown, so give each roll its own key. */
export function Die({ face, rolls, faded }: { face: number; rolls?: boolean; faded?: boolean }): JSX.Element {
  const pips = PIPS[face - 1].map((cell) => `M${10.5 + (cell % 3) * 9.5} ${9.5 + Math.floor(cell / 3) * 9}h.01`);
  return (
    <svg
      class={`die ${rolls ? 'rolls' : ''} ${faded ? 'faded' : ''}`}
      viewBox="0 0 40 40"
      role="img"
      aria-label={`Die: ${face}`}
    >
      <rect x="1" y="2" width="38" height="38" rx="9" fill="#b9b6ab" />
      <rect x="1" y="0" width="38" height="37" rx="9" fill="#fbf9f2" />
      <path d={pips.join('')} stroke="#15181e" stroke-width="6.8" stroke-linecap="round" />
    </svg>
  );
}
