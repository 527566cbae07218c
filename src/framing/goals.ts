import type { Context } from '../context/context.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import type { Group, Placement, Plan } from '../layout/plan.js';
import { Viewpoint } from '../layout/viewpoint.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { PerTarget, Target } from '../targets/target.js';

/** One target, as its group's camera will show it. */
export class Framed {
  /** None while it has no share of the screen. */
  goal: Goal | undefined = undefined;
  /** The goal of the group of which it is the first member, when it is. */
  readonly ownGoal: Goal;
  readonly position = new Vector();
  /** How far a camera that followed it alone would move in this update. */
  readonly cameraStep = new Vector3();
  /** Pixels that dividers keep clear round it, and that the screen's edges do. */
  margin = 0;
  edgeMargin = 0;

  constructor(
    readonly target: ReadOnly<Target>,
    readonly placement: ReadOnly<Placement>,
  ) {
    this.ownGoal = new Goal(placement.ownGroup, this);
  }
}

/** The camera that a group will have once all motion has settled. It starts as the layout's, and behaviours move it. */
export class Goal extends Viewpoint {
  readonly members: Framed[] = [];
  /** How far the behaviours so far would move the aim, if the view had room for that. */
  readonly lead = new Vector3();
  /** How far walls have shifted the picture. */
  readonly wallShift = new Vector();
  /** In this update: the mean of the members' steps, and of their `cameraStep`s. */
  readonly travel = new Vector3();
  readonly meanStep = new Vector3();
  /** The part of the latter that the game animates, and that is not to be smoothed. */
  readonly animatedStep = new Vector3();
  /** On each axis, the moves of a camera that every member would take for their own doing. */
  readonly leastStep = new Vector3();
  readonly mostStep = new Vector3();
  /** The part of the goal's move that is so, and the same of its dolly's logarithm. A camera makes these at once. */
  readonly ownStep = new Vector3();
  dollyStep = 0;

  constructor(
    readonly group: ReadOnly<Group>,
    readonly leader: Framed,
  ) {
    super();
  }

  /** Sets all the steps from the members'. */
  measureSteps(): void {
    const { members, travel, meanStep, leastStep, mostStep } = this;
    travel.clear();
    meanStep.clear();
    leastStep.x = leastStep.y = leastStep.z = -Infinity;
    mostStep.x = mostStep.y = mostStep.z = Infinity;
    for (const { cameraStep, target } of members) {
      const { step } = target;
      travel.add(step);
      meanStep.add(cameraStep);
      leastStep.x = Math.max(leastStep.x, Math.min(0, step.x, cameraStep.x));
      leastStep.y = Math.max(leastStep.y, Math.min(0, step.y, cameraStep.y));
      leastStep.z = Math.max(leastStep.z, Math.min(0, step.z, cameraStep.z));
      mostStep.x = Math.min(mostStep.x, Math.max(0, step.x, cameraStep.x));
      mostStep.y = Math.min(mostStep.y, Math.max(0, step.y, cameraStep.y));
      mostStep.z = Math.min(mostStep.z, Math.max(0, step.z, cameraStep.z));
    }
    travel.divide(members.length);
    meanStep.divide(members.length);
    this.ownStep.clamp(meanStep, leastStep, mostStep);
  }
}

/** The framing stage's output: each target's place, and through that its group's goal. */
export interface Goals {
  readonly framed: PerTarget<Framed>;
}

/** The part of a camera behaviour that decides where a camera should be. */
export interface GoalBehaviour {
  /** Runs once in each update, and returns whether the behaviour has anything to do in it. */
  begin(targets: ReadOnly<Targets>, plan: ReadOnly<Plan>, context: Context): boolean;
  /** Moves one goal, as the behaviours before it have left it. */
  frame?(goal: Goal, plan: ReadOnly<Plan>, context: Context): void;
}
