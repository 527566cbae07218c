import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { viewEdges } from '../layout/view-edges.js';
import { HOLD, SMALL_MOVE } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';

const play = new Vector3();
const held = new Vector();

class History {
  /** How far their shared camera aims from where it would, in pixels. */
  readonly play = new Vector3();
  /** Where they were held on screen, and the lead from there. */
  readonly position = new Vector();
  readonly lead = new Vector3();
}

/** Holds a picture still while only other players move, for as long as its own have room. */
export class Hold implements Behaviour {
  private readonly history = new PerTarget(() => new History());

  begin({ settings }: Context, _targets: ReadOnly<Targets>, { players, layout }: ReadOnly<Plan>): boolean {
    return players.length > 1 && (layout.isDiagram || settings.merge);
  }

  frame(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { members, centre } = goal;
    const hasHistory = !plan.hasJumped && !context.isResized && context.fade < 1;
    play.clear();
    held.clear();
    if (hasHistory && members.length > 1 && !goal.leader.target.focus) this.holdAim(context, goal, plan);
    goal.lead.add(play);
    if (hasHistory && goal.group.isCells) this.holdPlace(context, goal, plan);
    centre.x += held.x;
    centre.y += held.y;
    for (const { position, target } of members) {
      const history = this.history.of(target);
      position.x += held.x;
      position.y += held.y;
      history.position.copy(position);
      history.play.copy(play);
      history.lead.copy(goal.lead);
    }
  }

  /** A shared camera has a small dead zone for any move that its players don't all make. At rest it closes. */
  private holdAim(
    { shortSide }: Context,
    { members, meanStep, ownStep, scale }: Goal,
    { relaxation }: ReadOnly<Plan>,
  ): void {
    for (const { target } of members) play.add(this.history.of(target).play);
    const most = (SMALL_MOVE * shortSide) / scale;
    play.divide(members.length);
    play.add(ownStep);
    play.difference(play, meanStep);
    play.x = Math.max(-most, Math.min(most, play.x)) * (1 - relaxation);
    play.y = Math.max(-most, Math.min(most, play.y)) * (1 - relaxation);
    play.z = Math.max(-most, Math.min(most, play.z)) * (1 - relaxation);
  }

  /** Players keep their place on screen while their cells move round them, and walk back toward the middle themselves. */
  private holdPlace({ shortSide }: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { members, ownStep, lead, scale } = goal;
    for (const { position, target } of members) {
      const before = this.history.of(target);
      // A new group has a new lead, which is no reason for the picture to move.
      const leadScale = goal.group.isNew ? scale : 0;
      held.x += (before.position.x - position.x + (lead.x - before.lead.x) * leadScale) / members.length;
      held.y += (before.position.y - position.y + (lead.y - before.lead.y) * leadScale) / members.length;
    }
    const rate = scale / (HOLD.repayment * shortSide);
    const { x, y } = held;
    if (x * ownStep.x < 0) held.x *= Math.exp(-Math.min(rate, scale / Math.abs(x)) * Math.abs(ownStep.x));
    if (y * ownStep.y < 0) held.y *= Math.exp(-Math.min(rate, scale / Math.abs(y)) * Math.abs(ownStep.y));
    let slack = Infinity;
    for (const member of members) slack = Math.min(slack, member.placement.slack);
    if (Math.sqrt(held.x * held.x + held.y * held.y) <= plan.looseness * HOLD.near * slack) return;
    // The first pass takes the shortest way back inside each edge. The second makes sure of them all.
    for (let pass = 0, isInside = false; pass < 2 && !isInside; pass++) {
      isInside = true;
      for (const member of members) {
        const { position, target } = member;
        for (const edge of viewEdges(target, goal.group, plan)) {
          const reach = edge.x * held.x + edge.y * held.y;
          if (reach <= 0) continue;
          const free = Math.max(0, edge.offset - edge.x * position.x - edge.y * position.y);
          const near = Math.min(free, member.placement.slack);
          const room = plan.looseness * (HOLD.near * near + HOLD.far * (free - near));
          if (reach <= room) continue;
          isInside = false;
          held.x = pass === 0 ? held.x - (reach - room) * edge.x : (held.x * room) / reach;
          held.y = pass === 0 ? held.y - (reach - room) * edge.y : (held.y * room) / reach;
        }
      }
    }
  }
}
