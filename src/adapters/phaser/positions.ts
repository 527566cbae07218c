import type { Point } from '../../index.js';
import { floorsSprites } from './cameras.js';
import type { Camera, Thing } from './types.js';

/** Makes a function that tells where in the world a camera is to follow a player. */
export function trackPositions(camera: Camera): (player: object) => Readonly<Point> {
  const floors = floorsSprites(camera);
  const lastPositions = new WeakMap<object, Point>();
  return (player) => {
    if (!('willRender' in player)) return player as Point;
    const thing = player as Thing;
    let position = lastPositions.get(thing);
    if (!position) lastPositions.set(thing, (position = { x: NaN, y: NaN }));
    // Once destroyed, it has lost its container or its body.
    if (!thing.scene) return position;
    const matrix = thing.parentContainer && thing.getWorldTransformMatrix!();
    const x = matrix ? matrix.tx : thing.x!;
    const y = matrix ? matrix.ty : thing.y!;
    // A camera that glided after a sprite that steps would make it flicker.
    const steps = floors && camera.roundPixels;
    position.x = steps ? Math.floor(x) : x;
    position.y = steps ? Math.floor(y) : y;
    return position;
  };
}
