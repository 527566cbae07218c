import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Vector3 } from '../geometry/vector.js';
import { LOOK_AHEAD } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';

const lead = new Vector3();
const mean = new Vector3();

/** How one player's camera trails and leads them along one axis, in world units. */
class Axis {
  /** Inputs: the player's move in this update, and the dead zone's half size. */
  move = 0;
  deadZone = 0;
  private inZone = 0;
  private ahead = 0;
  private aheadLag = 0;
  private lag = 0;

  get lead(): number {
    return this.inZone + this.ahead + this.aheadLag + this.lag;
  }

  reset(): void {
    this.inZone = this.ahead = this.aheadLag = this.lag = 0;
  }

  /** Each part is the exact solution for a player who moves steadily through the update, so any rate agrees. */
  advance({ seconds, screen, projection, settings }: Context): void {
    const { smoothing, lookAhead } = settings.camera;
    const turned = -Math.expm1(-seconds / LOOK_AHEAD.turning);
    const steadied = -Math.expm1(-seconds / LOOK_AHEAD.steadying);
    const closed = smoothing > 0 ? -Math.expm1(-seconds / smoothing) : 1;
    // No view has room for more, and a lag beyond it would only delay the camera's stop.
    const farthest = Math.max(screen.width, screen.height) / (2 * projection.pixelsPerUnit);
    const inZone = Math.max(-this.deadZone, Math.min(this.deadZone, this.inZone - this.move));
    const pushed = this.move + inZone - this.inZone;
    const ahead = this.ahead * (1 - turned) + pushed * lookAhead * (seconds > 0 ? turned / seconds : 0);
    const trailing = seconds > 0 ? (smoothing * closed) / seconds : 1 - closed;
    const swing = Math.max(-farthest, Math.min(farthest, ahead)) - this.ahead;
    const aheadLag =
      this.aheadLag * (1 - steadied) -
      swing * (seconds > 0 ? (LOOK_AHEAD.steadying * steadied) / seconds : 1);
    const lag = this.lag * (1 - closed) - (pushed + swing + aheadLag - this.aheadLag) * trailing;
    this.inZone = inZone;
    this.ahead += swing;
    this.aheadLag = aheadLag;
    this.lag = Math.max(-farthest, Math.min(farthest, lag));
  }
}

/** The `follow` option: a dead zone, look-ahead, smoothing and an offset. */
export class Follow implements Behaviour {
  private readonly axes = new PerTarget(() => [new Axis(), new Axis(), new Axis()]);
  private wasActive = false;

  begin({ players }: ReadOnly<Targets>, _plan: ReadOnly<Plan>, context: Context): boolean {
    const { follows, deadZone, bounds } = context.settings.camera;
    for (let k = 0; k < players.length && (follows || this.wasActive); k++) {
      const { move, isCut } = players[k];
      const axes = this.axes.of(players[k]);
      axes[0].move = move.x;
      axes[1].move = move.y;
      axes[2].move = move.z;
      axes[0].deadZone = deadZone.x;
      axes[1].deadZone = deadZone.y;
      axes[2].deadZone = deadZone.z;
      for (let axis = 0; axis < 3; axis++) {
        if (isCut || !follows) axes[axis].reset();
        axes[axis].advance(context);
      }
    }
    this.wasActive = follows;
    return follows || !!bounds;
  }

  frame(goal: Goal, _plan: ReadOnly<Plan>, { projection, settings }: Context): void {
    const { items, count } = goal.members;
    const { bounds, orientation } = goal.leader.target;
    lead.copy(settings.camera.offset);
    mean.set(0, 0, 0);
    for (let m = 0; m < count; m++) {
      const { world } = items[m].target;
      const axes = this.axes.of(items[m].target);
      lead.x += axes[0].lead / count;
      lead.y += axes[1].lead / count;
      lead.z += axes[2].lead / count;
      mean.x += world.x / count;
      mean.y += world.y / count;
      mean.z += world.z / count;
    }
    if (projection.confines === 'aim' && bounds.isSet) {
      const { limits } = bounds;
      lead.x = Math.max(limits[0] - mean.x, Math.min(limits[1] - mean.x, lead.x));
      lead.y = Math.max(limits[2] - mean.y, Math.min(limits[3] - mean.y, lead.y));
      lead.z = Math.max(limits[4] - mean.z, Math.min(limits[5] - mean.z, lead.z));
    }
    projection.projectFor(orientation, lead);
    goal.lead.copy(lead);
  }
}
