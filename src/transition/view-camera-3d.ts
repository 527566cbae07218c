import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import { Vector3 } from '../geometry/vector.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import { DEPTH_RANGE, NEAREST_DEPTH, PARALLAX } from '../support/tuning.js';
import { aimStep, ViewCamera } from './view-camera.js';

/** A camera in a world with depth, where the point that it aims at moves apart from where the picture lies. */
export class ViewCamera3D extends ViewCamera {
  /** How far a spring arm has moved its aim. */
  readonly pull = new Vector3();
  /** The point that it aims at, from the mean of its goal's members. */
  private readonly aimX = this.pose.addTrack();
  private readonly aimY = this.pose.addTrack();
  private readonly aimZ = this.pose.addTrack();

  override copy(other: ViewCamera3D): void {
    super.copy(other);
    this.pull.copy(other.pull);
  }

  override rebase(goal: ReadOnly<Goal>): void {
    // First back to the old mean.
    aimStep.x = -this.aimX.value - this.pull.x;
    aimStep.y = -this.aimY.value - this.pull.y;
    aimStep.z = -this.aimZ.value - this.pull.z;
    this.moveAim();
    super.rebase(goal);
  }

  override chase(context: Context, goal: ReadOnly<Goal>, plan: ReadOnly<Plan>): void {
    const { members, aimX, aimY, aimZ } = this;
    aimX.goal = goal.aim.x - goal.mean.x;
    aimY.goal = goal.aim.y - goal.mean.y;
    aimZ.goal = goal.aim.z - goal.mean.z;
    // Under perspective, members who are nearer than the aim move more.
    let nearest = 0;
    for (const member of members) nearest += member.fromAim.z / members.length;
    const depth = Math.max(
      1 - DEPTH_RANGE.together,
      1 + (Math.min(0, nearest) * context.projection.foreshortening) / goal.dolly,
    );
    aimX.weight = aimY.weight = aimZ.weight = (PARALLAX * goal.scale) / depth ** 2;
    super.chase(context, goal, plan);
  }

  protected override moveAim(): void {
    super.moveAim();
    this.aimX.value += aimStep.x;
    this.aimY.value += aimStep.y;
    this.aimZ.value += aimStep.z;
  }

  override applyPose(goal: ReadOnly<Goal>): void {
    super.applyPose(goal);
    this.arm = 1;
    this.pull.clear();
    this.shift.x += (this.aimX.value * this.magnification) / this.dolly;
    this.shift.y += (this.aimY.value * this.magnification) / this.dolly;
    for (const { fromAim } of this.members) {
      fromAim.x -= this.aimX.value;
      fromAim.y -= this.aimY.value;
      fromAim.z -= this.aimZ.value;
    }
  }

  /** Members have to be well in front of it too. */
  override placeMembers(context: Context): boolean {
    const { distance } = this;
    let fits = super.placeMembers(context);
    for (const { fromAim } of this.members)
      fits &&= distance + fromAim.z * context.projection.depthScale >= NEAREST_DEPTH * distance;
    return fits;
  }
}
