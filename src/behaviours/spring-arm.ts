import type { Context } from '../context/context.js';
import { Vector3 } from '../geometry/vector.js';
import type { Projection3D } from '../projection/projection-3d.js';
import { ARM_SPEED, NEAREST_DEPTH } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';
import type { ViewCamera3D } from '../transition/view-camera-3d.js';
import type { Behaviour } from './behaviour.js';

/** From the point that the camera aims at to the arm's pivot, in pixels. */
const toPivot = new Vector3();

/**
 * The `rig.pullIn` option: brings a camera in along its arm, at once, and eases it back out. It has the last word on
 * where a camera is, so no offset, lag or slide can take one through a wall.
 */
export class SpringArm implements Behaviour {
  /** The part of its length that each player's arm had. */
  private readonly history = new PerTarget(() => ({ arm: 1 }));

  constructor(private readonly projection: Projection3D) {}

  begin(): boolean {
    return !!this.projection.arm.hook && this.projection.foreshortening > 0;
  }

  finish(context: Context, camera: ViewCamera3D): void {
    const { projection } = this;
    const { arm, depthScale } = projection;
    const { members, leader, goal, shift, pull } = camera;
    const { target } = leader;
    if (!goal || !target.isPlayer || target.orientation.ownCamera) return;
    arm.eye.copy(leader.fromAim);
    arm.eye.z += camera.dolly / depthScale;
    projection.locate(target, arm.eye);
    this.ease(context, camera);
    arm.cast(members);
    camera.arm = arm.clear;
    toPivot.difference(arm.pivot, target.world);
    projection.project(target.orientation, toPivot);
    toPivot.add(leader.fromAim);
    // Rather than pass one of its players, it comes in toward them.
    for (let k = 0; k < members.length && camera.arm < 1; k++) {
      const { fromAim } = members[k];
      const depth = camera.distance + (fromAim.z - (1 - camera.arm) * toPivot.z) * depthScale;
      if (depth >= NEAREST_DEPTH * camera.distance) continue;
      toPivot.copy(fromAim);
      arm.shorten(members[k].target.world, arm.eye);
      camera.arm = arm.clear;
    }
    pull.x = (1 - camera.arm) * toPivot.x;
    pull.y = (1 - camera.arm) * toPivot.y;
    pull.z = (1 - camera.arm) * toPivot.z;
    for (const member of members) {
      const { fromAim } = member;
      fromAim.difference(fromAim, pull);
      this.history.of(member.target).arm = camera.arm;
    }
    // A party that no longer fits is about to split. Until then, a wider lens shows them all.
    const { x, y } = shift;
    for (let k = 0; k < 500 && camera.arm < 1 && !camera.correct(context); k++) {
      camera.magnification *= 0.98;
      shift.x = x;
      shift.y = y;
    }
  }

  /** Sets the most that the arm may be. Cameras that are merging come to the length of the shortest, so that they meet. */
  private ease({ seconds }: Context, camera: ViewCamera3D): void {
    const { leader, goal } = camera;
    const before = leader.target.isCut ? 1 : this.history.of(leader.target).arm;
    let wanted = before + ARM_SPEED.out * Math.min(1, ARM_SPEED.ending + 1 - before) * seconds;
    for (let k = 0; goal && k < goal.members.length && goal.members.length > camera.members.length; k++)
      wanted = Math.min(wanted, this.history.of(goal.members[k].target).arm + ARM_SPEED.out * seconds);
    this.projection.arm.clear = Math.min(1, Math.max(wanted, before - ARM_SPEED.in * seconds));
  }
}
