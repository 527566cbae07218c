import { RADIANS } from '../geometry/vector.js';
import type { OwnCamera } from '../options/types.js';
import type { Stage } from '../stage.js';
import type { RigView } from './rig-view.js';

/**
 * Takes a view's camera from the game's. The view shows the game's vertical field of view, unless it is so wide
 * that this would stretch its sides: then it shows only a little more across than a whole screen would.
 */
export function adoptCamera(view: RigView, own: OwnCamera, { screen }: Stage, leftHanded = false): void {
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
  camera.projection = worldHeight === undefined ? 'perspective' : 'orthographic';
  const widestAspect = 1.25 * Math.max(16 / 9, screen.width / screen.height);
  camera.scale =
    Math.max(box.height, box.width / widestAspect, 1e-3) / (worldHeight ?? 2 * Math.tan((fov * RADIANS) / 2));
  view.axis.x = box.x + box.width / 2;
  view.axis.y = box.y + box.height / 2;
}
