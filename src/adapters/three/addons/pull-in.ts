import { type Intersection, type Object3D, Raycaster } from 'three';
import { isObject, notNegative, reject, shape } from '../../../adapter/index.js';
import type { Point3 } from '../../../index.js';

export interface PullInOptions {
  /**
   * World units by which the camera stops short of a wall, so that its near plane does not cut into it.
   * @default 0.3
   */
  margin?: number;
}

/**
 * Makes a `rig.pullIn` hook that keeps the camera in front of some meshes, and of all the meshes inside them, visible
 * or not. The list is read on each update, so the game may change it. A view's own players never block it.
 */
export function pullInBefore(
  meshes: readonly Object3D[],
  options: PullInOptions = {},
): (target: Readonly<Point3>, camera: Readonly<Point3>, players: readonly unknown[]) => number {
  if (!Array.isArray(meshes)) reject('meshes', 'an array', meshes);
  for (const [index, mesh] of meshes.entries())
    if (!isObject(mesh) || !mesh.isObject3D) reject(`meshes[${index}]`, 'an Object3D', mesh);
  shape({ margin: notNegative })(options, 'options');
  const { margin = 0.3 } = options;
  const raycaster = new Raycaster();
  const hits: Intersection[] = [];

  function cast(
    object: Object3D & { isMesh?: boolean; isLineSegments2?: boolean },
    players: readonly unknown[],
  ) {
    if (players.includes(object)) return;
    // Sprites, points and lines are no walls, and some cannot be hit without a camera.
    if (object.isMesh && !object.isLineSegments2) object.raycast(raycaster, hits);
    for (const child of object.children) cast(child, players);
  }

  return (target, camera, players) => {
    const { origin, direction } = raycaster.ray;
    const length = direction.copy(camera).sub(origin.copy(target)).length();
    if (length === 0) return 1;
    direction.divideScalar(length);
    raycaster.far = length + margin;
    for (const mesh of meshes) {
      // The renderer has not yet seen this frame's moves.
      mesh.updateWorldMatrix(true, true);
      cast(mesh, players);
    }
    const nearest = hits.splice(0).reduce((least, { distance }) => Math.min(least, distance), Infinity);
    return Math.max(0, Math.min(1, (nearest - margin) / length));
  };
}
