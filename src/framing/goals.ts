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
  /** The part of its move that is every member's own doing, and the same of its dolly's logarithm. Cameras don't lag these. */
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
    const { members, travel, meanStep } = this;
    travel.clear();
    meanStep.clear();
    for (const { cameraStep, target } of members) {
      travel.add(target.step);
      meanStep.add(cameraStep);
    }
    travel.divide(members.length);
    meanStep.divide(members.length);
    this.setOwnStep(meanStep);
  }

  /** Takes as much of a move as every member would take for their own doing. */
  setOwnStep(move: ReadOnly<Vector3>): void {
    this.ownStep.copy(move);
    for (const { cameraStep, target } of this.members) this.ownStep.limitTo(target.step, cameraStep);
  }
}

/** The framing stage's output: each target's place, and through that its group's goal. */
export interface Goals {
  readonly framed: PerTarget<Framed>;
}

/** The part of a camera behaviour that decides where a camera should be. */
export interface GoalBehaviour {
  /** Runs once in each update, and returns whether the behaviour has anything to do in it. */
  begin(context: Context, targets: ReadOnly<Targets>, plan: ReadOnly<Plan>): boolean;
  /** Moves one goal, as the behaviours before it have left it. */
  frame?(context: Context, goal: Goal, plan: ReadOnly<Plan>): void;
}
