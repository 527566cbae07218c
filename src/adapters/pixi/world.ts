import { Container, Matrix } from 'pixi.js';
import type { Point, View } from '../../index.js';

const matrix = new Matrix();
const toParent = new Matrix();
const position = { x: 0, y: 0 };

/** Moves the world to show a view. The scales are the renderer's units for a screen unit. */
export function aim(world: Container, { transform }: View<unknown>, scaleX: number, scaleY: number): void {
  const { a, b, c, d, e, f } = transform;
  matrix.set(a, b, c, d, e, f).scale(scaleX, scaleY);
  if (world.parent) matrix.prepend(world.parent.getGlobalTransform(toParent, false).invert());
  world.setFromMatrix(matrix);
}

export function positionIn(world: Container, player: object): Readonly<Point> {
  if (!(player instanceof Container)) return player as Point;
  // A destroyed container throws when its position is read. The core has the last good one.
  position.x = player.destroyed ? NaN : player.x;
  position.y = player.destroyed ? NaN : player.y;
  for (let parent = player.parent; parent && parent !== world; parent = parent.parent) {
    parent.updateLocalTransform();
    parent.localTransform.apply(position, position);
  }
  return position;
}

/** What the stage draws up to and with the world, and what after it. Nothing if the world is not on the stage. */
export function partStage(stage: Container, world: Container): [Container[], Container[]] | undefined {
  const under = [world];
  const over = [];
  for (let inner = world; inner !== stage; inner = inner.parent) {
    if (!inner.parent) return undefined;
    if (inner.parent.sortableChildren) inner.parent.sortChildren();
    const { children } = inner.parent;
    const index = children.indexOf(inner);
    under.push(...children.slice(0, index));
    over.push(...children.slice(index + 1));
  }
  return [under, over];
}
