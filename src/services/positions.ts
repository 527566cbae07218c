import type { Frame, Frame3D, View, View3D } from '../frame/types.js';
import type { Point, Point3 } from '../geometry/types.js';
import { reject } from '../options/checks.js';

export type AnyView<Player = unknown> = View<Player> | View3D<Player>;
export type AnyFrame<Player = unknown> = Frame<Player> | Frame3D<Player>;

/** Something at its own `x` and `y` (and `z`, in 3D), or at its `position`. */
export type Positioned = Readonly<Point> | { readonly position: Readonly<Point> };

export const is3D = <Player>(view: AnyView<Player>): view is View3D<Player> => 'screenToRay' in view;

/** Copies out where a thing is, with z = 0 in 2D, and tells whether that is anywhere: not NaN or infinite. */
export function locate(thing: Positioned, hasDepth: boolean, name: string, out: Point3): boolean {
  const loose = thing as Partial<Point3 & { position: Point3 }> | undefined;
  const point = typeof loose?.x === 'number' ? loose : loose?.position;
  const z = hasDepth ? point?.z : 0;
  if (typeof point?.x !== 'number' || typeof point.y !== 'number' || typeof z !== 'number') {
    reject(name, `an object with ${hasDepth ? 'x, y and z' : 'x and y'}, or with such a position`, thing);
  }
  out.x = point.x;
  out.y = point.y;
  out.z = z;
  return Number.isFinite(out.x + out.y + out.z);
}
