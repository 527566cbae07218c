import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Behaviour } from './behaviour.js';
import { Vector3 } from '../geometry/vector.js';
import { viewEdges } from '../layout/view-edges.js';

const part = new Vector3();

/** Moves the aim by as much of the lead so far as leaves each member their margin. */
export class KeepInView implements Behaviour {
  begin(): boolean {
    return true;
  }

  frame(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    applyLead(context, goal, plan);
  }
}

/** Across comes first, so that running out of room for a fall never moves a camera sideways. */
export function applyLead(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
  const { lead } = goal;
  if (lead.x === 0 && lead.y === 0 && lead.z === 0 && goal.dolly === goal.group.dolly) return;
  part.clear();
  part.x = lead.x;
  if (lead.x !== 0) applyPart(context, goal, plan);
  part.copy(lead);
  part.x = 0;
  if (lead.y !== 0 || lead.z !== 0) applyPart(context, goal, plan);
  lead.clear();
  goal.placeMembers(context);
}

function applyPart(
  { projection: { depthScale, foreshortening } }: Context,
  goal: Goal,
  plan: ReadOnly<Plan>,
): void {
  const { aim, centre, members, dolly, magnification } = goal;
  let most = 1;
  for (const { target, margin } of members) {
    const x = target.point.x - aim.x;
    const y = target.point.y - aim.y;
    const z = target.point.z - aim.z;
    // Nor does the camera come within a quarter of its distance of them.
    if (part.z > 0) most = Math.min(most, (0.75 * dolly + z * depthScale) / (part.z * depthScale));
    for (const edge of viewEdges(target, goal.group, plan)) {
      // Multiplied through by the depth, staying behind an edge is linear in the lead.
      const free = edge.offset - edge.x * centre.x - edge.y * centre.y - margin;
      const room = free * (dolly + z * foreshortening) - magnification * (edge.x * x + edge.y * y);
      const cost = free * part.z * foreshortening - magnification * (edge.x * part.x + edge.y * part.y);
      if (cost > 1e-9) most = Math.min(most, room / cost);
    }
  }
  most = Math.max(0, most);
  aim.x += most * part.x;
  aim.y += most * part.y;
  aim.z += most * part.z;
}
