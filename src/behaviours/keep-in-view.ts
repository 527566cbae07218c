import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { ViewEdges } from '../layout/view-edges.js';

const edges = new ViewEdges();

/** Moves the aim by as much of the goal's lead as leaves each member their margin. */
export class KeepInView implements Behaviour {
  begin({ things }: ReadOnly<Targets>, _plan: ReadOnly<Plan>, { settings: { camera } }: Context): boolean {
    return camera.follows || !!camera.bounds || things.length > 0;
  }

  frame(goal: Goal, plan: ReadOnly<Plan>, context: Context): void {
    const { aim, lead, centre, members, dolly, magnification } = goal;
    const { depthScale, foreshortening } = context.projection;
    let part = 1;
    for (let m = 0; m < members.count && (lead.x !== 0 || lead.y !== 0 || lead.z !== 0); m++) {
      const { target, margin } = members.items[m];
      const x = target.point.x - aim.x;
      const y = target.point.y - aim.y;
      const z = target.point.z - aim.z;
      // Nor does the camera come within a quarter of its distance of them.
      if (lead.z > 0) part = Math.min(part, (0.75 * dolly + z * depthScale) / (lead.z * depthScale));
      edges.load(target, goal.group, plan);
      for (let k = 0; k < edges.count; k++) {
        const edge = edges.planes[k];
        // Multiplied through by the depth, staying behind an edge is linear in the lead.
        const free = edge.offset - edge.x * centre.x - edge.y * centre.y - margin;
        const room = free * (dolly + z * foreshortening) - magnification * (edge.x * x + edge.y * y);
        const cost = free * lead.z * foreshortening - magnification * (edge.x * lead.x + edge.y * lead.y);
        if (cost > 0) part = Math.min(part, room / cost);
      }
    }
    part = Math.max(0, part);
    aim.x += part * lead.x;
    aim.y += part * lead.y;
    aim.z += part * lead.z;
    goal.placeMembers(context);
  }
}
