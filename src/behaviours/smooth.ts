import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { toArray, Vector, Vector3 } from '../geometry/vector.js';
import { PerTarget } from '../targets/target.js';
import { applyLead } from './keep-in-view.js';

const step = new Vector3();
const applied = new Vector3();
/** By axis of the world: the smoothing time, the lag, and the camera's move and then the lag's change. */
const times = new Float64Array(3);
const lags = new Float64Array(3);
const moves = new Float64Array(3);

class History {
  /** From the members' mean to the aim, before smoothing, and the centre at the time. */
  readonly aim = new Vector3();
  readonly centre = new Vector();
  /** How far the camera trails, in world units, and in pixels as much of that as it had room for. */
  readonly lags = new Float64Array(3);
  readonly applied = new Vector3();
}

const NO_HISTORY = new History();

/**
 * Works out how far a goal moved by its own players' doing, and trails that by `follow.smoothing`. It comes after the
 * bounds, so that a smoothed camera eases to a stop at a wall.
 */
export class Smooth implements Behaviour {
  private readonly history = new PerTarget(() => new History());
  private hasFollowed = false;

  begin({ settings }: Context, { things }: ReadOnly<Targets>): boolean {
    this.hasFollowed ||= settings.follow !== undefined;
    return this.hasFollowed || !!settings.bounds || things.length > 0;
  }

  frame(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { aim, mean, centre, wallShift, leader } = goal;
    const history = this.history.of(leader.target);
    if (!goal.group.isNew && !plan.hasJumped && !leader.target.isCut) {
      // A wall, or the edge of the view, may have held the camera back, or dragged it on.
      step.difference(aim, mean);
      step.difference(step, history.aim);
      step.add(goal.travel);
      if (wallShift.x !== 0) step.x -= (centre.x - history.centre.x) / goal.scale;
      if (wallShift.y !== 0) step.y -= (centre.y - history.centre.y) / goal.scale;
      goal.setOwnStep(step);
    }
    history.aim.difference(aim, mean);
    history.centre.copy(centre);
    if (this.hasFollowed) this.trail(context, goal, plan);
  }

  private trail(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { aim, members, ownStep, lead, leader } = goal;
    const { orientation } = leader.target;
    this.load(goal);
    lead.difference(goal.meanStep, goal.animatedStep);
    step.difference(ownStep, goal.animatedStep);
    step.limitTo(lead);
    context.projection.unproject(orientation, step);
    toArray(step, moves);
    advanceLags(context);
    lead.fromArray(lags);
    context.projection.project(orientation, lead);
    step.copy(aim);
    applyLead(context, goal, plan);
    step.difference(aim, step);
    for (const { target } of members) {
      const history = this.history.of(target);
      for (let axis = 0; axis < 3; axis++) history.lags[axis] = lags[axis];
      history.applied.copy(step);
    }
    // More or less room for the lag is not the players' doing.
    applied.difference(step, applied);
    step.fromArray(moves);
    context.projection.project(orientation, step);
    applied.limitTo(step);
    ownStep.add(applied);
  }

  /** Sets `times` to the members' mean, and takes the shortest of their lags: a longer one is not everybody's doing. */
  private load({ members }: Goal): void {
    step.clear();
    let shortest = Infinity;
    for (const { target } of members) {
      const history = target.isCut ? NO_HISTORY : this.history.of(target);
      const length = Math.abs(history.lags[0]) + Math.abs(history.lags[1]) + Math.abs(history.lags[2]);
      step.add(target.smoothing);
      if (length >= shortest) continue;
      shortest = length;
      applied.copy(history.applied);
      for (let axis = 0; axis < 3; axis++) lags[axis] = history.lags[axis];
    }
    step.divide(members.length);
    toArray(step, times);
  }
}

/** The exact solution for a steady move, so that any frame rate agrees. */
function advanceLags({ projection, seconds, screen }: Context): void {
  // No view has room for more, and a lag beyond it would only delay the camera's stop.
  const farthest = Math.max(screen.width, screen.height) / (2 * projection.pixelsPerUnit);
  for (let axis = 0; axis < 3; axis++) {
    const time = times[axis];
    const before = time > 0 ? lags[axis] : 0;
    const closed = time > 0 ? -Math.expm1(-seconds / time) : 1;
    const trailing = seconds > 0 ? (time * closed) / seconds : 1 - closed;
    lags[axis] = Math.max(-farthest, Math.min(farthest, before * (1 - closed) - moves[axis] * trailing));
    moves[axis] = lags[axis] - before;
  }
}
