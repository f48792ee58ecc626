import type { ComponentChildren, JSX } from 'preact';

interface Props {
  x?: number;
  y?: number;
  /** In lane widths. */
  size: number;
  fill: string;
  italic?: boolean;
  children: ComponentChildren;
}

/** Text centred on a point of the board. It is set large and scaled down, because browsers round tiny font sizes. */
export function Lettering({ x = 0, y = 0, size, fill, italic, children }: Props): JSX.Element {
  return (
    <text
      transform={`translate(${x.toFixed(2)} ${y.toFixed(2)}) scale(${size / 40})`}
      y="14"
      font-size="40"
      font-family="'Barlow Condensed', 'Arial Narrow', sans-serif"
      font-weight="700"
      font-style={italic ? 'italic' : undefined}
      text-rendering="geometricPrecision"
      text-anchor="middle"
      fill={fill}
    >
      {children}
    </text>
  );
}
