import type { Rect } from '../../geometry/types.js';

/** In device pixels. Edges that differ only by rounding error must land on the same pixel. */
const tolerance = 1e-6;

/** The boundary between device pixels that is nearest to a position, in device pixels. */
export function snap(position: number): number {
  return Math.round(position + tolerance);
}

/**
 * A box with each edge on the nearest device pixel, so that boxes which tile the screen still do.
 * The scales are device pixels for a screen unit.
 */
export function snapBox(box: Readonly<Rect>, scaleX: number, scaleY: number, out: Rect): Rect {
  out.x = snap(box.x * scaleX);
  out.y = snap(box.y * scaleY);
  out.width = snap((box.x + box.width) * scaleX) - out.x;
  out.height = snap((box.y + box.height) * scaleY) - out.y;
  return out;
}

/** The least box of whole device pixels that covers a box. */
export function coverBox(box: Readonly<Rect>, scaleX: number, scaleY: number, out: Rect): Rect {
  out.x = Math.floor(box.x * scaleX + tolerance);
  out.y = Math.floor(box.y * scaleY + tolerance);
  out.width = Math.ceil((box.x + box.width) * scaleX - tolerance) - out.x;
  out.height = Math.ceil((box.y + box.height) * scaleY - tolerance) - out.y;
  return out;
}
