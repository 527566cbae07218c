import type { Point } from '../../index.js';
import { floorsSprites } from './cameras.js';
import type { Camera, Thing } from './types.js';

/** Makes a function that tells where in the world a camera is to follow a player. */
export function trackPositions(camera: Camera): (player: object) => Readonly<Point> {
  const floors = floorsSprites(camera);
  const lastPositions = new WeakMap<object, Point>();
  return (player) => {
    const thing = player as Required<Thing>;
    if (!thing.willRender) return thing;
    // Once destroyed, it has lost its container or its body.
    if (thing.scene) {
      const matrix = thing.parentContainer && thing.getWorldTransformMatrix();
      const x = matrix ? matrix.e : thing.x;
      const y = matrix ? matrix.f : thing.y;
      // A camera that glided after a sprite that steps would make it flicker.
      lastPositions.set(
        thing,
        floors && camera.roundPixels ? { x: Math.floor(x), y: Math.floor(y) } : { x, y },
      );
    }
    return lastPositions.get(thing) ?? { x: NaN, y: NaN };
  };
}
