import { Convex, HalfPlane } from '../geometry/convex.js';
import type { ScreenView, Size } from '../index.js';
import { type Boxed, deviceBox } from './device-box.js';

/** In device pixels. Opaque neighbours overlap by twice this, so no sample of a seam shows what lay under them. */
const bleed = 0.5;

const source = new Convex();
const piece = new Convex();
const edge = new HalfPlane();

/**
 * Makes triangles that cover a view, for a mask or for copying its picture. `corner` is called three times for each,
 * with device pixels from the top left. They stay inside the view's `deviceBox`. Those of an opaque view are grown by
 * half a pixel, so that no crack opens between views. Those of a translucent one never overlap.
 */
export function traceView(
  frame: Size,
  view: ScreenView<unknown>,
  target: Size,
  corner: (x: number, y: number) => void,
  isOpaque = view.opacity === 1,
): void {
  const scaleX = target.width / frame.width;
  const scaleY = target.height / frame.height;
  const addPiece = (bounded: Boxed, edgeCount: number): void => {
    piece.setRect(deviceBox(frame, bounded, target));
    for (let k = 0; k < edgeCount; k++) {
      source.edge(k, edge);
      edge.x /= scaleX;
      edge.y /= scaleY;
      if (isOpaque) edge.offset += bleed / scaleX;
      piece.clip(edge);
    }
    const { corners, count } = piece;
    for (let k = 2; k < count; k++)
      for (const at of [0, k - 1, k]) corner(corners[3 * at], corners[3 * at + 1]);
  };
  if (view.rectangular) return addPiece(view, 0);
  for (const polygon of view.polygons) {
    source.setPolygon(polygon);
    // Starting from the polygon's own bounds blunts its sharp corners, which would grow into long spikes.
    source.measureBox();
    const { left, top, right, bottom, count } = source;
    addPiece({ box: { x: left, y: top, width: right - left, height: bottom - top } }, count);
  }
}
