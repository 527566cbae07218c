import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { toArray, Vector3 } from '../geometry/vector.js';
import { EasedValue } from '../projection/eased-value.js';
import { LARGE_OFFSET, LOOK_AHEAD } from '../support/tuning.js';
import { PerTarget, type Target } from '../targets/target.js';

const vector = new Vector3();
/** By axis: the seconds to look ahead; the offset, and then the whole lead; the player's shove, and then the look-ahead's. */
const lookAheads = new Float64Array(3);
const leads = new Float64Array(3);
const pushes = new Float64Array(3);

/** How far one player's camera leads them along one axis of the world. */
class Axis {
  readonly offset = new EasedValue();
  private ahead = 0;
  private trail = 0;

  constructor(private readonly index: number) {}

  /** Each part is the exact solution for a player who moves steadily through the update, so any rate agrees. */
  advance(context: Context, isCut: boolean, isNew: boolean): void {
    const { seconds, screen, projection } = context;
    const { index, offset } = this;
    if (isCut) this.ahead = this.trail = 0;
    const before = this.ahead + this.trail;
    if (seconds > 0 && (lookAheads[index] > 0 || before !== 0)) {
      const turned = -Math.expm1(-seconds / LOOK_AHEAD.turning);
      const steadied = -Math.expm1(-seconds / LOOK_AHEAD.steadying);
      // No view has room for more.
      const farthest = Math.max(screen.width, screen.height) / (2 * projection.pixelsPerUnit);
      const ahead = this.ahead * (1 - turned) + (pushes[index] * lookAheads[index] * turned) / seconds;
      const swing = Math.max(-farthest, Math.min(farthest, ahead)) - this.ahead;
      this.ahead += swing;
      this.trail = this.trail * (1 - steadied) - (swing * LOOK_AHEAD.steadying * steadied) / seconds;
    }
    offset.target = leads[index];
    offset.unit = (LARGE_OFFSET * context.shortSide) / projection.pixelsPerUnit;
    offset.advance(context, isNew);
    leads[index] = offset.value + this.ahead + this.trail;
    pushes[index] = this.ahead + this.trail - before;
  }
}

class Follower {
  private readonly axes = [0, 1, 2].map((index) => new Axis(index));
  private isNew = true;
  /** In pixels along the camera's axes: from the dead zone's middle to the point to aim at, and its change. */
  readonly lead = new Vector3();
  readonly leadStep = new Vector3();
  /** The part of that change which the game made, by an offset or a zoom, and which is not to be smoothed. */
  readonly animatedStep = new Vector3();

  advance(
    context: Context,
    { lookAhead, offset, oneWay, shove, isCut, orientation }: ReadOnly<Target>,
  ): void {
    const { lead, leadStep } = this;
    toArray(shove, pushes);
    toArray(lookAhead, lookAheads);
    toArray(oneWay, leads);
    // A look-ahead falls back when its player stops.
    for (let k = 0; k < 3; k++) if (leads[k] !== 0) lookAheads[k] = 0;
    toArray(offset, leads);
    for (let k = 0; k < 3; k++) this.axes[k].advance(context, isCut, isCut && this.isNew);
    this.isNew = false;
    vector.fromArray(leads);
    context.projection.project(orientation, vector);
    leadStep.difference(vector, isCut ? vector : lead);
    lead.copy(vector);
    vector.fromArray(pushes);
    context.projection.project(orientation, vector);
    this.animatedStep.difference(leadStep, vector);
  }
}

/** The dead zone, look-ahead and offset of the `follow` option. */
export class Follow implements Behaviour {
  private readonly followers = new PerTarget(() => new Follower());
  /** Once used, it stays on, so that an offset that is taken away eases out. */
  private isActive = false;

  begin(context: Context, { players }: ReadOnly<Targets>): boolean {
    this.isActive ||= context.settings.follow !== undefined;
    for (let k = 0; k < players.length && this.isActive; k++)
      this.followers.of(players[k]).advance(context, players[k]);
    return this.isActive;
  }

  frame(_context: Context, goal: Goal): void {
    const { members, lead } = goal;
    for (const { target, cameraStep } of members) {
      const follower = this.followers.of(target);
      lead.add(target.deadZoneOffset);
      lead.add(follower.lead);
      cameraStep.add(follower.leadStep);
      goal.animatedStep.add(follower.animatedStep);
    }
    lead.divide(members.length);
    goal.animatedStep.divide(members.length);
    goal.measureSteps();
  }
}
