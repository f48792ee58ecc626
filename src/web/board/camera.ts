import type { Box } from './paths.ts';

/** The point of the board at the middle of the stage, and the pixels to a lane. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

export interface Size {
  width: number;
  height: number;
}

/** The pixels to a lane at which the board is laid out, before the camera scales it. */
export const LAID_OUT = 40;
/** Below this many pixels to a lane, a whole board is too small to play on and the camera follows the action. */
export const SMALLEST_PLAYABLE = 19;
/** A following camera keeps to a few scales, closest first, because each change of scale has the board drawn afresh. */
const FOLLOWING = [46, 38, 31, 26, 22];
const CLOSEST = 110;

export function showing(box: Box, stage: Size): Camera {
  const scale = Math.min(stage.width / box.width, stage.height / box.height);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, scale };
}

export function following(action: Box, board: Box, stage: Size): Camera {
  const camera = showing(action, stage);
  const scale = FOLLOWING.find((step) => step <= camera.scale) ?? Math.min(...FOLLOWING);
  return keptOn(board, stage, { ...camera, scale });
}

/** Zooms about a point given in pixels from the middle of the stage, then drags by some pixels. */
export function moved(
  camera: Camera,
  board: Box,
  stage: Size,
  gesture: { zoom: number; about: [number, number]; drag: [number, number] },
): Camera {
  const scale = clamp(camera.scale * gesture.zoom, showing(board, stage).scale, CLOSEST);
  const slide = (axis: 0 | 1): number =>
    gesture.about[axis] * (1 / camera.scale - 1 / scale) - gesture.drag[axis] / scale;
  return keptOn(board, stage, { x: camera.x + slide(0), y: camera.y + slide(1), scale });
}

/** Stops the camera from leaving the board by more than a few lanes. */
function keptOn(board: Box, stage: Size, { x, y, scale }: Camera): Camera {
  const within = (value: number, start: number, length: number, pixels: number): number => {
    const play = Math.max(0, (length - pixels / scale) / 2 + 1);
    return clamp(value, start + length / 2 - play, start + length / 2 + play);
  };
  return { x: within(x, board.x, board.width, stage.width), y: within(y, board.y, board.height, stage.height), scale };
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
