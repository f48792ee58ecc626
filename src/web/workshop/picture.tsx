import italic from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-italic.woff2?inline';
import upright from '@fontsource/barlow-condensed/files/barlow-condensed-latin-700-normal.woff2?inline';
import renderToString from 'preact-render-to-string/jsx';
import type { Track } from '../../track/track.ts';
import { BoardPicture } from './backdrop.tsx';

// The build also bundles this file for Node, so that `paddock track render` draws the very boards that the app does.

const FONTS = Object.entries({ normal: upright, italic })
  .map(
    ([style, url]) => `@font-face{font-family:'Barlow Condensed';font-weight:700;font-style:${style};src:url(${url})}`,
  )
  .join('');

/** An SVG file that needs no other. */
export function pictureOf(track: Track): string {
  const picture = renderToString(
    <BoardPicture track={track}>
      <style>{FONTS}</style>
    </BoardPicture>,
    {},
    { xml: true, jsx: false, pretty: false },
  );
  // XML allows no control character, even escaped.
  return `${picture.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')}\n`;
}
