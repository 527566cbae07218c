import type { Context } from '../context/context.js';
import type { Group, Plan } from '../layout/plan.js';
import type { Refill } from '../support/lists.js';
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

  update(behaviours: Refill<GoalBehaviour>, plan: ReadOnly<Plan>, context: Context): void {
    for (let k = 0; k < plan.all.length; k++) this.framed.of(plan.all[k].target).goal = undefined;
    for (let k = 0; k < plan.groups.length; k++) {
      const goal = this.start(plan.groups[k], context);
      if (goal.leader.target.orientation.ownCamera) continue;
      for (let b = 0; b < behaviours.count; b++) behaviours.items[b].frame?.(goal, plan, context);
    }
    for (let k = 0; k < plan.insets.length; k++) this.start(plan.insets[k], context).placeMembers(context);
    // Insets keep off where the players beneath will really be, so they are placed last.
    this.placer.place(plan, context);
    if (plan.spare) this.start(plan.spare, context).placeMembers(context);
  }

  private start(group: ReadOnly<Group>, context: Context): Goal {
    const goal = this.framed.of(group.leader.target).ownGoal;
    goal.members.count = goal.dollyStep = 0;
    for (let k = 0; k < group.members.count; k++) {
      const placement = group.members.items[k];
      const member = this.framed.of(placement.target);
      member.goal = goal;
      member.cameraStep.copy(placement.target.deadZonedStep);
      goal.dollyStep -= context.settings.hasOwnCameras ? placement.target.zoomStep / group.members.count : 0;
      member.position.copy(placement.position);
      member.margin = placement.margin;
      member.edgeMargin = placement.edgeMargin;
      goal.members.add(member);
    }
    goal.viewport.copy(group.viewport);
    goal.centre.copy(group.centre);
    goal.wallShift.clear();
    goal.magnification = group.magnification;
    goal.dolly = group.dolly;
    goal.maxDolly = group.maxDolly;
    goal.lead.clear();
    goal.animatedStep.clear();
    goal.aimAtMembers();
    goal.mean.copy(goal.aim);
    goal.measureSteps();
    return goal;
  }
}
