/** The name of the event by which a board tells the page that it has been tapped. Its detail is the place on screen. */
export const BOARD_TAP = 'paddock-board-tap';
