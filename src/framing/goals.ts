import type { Context } from '../context/context.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import type { Group, Placement, Plan } from '../layout/plan.js';
import { Viewpoint } from '../layout/viewpoint.js';
import { Refill } from '../support/lists.js';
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
  readonly members = new Refill<Framed>();
  /** Where on screen the aim is to show now. It may trail `centre`. */
  readonly shift = new Vector();
  /** How far the behaviours so far would move the aim, if the view had room for that. */
  readonly lead = new Vector3();
  /** The axes along which its view is larger than the level, as a `Confiner` gives them. */
  overflow = 0;

  constructor(
    readonly group: ReadOnly<Group>,
    readonly leader: Framed,
  ) {
    super();
  }
}

/** The framing stage's output. */
export interface Goals {
  readonly framed: PerTarget<Framed>;
  /** One for each group, the insets' included. */
  readonly all: readonly Goal[];
}

/** The part of a camera behaviour that decides where a camera should be. */
export interface GoalBehaviour {
  /** Runs once in each update, and returns whether the behaviour has anything to do in it. */
  begin(targets: ReadOnly<Targets>, plan: ReadOnly<Plan>, context: Context): boolean;
  /** Moves one goal, as the behaviours before it have left it. */
  frame?(goal: Goal, plan: ReadOnly<Plan>, context: Context): void;
}
