import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Vector3 } from '../geometry/vector.js';
import { viewEdges } from '../layout/view-edges.js';
import { MOST_KEPT } from '../options/camera-settings.js';
import { KEEP_IN_FRAME } from '../support/tuning.js';
import { PerTarget, type Target } from '../targets/target.js';

const pull = new Vector3();
const toThing = new Vector3();

/** The `keepInFrame` option: aims halfway to the things in reach, and zooms out for them as far as is allowed. */
export class KeepInFrame implements Behaviour {
  /** By thing: how much it counts in a player's view, from 0 to 1, and the same before smoothing. */
  private readonly history = new PerTarget(() => ({
    weights: new Float64Array(MOST_KEPT),
    ramps: new Float64Array(MOST_KEPT),
  }));
  private things: readonly ReadOnly<Target>[] = [];

  begin(_context: Context, { things }: ReadOnly<Targets>): boolean {
    this.things = things;
    return things.length > 0;
  }

  frame({ projection, fade }: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { aim, centre, members, leader, lead } = goal;
    const { things } = this;
    const { weights, ramps } = this.history.of(leader.target);
    let spread = 0;
    for (const { target } of members) {
      const { point } = target;
      spread = Math.max(spread, Math.sqrt((point.x - aim.x) ** 2 + (point.y - aim.y) ** 2));
    }
    // A little more than the members will be kept to, so that they are not pressed against that.
    const margin = leader.margin + leader.placement.edgeMargin;
    pull.clear();
    let total = 0;
    for (let t = 0; t < things.length; t++) {
      toThing.difference(things[t].world, leader.target.world);
      projection.project(leader.target.orientation, toThing);
      toThing.add(leader.target.point);
      toThing.difference(toThing, aim);
      toThing.divide(2);
      const { x, y, z } = toThing;
      // The dolly at which the view has room for the thing on one side, and the members on the other.
      let dolly = 2 * Math.abs(z) * projection.depthScale;
      for (const edge of viewEdges(leader.target, goal.group, plan)) {
        const free = Math.max(1, edge.offset - edge.x * centre.x - edge.y * centre.y - margin);
        const along = edge.x * x + edge.y * y;
        const near = Math.abs(z) * projection.foreshortening;
        dolly = Math.max(
          dolly,
          near + (goal.magnification * Math.max(along, Math.min(-2 * along, spread - along))) / free,
        );
      }
      const wanted = Math.max(
        0,
        Math.min(1, (KEEP_IN_FRAME.reach - dolly / goal.maxDolly) / (KEEP_IN_FRAME.reach - 1)),
      );
      // A thin view gains and loses a thing quickly, but its weight changes in the time of a transition.
      const hasHistory = leader.placement.previousGroup && !plan.hasJumped && fade < 1;
      const old = hasHistory ? ramps[t] : wanted;
      const ramp = Math.max(old - fade, Math.min(old + fade, wanted));
      const lag = hasHistory ? (weights[t] - ramp) * Math.exp(-fade / KEEP_IN_FRAME.softness) : 0;
      const weight = Math.abs(lag) < 1e-6 ? ramp : ramp + lag;
      for (const { target } of members) {
        const history = this.history.of(target);
        history.weights[t] = weight;
        history.ramps[t] = ramp;
      }
      pull.x += weight * x;
      pull.y += weight * y;
      pull.z += weight * z;
      total += weight;
      goal.dolly = Math.max(goal.dolly, weight * Math.min(dolly, goal.maxDolly));
    }
    lead.x += pull.x / Math.max(1, total);
    lead.y += pull.y / Math.max(1, total);
    lead.z += pull.z / Math.max(1, total);
  }
}
