import * as THREE from 'three';
import { painted } from './props.js';

/** From the faintest up. A prop passes through them as it nears a line of sight, so that it doesn't pop. */
const ghosts = [0.25, 0.45, 0.65, 0.85].map((opacity) =>
  Object.assign(painted.clone(), { transparent: true, opacity }),
);
const fadeDistance = 0.6;

const sight = new THREE.Line3();
const bounds = new THREE.Sphere();
const nearest = new THREE.Vector3();

/** Fades the props that would hide a player from this camera. */
export function seeThrough(
  props: THREE.Mesh[],
  camera: THREE.Camera,
  players: readonly THREE.Object3D[],
): void {
  for (const prop of props) {
    if (!prop.geometry.boundingSphere) prop.geometry.computeBoundingSphere();
    bounds.copy(prop.geometry.boundingSphere!).applyMatrix4(prop.matrixWorld);
    let gap = Infinity;
    for (const player of players) {
      sight.set(player.position, camera.position);
      const isInFront = sight.closestPointToPointParameter(bounds.center, false) > 0.05;
      sight.closestPointToPoint(bounds.center, true, nearest);
      if (isInFront) gap = Math.min(gap, nearest.distanceTo(bounds.center) - 0.75 * bounds.radius);
    }
    prop.material = ghosts[Math.floor((ghosts.length * Math.max(gap, 0)) / fadeDistance)] ?? painted;
  }
}
