import { RADIANS, type Vector3 } from '../geometry/vector.js';
import { isObject, reject } from '../support/checks.js';
import type { OwnCamera } from '../options/types-3d.js';
import type { ReadOnly } from '../support/read-only.js';
import { OWN_CAMERA_MARGIN } from '../support/tuning.js';
import type { LiveView3D } from '../views/view-3d.js';
import type { Update } from './projection.js';

export function checkOwnCamera(own: unknown): void {
  if (own && !(isObject(own) && isObject(own.position) && isObject(own.quaternion)))
    reject("ownCamera's result", 'an object with a position and a quaternion', own);
}

/**
 * Takes a view's camera from the game's. The view shows the game's vertical field of view, unless it is so wide
 * that this would stretch its sides: then it shows only a little more across than a whole screen would, and of
 * the game's picture the band that has its player in it.
 */
export function adoptCamera(
  { screen }: Update,
  view: LiveView3D,
  own: OwnCamera,
  player: ReadOnly<Vector3>,
  leftHanded = false,
): void {
  const { camera, box } = view;
  const { position, quaternion, fov = 60, worldHeight } = own;
  const { x, y, z, w } = quaternion;
  camera.position.set(position.x, position.y, position.z);
  camera.right.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
  camera.up.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
  const ahead = leftHanded ? 1 : -1;
  camera.forward.set(
    ahead * 2 * (x * z + y * w),
    ahead * 2 * (y * z - x * w),
    ahead * (1 - 2 * (x * x + y * y)),
  );
  camera.distance = 0;
  camera.projection = worldHeight === undefined ? 'perspective' : 'orthographic';
  const widestAspect = 1.25 * Math.max(16 / 9, screen.width / screen.height);
  const whole = worldHeight ?? 2 * Math.tan((fov * RADIANS) / 2);
  const crop = Math.min(1, (box.height * widestAspect + 1e-9) / (box.width + 1e-9));

  const { up, forward } = camera;
  const { groundNormal } = view;
  const dx = player.x - position.x;
  const dy = player.y - position.y;
  const dz = player.z - position.z;
  const depth = worldHeight === undefined ? dx * forward.x + dy * forward.y + dz * forward.z : 1;
  const above = (dx * up.x + dy * up.y + dz * up.z) / Math.max(1e-9, (depth * whole) / 2);
  const steepness =
    Math.abs(dx * groundNormal.x + dy * groundNormal.y + dz * groundNormal.z) /
    Math.sqrt(dx * dx + dy * dy + dz * dz + 1e-9);
  // Not for one whom the whole screen wouldn't show either, nor in first person, where they are under the camera.
  const weight = Math.max(0, Math.min(1, 3 - 2 * Math.abs(above), 9.5 - 10 * steepness));
  const beyond = Math.max(0, Math.min(1 - crop, Math.abs(above) - OWN_CAMERA_MARGIN * crop));
  camera.scale = Math.max(box.height, 1e-3) / (whole * Math.max(crop, 1e-6));
  view.axis.x = box.x + box.width / 2;
  view.axis.y = box.y + (box.height + Math.sign(above) * weight * beyond * whole * camera.scale) / 2;
}
