import type { Context } from '../context/context.js';
import type { Group, Plan } from '../layout/plan.js';
import { clear } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { PerTarget } from '../targets/target.js';
import { Framed, type Goal, type GoalBehaviour, type Goals } from './goals.js';
import { InsetPlacer } from './inset-placer.js';

/**
 * The framing stage: where each group's camera should be. It comes after grouping, so a lag never splits a party,
 * and behaviours have only the room that is left over.
 */
export class Framer implements Goals {
  readonly framed: PerTarget<Framed>;
  private readonly placer: InsetPlacer;

  constructor(plan: ReadOnly<Plan>) {
    this.framed = new PerTarget((target) => new Framed(target, plan.placements.of(target)));
    this.placer = new InsetPlacer(this.framed);
  }

  update(context: Context, behaviours: GoalBehaviour[], plan: ReadOnly<Plan>): void {
    for (const { target } of plan.all) this.framed.of(target).goal = undefined;
    for (const group of plan.groups) {
      const goal = this.start(context, group);
      if (goal.leader.target.orientation.ownCamera) continue;
      for (const behaviour of behaviours) behaviour.frame?.(context, goal, plan);
    }
    for (const inset of plan.insets) this.start(context, inset).placeMembers(context);
    // Insets keep off where the players beneath will really be, so they are placed last.
    this.placer.place(context, plan);
    if (plan.spare) this.start(context, plan.spare).placeMembers(context);
  }

  private start(context: Context, group: ReadOnly<Group>): Goal {
    const goal = this.framed.of(group.leader.target).ownGoal;
    clear(goal.members);
    goal.dollyStep = 0;
    for (const placement of group.members) {
      const member = this.framed.of(placement.target);
      member.goal = goal;
      member.cameraStep.copy(placement.target.deadZonedStep);
      goal.dollyStep += (+placement.target.isPlayer * placement.target.dollyStep) / group.members.length;
      member.position.copy(placement.position);
      member.margin = placement.margin;
      member.edgeMargin = placement.edgeMargin;
      goal.members.push(member);
    }
    goal.viewport.copy(group.viewport);
    goal.centre.copy(group.centre);
    goal.wallShift.clear();
    goal.magnification = group.magnification;
    goal.dolly = group.dolly;
    goal.maxDolly = group.maxDolly;
    goal.lead.clear();
    goal.animatedStep.clear();
    goal.aimAtMembers(context);
    goal.measureSteps();
    return goal;
  }
}
