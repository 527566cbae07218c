import type { Context } from '../context/context.js';
import { WeightedSite } from '../geometry/area-balancer.js';
import type { HalfPlane } from '../geometry/convex.js';
import { Box, Vector } from '../geometry/vector.js';
import type { Rect } from '../geometry/types.js';
import type { InsetSettings } from '../options/settings.js';
import type { ReadOnly } from '../support/read-only.js';
import { PerTarget, type PreviousCamera, type Target } from '../targets/target.js';
import { PairLines } from './pair-lines.js';
import { Viewpoint } from './viewpoint.js';

/** One player's site in a diagram, on its way from their position. All are relative to the party's mean. */
export class Site extends WeightedSite {
  /** The position that it goes by, and from there to where it would be without the turn limit. */
  readonly source = new Vector();
  readonly play = new Vector();
  /** That place, and how far the turn limit holds it from there. */
  readonly home = new Vector();
  readonly lag = new Vector();
  /** Where it was in the last update, and how far it has tried to move since. */
  readonly previous = new Vector();
  haste = 0;
  /** Its group in the last update, if that was of several. */
  group: object | undefined = undefined;
  /** Its camera in the last update, if it has a history. */
  camera: PreviousCamera | undefined = undefined;
  /** The offset and centroid of its last fair cell, to start the next from. */
  fairOffset = 0;
  readonly fairCentroid = new Vector();
}

/** One target's place in the settled layout. */
export class Placement {
  /** None while it has no share of the screen. */
  group: Group | undefined = undefined;
  previousGroup: Group | undefined = undefined;
  /** The group of which it is the first member, when it is. */
  readonly ownGroup: Group = new Group(this);

  /** In a rectangular layout: its own rectangle, and its place among them. An inset has only its size so far. */
  readonly slot = new Box();
  order = 0;
  /** If that is an inset: its style, and the size of its picture. */
  inset: InsetSettings | undefined = undefined;
  magnification = 1;
  /** Its `cell` is the target's part of the tiling. */
  readonly site = new Site();
  /** Where it would be drawn if it were alone in its view, and the pixels from there to the nearest edge of its cell. */
  readonly anchor = new Vector();
  clearance = 0;
  /** Where its group's camera shows it, and the pixels from there to the nearest edge of their view. */
  readonly position = new Vector();
  slack = 0;
  /** Pixels that dividers keep clear round it, and that the screen's edges do. Never more than the slack. */
  margin = 0;
  edgeMargin = 0;
  /** In the tree that joins the players: its parent, and the gap to that. */
  parent: Placement | undefined = undefined;
  gap = 0;
  /** The root of its part of that tree, and for a root, the group that the part makes. */
  root: Placement = this;
  rootGroup: Group | undefined = undefined;
  /** Whether it is fit to merge but has to wait, and the seconds for which it was so before this update. */
  isWaiting = false;
  waited = 0;

  constructor(readonly target: ReadOnly<Target>) {}
}

/** Players who will have one camera once all motion has settled. */
export class Group extends Viewpoint {
  readonly members: Placement[] = [];
  previousSize = 0;
  /** Its part of the screen's area. */
  weight = 0;
  /** The dolly at which all its members would have room to merge. */
  neededDolly = 0;
  /** Whether the members were all in one group in the last update, so that the easier threshold holds. */
  wasTogether = false;
  /** Whether it has been found to fit in this update. That doesn't depend on how the other players are grouped. */
  isFinal = false;
  /** Whether its members are other than in the last update. */
  isNew = false;
  /** Whether its view is its members' cells, somewhere in `viewport`, and not all of that. */
  isCells = false;
  /** Set if it lies over the others. */
  inset: InsetSettings | undefined = undefined;

  constructor(readonly leader: Placement) {
    super();
  }
}

/** The layout stage's output: the layout that the screen would come to if everyone stood still. */
export class Plan {
  readonly placements = new PerTarget((target) => new Placement(target));
  /** The players who have a share of the screen, in order, their sites, and their groups. */
  readonly players: Placement[] = [];
  readonly sites: Site[] = [];
  readonly groups: Group[] = [];
  /** A group of one for each of the `insets`, and for the rectangle that the layout keeps for the game. */
  readonly insets: Group[] = [];
  spare: Group | undefined = undefined;
  /** Whether any placement is an inset. */
  hasInsets = false;
  /** Every target's placement, whether it has a group or not. */
  readonly all: Placement[] = [];
  /** In a diagram, the line between each two players. */
  readonly lines = new PairLines();
  /** The layout that made it. The planner sets it before the first update. */
  layout!: Layout;
  /** Whether any group is new. */
  isRegrouped = false;
  /** Whether the plan changed at a stroke, so that views have to glide to it. */
  hasJumped = false;
  /** Whether that is because every player has teleported, so that there is nothing to glide from. */
  isNewScene = false;
  /** Whether the players look the same way, and whether any who would not otherwise may share a view for a focus. */
  isAligned = true;
  hasFocus = false;
  /** From 0 to 1: how fair the diagram was when last traced, and how much play and backlash it allows. */
  balance = 0;
  looseness = 1;
  /** While everybody is at rest, the part of any play or backlash that closes in this update. */
  relaxation = 0;
}

/** A player, and the rectangle that their camera has to fill. */
export interface Region {
  readonly placement: ReadOnly<Placement>;
  readonly extent: Readonly<Rect>;
}

/** All that differs between Voronoi and rectangles. */
export interface Layout {
  /** Whether cells move with the players and know their neighbours, rather than being fixed slots. */
  readonly isDiagram: boolean;
  /** Starts an update, once the plan has its players. */
  begin(context: Context): void;
  /** By how much to multiply the gap between two players. The widest gap in a group is cut first. */
  linkCost(a: Placement, b: Placement): number;
  /** Sets each group's centre and viewport. It is called again after a group is found not to fit. */
  place(context: Context): void;
  /** Whether a group of several may have one view, should they fit in it. */
  accepts(context: Context, group: Group): boolean;
  /** Makes sure of the players' cells, once the groups are final. */
  finish(context: Context): void;
  /** Sets `out` to the first player's side of the line between two, and returns whether there is one. */
  lineBetween(a: Region, b: Region, out: HalfPlane): boolean;
}
