import { Convex, HalfPlane } from '../geometry/convex.js';
import type { ScreenView, Size } from '../index.js';
import { deviceBox } from './device-box.js';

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
  const box = deviceBox(frame, view, target);
  const growth = isOpaque ? bleed : 0;
  const addPiece = (): void => {
    const { corners, count } = piece;
    for (let at = 3; at < 3 * count - 3; at += 3) {
      corner(corners[0], corners[1]);
      corner(corners[at], corners[at + 1]);
      corner(corners[at + 3], corners[at + 4]);
    }
  };
  if (view.rectangular) {
    piece.setRect(box);
    if (box.width * box.height > 0) addPiece();
    return;
  }
  for (const polygon of view.polygons) {
    source.setPolygon(polygon);
    for (let at = 0; at < 3 * source.count; at += 3) {
      source.corners[at] *= target.width / frame.width;
      source.corners[at + 1] *= target.height / frame.height;
    }
    // Starting from the polygon's own bounds blunts its sharp corners, which would grow into long spikes.
    source.measureBox();
    const x = Math.max(box.x, source.left - growth);
    const y = Math.max(box.y, source.top - growth);
    const width = Math.min(box.x + box.width, source.right + growth) - x;
    const height = Math.min(box.y + box.height, source.bottom + growth) - y;
    if (width <= 0 || height <= 0) continue;
    piece.setRect({ x, y, width, height });
    for (let k = 0; k < source.count; k++) {
      source.edge(k, edge);
      edge.offset += growth;
      piece.clip(edge);
    }
    addPiece();
  }
}
