import type { ReadOnly } from '../support/read-only.js';
import { Convex, HalfPlane } from './convex.js';
import type { Point, Rect } from './types.js';

const plane = new HalfPlane();
const CORNER_STEPS = 6;

/** How far a shape reaches along the normal of `plane`. */
function reach({ corners, count }: ReadOnly<Convex>): number {
  let most = -Infinity;
  for (let k = 0; k < count; k++)
    most = Math.max(most, plane.x * corners[3 * k] + plane.y * corners[3 * k + 1]);
  return most;
}

/** Scales a shape about the origin, and then moves it. */
export function transform(shape: Convex, scale: number, x: number, y: number): void {
  const { corners } = shape;
  for (let k = 0; k < 3 * shape.count; k += 3) {
    corners[k] = corners[k] * scale + x;
    corners[k + 1] = corners[k + 1] * scale + y;
  }
}

/** Cuts `out` down to a convex shape that holds all the others, with only their edges' directions, and the corners of `extra`. */
export function wrap(out: Convex, shapes: readonly ReadOnly<Convex>[], extra?: Convex): void {
  for (const shape of shapes) {
    for (let k = 0; k < shape.count; k++) {
      shape.edge(k, plane);
      for (const other of shapes) plane.offset = Math.max(plane.offset, reach(other));
      if (extra) plane.offset = Math.max(plane.offset, reach(extra));
      out.clip(plane);
    }
  }
}

/** Cuts `out` down to the Minkowski blend of two shapes: `part` of the first, and the rest of the second. */
export function blend(out: Convex, first: Convex, second: Convex, part: number): void {
  for (const shape of [first, second]) {
    for (let k = 0; k < shape.count; k++) {
      shape.edge(k, plane);
      plane.offset = part * reach(first) + (1 - part) * reach(second) + 1e-7;
      out.clip(plane);
    }
  }
}

/** By how much a shape round the origin would have to be scaled for its edge to pass through a point. */
export function gauge(shape: Convex, { x, y }: Readonly<Point>): number {
  let most = 0;
  for (let k = 0; k < shape.count; k++) {
    shape.edge(k, plane);
    if (plane.offset > 0) most = Math.max(most, (plane.x * x + plane.y * y) / plane.offset);
  }
  return most;
}

export function setRoundedRect(
  out: Convex,
  rect: Readonly<Rect>,
  style: { readonly cornerRadius: number },
): void {
  // Just short of a half, so that no two corners coincide.
  const radius = Math.min(style.cornerRadius, 0.499 * rect.width, 0.499 * rect.height);
  if (radius <= 0) return out.setRect(rect);
  out.resize(4 * (CORNER_STEPS + 1));
  for (let corner = 0, at = 0; corner < 4; corner++) {
    const x = corner === 1 || corner === 2 ? rect.x + rect.width - radius : rect.x + radius;
    const y = corner >= 2 ? rect.y + rect.height - radius : rect.y + radius;
    for (let step = 0; step <= CORNER_STEPS; step++, at += 3) {
      const angle = (Math.PI / 2) * (corner + step / CORNER_STEPS);
      out.corners[at] = x - radius * Math.cos(angle);
      out.corners[at + 1] = y - radius * Math.sin(angle);
    }
  }
}
