import type { Rect } from '../../geometry/types.js';

/** In device pixels. Edges that differ only by rounding error must land on the same pixel. */
const tolerance = 1e-6;

/**
 * A box with each edge on the nearest device pixel, so that boxes which tile the screen still do.
 * The scales are device pixels for a screen unit.
 */
export function snapBox(box: Readonly<Rect>, scaleX: number, scaleY: number, out: Rect): Rect {
  out.x = Math.round(box.x * scaleX + tolerance);
  out.y = Math.round(box.y * scaleY + tolerance);
  out.width = Math.round((box.x + box.width) * scaleX + tolerance) - out.x;
  out.height = Math.round((box.y + box.height) * scaleY + tolerance) - out.y;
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
