/** Strokes on a grid of 24. */
export const GLYPHS = {
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  flask: 'M9 3h6M10 3v6l-6 11h16L14 9V3M7 15h10',
  redo: 'M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3',
  printer: 'M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z',
};
