import type { ScreenView } from '../../views/types.js';
import { Convex, HalfPlane } from '../../geometry/convex.js';
import type { Rect } from '../../geometry/types.js';
import { coverBox, snapBox } from './device-box.js';

/** Takes triangles, three corners at a time, in device pixels from the top left. */
export interface TriangleSink {
  corner(x: number, y: number, coverage: number): void;
}

/** In device pixels. Opaque neighbours overlap by twice this, so no sample of a seam shows what lay under them. */
const bleed = 0.5;

const source = new Convex();
const piece = new Convex();
const edge = new HalfPlane();
const box = { x: 0, y: 0, width: 0, height: 0 };

export function isShown({ box, opacity }: ScreenView<unknown>): boolean {
  return box.width * box.height * opacity > 0;
}

/** The device pixels that a view may draw on. The scales are device pixels for a screen unit. */
export function deviceBox(view: ScreenView<unknown>, scaleX: number, scaleY: number, out: Rect): Rect {
  return (view.rectangular ? snapBox : coverBox)(view.box, scaleX, scaleY, out);
}

/** Triangles over the part of a view that is `within` a box of device pixels. */
export function traceView(
  view: ScreenView<unknown>,
  scaleX: number,
  scaleY: number,
  within: Readonly<Rect>,
  isOpaque: boolean,
  sink: TriangleSink,
): void {
  const { x, y, width, height } = deviceBox(view, scaleX, scaleY, box);
  const growth = isOpaque ? bleed : 0;
  const left = Math.max(x, within.x);
  const top = Math.max(y, within.y);
  const right = Math.min(x + width, within.x + within.width);
  const bottom = Math.min(y + height, within.y + within.height);
  if (view.rectangular) {
    if (startPiece(left, top, right, bottom)) fan(sink);
    return;
  }
  for (const polygon of view.polygons) {
    source.setPolygon(polygon);
    // The polygon's own bounds blunt its sharp corners, which would grow into long spikes.
    let [leastX, leastY, mostX, mostY] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let at = 0; at < 3 * source.count; at += 3) {
      const cornerX = (source.corners[at] *= scaleX);
      const cornerY = (source.corners[at + 1] *= scaleY);
      leastX = Math.min(leastX, cornerX - growth);
      leastY = Math.min(leastY, cornerY - growth);
      mostX = Math.max(mostX, cornerX + growth);
      mostY = Math.max(mostY, cornerY + growth);
    }
    const overlaps = startPiece(
      Math.max(left, leastX),
      Math.max(top, leastY),
      Math.min(right, mostX),
      Math.min(bottom, mostY),
    );
    if (!overlaps) continue;
    for (let k = 0; k < source.count; k++) {
      source.edge(k, edge);
      edge.offset += growth;
      piece.clip(edge);
    }
    fan(sink);
  }
}

function startPiece(left: number, top: number, right: number, bottom: number): boolean {
  box.x = left;
  box.y = top;
  box.width = right - left;
  box.height = bottom - top;
  piece.setRect(box);
  return right > left && bottom > top;
}

function fan(sink: TriangleSink): void {
  const { corners, count } = piece;
  for (let at = 3; at < 3 * count - 3; at += 3) {
    sink.corner(corners[0], corners[1], 1);
    sink.corner(corners[at], corners[at + 1], 1);
    sink.corner(corners[at + 3], corners[at + 4], 1);
  }
}
