// How a camera that looks along the ground, from behind a player whose heading it has, frames the way ahead.
import type { Vector3 } from '../geometry/vector.js';
import type { ReadOnly } from '../support/read-only.js';
import { CHASE } from '../support/tuning.js';
import type { Framing, PlacedFraming, Update } from './projection.js';
import type { Rig } from './rig.js';

/** Aims level with the rearmost member, so that the others are all up the road. */
export function aimAtRearmost({ members, aim }: Framing, rig: Rig): void {
  const { isSteered, tilt } = members[0].target.orientation;
  if (!isSteered || members.length === 1) return;
  const down = -Math.sin(rig.pitch.value + tilt.value);
  const forward = Math.cos(rig.pitch.value + tilt.value);
  let behind = 0;
  for (const { target } of members) {
    const point: ReadOnly<Vector3> = target.point;
    behind = Math.min(behind, (point.y - aim.y) * down + (point.z - aim.z) * forward);
  }
  // A camera that looks straight down has no rearmost.
  aim.y += behind * forward * down;
  aim.z += behind * forward * forward;
}

/** Gives a view its members' field of view. A small one shrinks its picture and lowers it, to keep the horizon in. */
export function fitLens({ screen }: Update, camera: PlacedFraming, shared: Rig): void {
  const { members, viewport, weight, isCells, leader } = camera;
  let logSize = 0;
  let horizon = 0;
  let chase = 0;
  for (const { target } of members) {
    const { rig = shared, isSteered } = target.orientation;
    const height = rig.focalLength * Math.tan(Math.max(0, rig.pitch.value));
    // It matters less as the horizon leaves even a whole screen.
    const part = isSteered ? Math.max(0, Math.min(1, 2 - (2 * height) / screen.height)) / members.length : 0;
    logSize += Math.log(rig.focalLength / shared.focalLength) / members.length;
    horizon += part * height;
    chase += part;
  }
  // An inset shows the whole field of view already.
  const share = isCells ? weight : (viewport.width * viewport.height) / (screen.width * screen.height);
  const room = isCells ? leader.clearance : viewport.height / 2;
  const shrinking = camera.magnification === 1 ? share ** (chase * CHASE.shrinking) : 0;
  camera.magnification *= Math.exp(logSize) * (shrinking || 1);
  const lost = Math.min(1, 2 - (4 * room) / screen.height);
  camera.centre.y += lost * Math.min(CHASE.horizon * horizon * shrinking, CHASE.room * room);
}
