import { Container, Matrix } from 'pixi.js';
import type { Overrides } from '../../adapter/index.js';
import type { Frame, Point, Rect, View } from '../../index.js';
import { transformOf } from './tree.js';

const everywhere = { contains: (): boolean => true };
const matrix = new Matrix();
const toParent = new Matrix();
const nowhere = { x: NaN, y: NaN };
const position = { x: 0, y: 0 };

/** Moves the world to show a view of a frame, across the renderer's screen. */
export function aim(world: Container, frame: Frame<unknown>, view: View<unknown>, screen: Rect): void {
  const { a, b, c, d, e, f } = view.transform;
  matrix.set(a, b, c, d, e, f).scale(screen.width / frame.width, screen.height / frame.height);
  world.setFromMatrix(matrix.prepend(transformOf(world.parent, toParent).invert()));
  // That allows for a pivot, but not for an origin.
  world.updateLocalTransform();
  world.x += matrix.tx - world.localTransform.tx;
  world.y += matrix.ty - world.localTransform.ty;
}

/** A pixi-viewport takes input only in what it showed on its last tick, which is one view's part of the world. */
export function widenHitArea(world: Container & { forceHitArea?: unknown }, overrides: Overrides): void {
  if ('forceHitArea' in world && !world.forceHitArea) overrides.set(world, 'hitArea', everywhere);
}

export function positionIn(world: Container, player: object): Readonly<Point> {
  if (!(player instanceof Container)) return player as Point;
  // A destroyed container throws when its position is read. The core has the last good one.
  return transformOf(player.parent, toParent, world).apply(player.destroyed ? nowhere : player, position);
}
