import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Vector3 } from '../geometry/vector.js';
import { EasedValue } from '../projection/eased-value.js';
import { LOOK_AHEAD } from '../support/tuning.js';
import { PerTarget, type Target } from '../targets/target.js';

const vector = new Vector3();

/** How far one player's camera leads them along one axis of the world. */
class Axis {
  /** Inputs: how far the player pushed their dead zone in this update, and the seconds to look ahead. */
  push = 0;
  lookAhead = 0;
  readonly offset = new EasedValue();
  /** The whole lead, and how far the look-ahead changed it in this update. */
  lead = 0;
  swing = 0;
  private ahead = 0;
  private trail = 0;

  /** Each part is the exact solution for a player who moves steadily through the update, so any rate agrees. */
  advance(isCut: boolean, isNew: boolean, context: Context): void {
    const { seconds, screen, projection } = context;
    const { turning, steadying } = LOOK_AHEAD;
    if (isCut) this.ahead = this.trail = 0;
    this.swing = -this.ahead - this.trail;
    if (seconds > 0 && (this.lookAhead > 0 || this.ahead !== 0)) {
      const turned = -Math.expm1(-seconds / turning);
      const steadied = -Math.expm1(-seconds / steadying);
      // No view has room for more.
      const farthest = Math.max(screen.width, screen.height) / (2 * projection.pixelsPerUnit);
      const ahead = this.ahead * (1 - turned) + (this.push * this.lookAhead * turned) / seconds;
      const swing = Math.max(-farthest, Math.min(farthest, ahead)) - this.ahead;
      this.ahead += swing;
      this.trail = this.trail * (1 - steadied) - (swing * steadying * steadied) / seconds;
    }
    this.offset.unit = context.shortSide / projection.pixelsPerUnit;
    this.offset.advance(context, isNew);
    this.swing += this.ahead + this.trail;
    this.lead = this.offset.value + this.ahead + this.trail;
  }
}

class Follower {
  readonly x = new Axis();
  readonly y = new Axis();
  readonly z = new Axis();
  /** In pixels along the camera's axes: from the dead zone's middle to the point to aim at, and its change. */
  readonly lead = new Vector3();
  readonly leadStep = new Vector3();
  /** The part of that change which the game made, by an offset or a zoom, and which is not to be smoothed. */
  readonly animatedStep = new Vector3();
  isNew = true;

  advance({ follow, push, isCut, orientation }: ReadOnly<Target>, context: Context): void {
    const { x, y, z, lead, leadStep } = this;
    x.push = push.x;
    y.push = push.y;
    z.push = push.z;
    x.lookAhead = follow.lookAhead.x;
    y.lookAhead = follow.lookAhead.y;
    z.lookAhead = follow.lookAhead.z;
    x.offset.target = follow.offset.x;
    y.offset.target = follow.offset.y;
    z.offset.target = follow.offset.z;
    x.advance(isCut, isCut && this.isNew, context);
    y.advance(isCut, isCut && this.isNew, context);
    z.advance(isCut, isCut && this.isNew, context);
    this.isNew = false;
    vector.x = x.lead;
    vector.y = y.lead;
    vector.z = z.lead;
    context.projection.projectFor(orientation, vector);
    leadStep.difference(vector, isCut ? vector : lead);
    lead.copy(vector);
    vector.x = x.swing;
    vector.y = y.swing;
    vector.z = z.swing;
    context.projection.projectFor(orientation, vector);
    this.animatedStep.difference(leadStep, vector);
  }
}

/** The dead zone, look-ahead and offset of the `follow` option. */
export class Follow implements Behaviour {
  private readonly followers = new PerTarget(() => new Follower());
  /** Once used, it stays on, so that an offset that is taken away eases out. */
  private isActive = false;

  begin({ players }: ReadOnly<Targets>, _plan: ReadOnly<Plan>, context: Context): boolean {
    this.isActive ||= context.settings.camera.follow !== undefined;
    for (let k = 0; k < players.length && this.isActive; k++)
      this.followers.of(players[k]).advance(players[k], context);
    return this.isActive;
  }

  frame(goal: Goal, _plan: ReadOnly<Plan>, { projection }: Context): void {
    const { members, lead } = goal;
    for (let m = 0; m < members.count; m++) {
      const { target, cameraStep } = members.items[m];
      const follower = this.followers.of(target);
      vector.copy(target.toDeadZone);
      projection.projectFor(target.orientation, vector);
      lead.x += (vector.x + follower.lead.x) / members.count;
      lead.y += (vector.y + follower.lead.y) / members.count;
      lead.z += (vector.z + follower.lead.z) / members.count;
      cameraStep.add(follower.leadStep);
      goal.animatedStep.add(follower.animatedStep);
    }
    goal.animatedStep.divide(members.count);
    goal.measureSteps();
  }
}
