import type { Context } from '../context/context.js';
import { WeightedSite } from '../geometry/area-balancer.js';
import { Vector } from '../geometry/vector.js';
import type { InsetSettings } from '../options/settings.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { PerTarget, type PreviousFrame, type Target } from '../targets/target.js';
import { PairLines } from './pair-lines.js';
import { Viewpoint } from './viewpoint.js';

/** One target's place in the settled layout. */
export class Placement {
  /** None while it has no share of the screen. */
  group: Group | undefined = undefined;
  previousGroup: Group | undefined = undefined;
  /** The group of which it is the first member, when it is. */
  readonly ownGroup: Group = new Group(this);
  /** From 1, when its group has just split, to 0. While it lasts, merging takes more room. */
  mergeCooldown = 0;

  /** Its `cell` is the target's part of the screen. In a rectangle of several, the first member holds it all. */
  readonly site = new WeightedSite();
  /** Where it would be drawn if it were alone in its view, and the pixels from there to the nearest edge of its cell. */
  readonly anchor = new Vector();
  clearance = 0;
  /** Where its group's camera shows it, and the pixels from there to the nearest edge of their view. */
  readonly position = new Vector();
  slack = 0;
  /** Pixels that dividers keep clear round it, and that the screen's edges do. Never more than the slack. */
  margin = 0;
  edgeMargin = 0;

  constructor(readonly target: ReadOnly<Target>) {}
}

/** Players who will have one camera once all motion has settled. */
export class Group extends Viewpoint {
  readonly members = new Refill<Placement>();
  previousSize = 0;
  /** Its part of the screen's area. */
  weight = 0;
  /** Whether the members were all in one group in the last update, so that the easier threshold holds. */
  wasTogether = false;
  /** Whether its members are other than in the last update. */
  isNew = false;
  /** Whether its view is its members' cells, somewhere in `viewport`, and not all of that. */
  isCells = false;
  /** Its place among the rectangles, or among the insets. */
  order = 0;
  /** Set if it lies over the others. */
  inset: InsetSettings | undefined = undefined;

  constructor(readonly leader: Placement) {
    super();
  }
}

/** The layout stage's output: the layout that the screen would come to if everyone stood still. */
export class Plan {
  readonly placements = new PerTarget((target) => new Placement(target));
  /** The players who have a share of the screen, in order, and their groups. */
  players: readonly Placement[] = [];
  groups: readonly Group[] = [];
  /** A group of one for each of the `insets`, and for the rectangle that the layout keeps for the game. */
  insets: readonly Group[] = [];
  spare: Group | undefined = undefined;
  /** Every target's placement, whether it has a group or not. */
  all: readonly Placement[] = [];
  /** The line between each two players. */
  readonly lines = new PairLines();
  /** Whether each player has a cell of a diagram, and whether those were traced in this update. */
  hasCells = false;
  isTraced = false;
  /** Whether any group is new. */
  isRegrouped = false;
  /** Whether the plan changed at a stroke, so that views have to glide to it. */
  hasJumped = false;
  /** The farthest that the layout's own workings should carry a player across the screen in this update. */
  calmStep = 0;
}

/** All that differs between Voronoi and rectangles. */
export interface Layout {
  /** How many screens apart two players may be and still be worth trying in one view. */
  reach(context: Context): number;
  /** Sets each group's centre and viewport. It is called again after a group is found not to fit. */
  place(plan: Plan, previous: PreviousFrame, context: Context): void;
  /** Has the last word on whether a group stays together, given whether its members fit. */
  accepts(group: Group, fits: boolean, plan: Plan, context: Context): boolean;
  /** Sets the players' cells and the plan's lines, once the groups are final. */
  finish(plan: Plan, previous: PreviousFrame, context: Context): void;
}
