import type { Frame, Frame3D, ScreenView, View, View3D } from '../views/types.js';
import type { Point, Point3 } from '../geometry/types.js';
import { isObject, reject } from '../support/checks.js';

export type AnyView<Player = unknown> = View<Player> | View3D<Player>;
export type AnyFrame<Player = unknown> = Frame<Player> | Frame3D<Player>;

/** Something at its own `x` and `y` (and `z`, in 3D), or at its `position`. */
export type Positioned = Readonly<Point> | { readonly position: Readonly<Point> };

export const is3D = <Player>(view: AnyView<Player>): view is View3D<Player> => 'screenToRay' in view;

/** While every view is a moving overlay, a backdrop fills the screen under them, with the players and picture of one. */
export const haveSamePlayers = (a: ScreenView<unknown>, b: ScreenView<unknown> | undefined): boolean =>
  a === b || (a.players.length > 0 && a.players[0] === b?.players[0]);

/** A player's largest view: the backdrop if it shows them, or else their own. */
export function fullViewOf<Player>({ views }: AnyFrame<Player>, player: Player): AnyView<Player> | undefined {
  for (const view of views) if (view.players.includes(player)) return view;
  return undefined;
}

/** A camera of the game's own may not show its player at all. */
export const isFirstPerson = (view: AnyView): boolean => is3D(view) && view.camera.own;

/** Copies out where a thing is, with z = 0 in 2D, and tells whether that is anywhere: not NaN or infinite. */
export function locate(thing: Positioned, hasDepth: boolean, name: string, out: Point3): boolean {
  const point = (isObject(thing) && !('x' in thing) ? thing.position : thing) as Point3;
  if (
    !point ||
    typeof point.x !== 'number' ||
    typeof point.y !== 'number' ||
    (hasDepth && typeof point.z !== 'number')
  ) {
    reject(name, `an object with ${hasDepth ? 'x, y and z' : 'x and y'}, or with such a position`, thing);
  }
  out.x = point.x;
  out.y = point.y;
  out.z = hasDepth ? point.z : 0;
  return Number.isFinite(out.x + out.y + out.z);
}

/** As `locate`, but a player is where the split screen last read them, through `positionOf` if it has one. */
export function locateIn(frame: AnyFrame, thing: unknown, name: string, out: Point3): boolean {
  const known = frame.positionOf(thing);
  // One who has left keeps their view for a moment, but is nowhere.
  if (!known) return !frame.viewOf(thing) && locate(thing as Positioned, is3D(frame.views[0]), name, out);
  out.x = known.x;
  out.y = known.y;
  out.z = known.z;
  return true;
}

export function checkFrame(frame: { readonly views: unknown } | undefined): void {
  if (!frame?.views) reject('frame', 'the frame that update or render returns', frame);
}
