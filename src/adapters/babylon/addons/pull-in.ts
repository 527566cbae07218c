import { Ray } from '@babylonjs/core/Culling/ray.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Node } from '@babylonjs/core/node.js';
import { notNegative, reject, shape } from '../../../adapter/index.js';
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
  meshes: readonly Node[],
  options: PullInOptions = {},
): (target: Readonly<Point3>, camera: Readonly<Point3>, players: readonly unknown[]) => number {
  if (!Array.isArray(meshes)) reject('meshes', 'an array', meshes);
  for (const [index, mesh] of meshes.entries())
    if (!mesh?.getChildren) reject(`meshes[${index}]`, 'a mesh or another node', mesh);
  shape({ margin: notNegative })(options, 'options');
  const { margin = 0.3 } = options;
  const ray = new Ray(new Vector3(), new Vector3());

  /** The distance to the nearest mesh in a node. */
  function cast(node: Node, players: readonly unknown[]): number {
    if (players.includes(node) || node.isDisposed() || !node.isEnabled(false)) return Infinity;
    // Unforced, Babylon would give the matrix of the last pass that it drew.
    node.computeWorldMatrix(true);
    // Lines are no walls.
    const isWall = 'subMeshes' in node && !node.getClassName().includes('Line');
    const hit = isWall ? ray.intersectsMesh(node as AbstractMesh) : undefined;
    return castAll(node.getChildren(), players, hit?.hit ? hit.distance : Infinity);
  }
  const castAll = (nodes: readonly Node[], players: readonly unknown[], nearest = Infinity): number =>
    nodes.reduce((least, node) => Math.min(least, cast(node, players)), nearest);

  return (target, camera, players) => {
    ray.origin.set(target.x, target.y, target.z);
    const length = ray.direction.set(camera.x, camera.y, camera.z).subtractInPlace(ray.origin).length();
    if (length === 0) return 1;
    ray.direction.normalize();
    ray.length = length + margin;
    return Math.max(0, Math.min(1, (castAll(meshes, players) - margin) / length));
  };
}
