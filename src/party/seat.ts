import { Follower } from '../camera/follower.js';
import { Level } from '../camera/level.js';
import { WeightedSite } from '../geometry/area-balancer.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import { Group } from '../layout/group.js';
import type { Shot } from '../motion/shot.js';
import { MOST_KEPT } from '../options/camera-settings.js';
import type { InsetSettings } from '../options/settings.js';
import type { Inset, Inset3D, OwnCamera } from '../options/types.js';

/** Players, insets, things kept in frame and the spare rectangle, with room over for those who are still shrinking away. */
export const MOST_SEATS = 56;

/** All that is known of one player or inset. Each stage of an update fills in its own part, from the top down. */
export class Seat {
  // The roster
  /** The player, or what an inset follows, or a thing to keep in frame; none for the spare rectangle. */
  subject: object | undefined = undefined;
  inset: { readonly options: Inset | Inset3D; readonly settings: InsetSettings } | undefined = undefined;
  /** False once removed. The seat stays until its view has shrunk away. */
  isPresent = true;
  /** Sets the order of players, and of insets. */
  rank = 0;
  weight = 1;
  zoom = 1;

  // Tracking
  /** The last good position. */
  readonly world = new Vector3();
  isTracked = false;
  hasWarned = false;
  hasTeleported = false;
  /** The position in pixels along the camera's axes: right, down and forward. */
  readonly point = new Vector3();
  /** How far `point` moved in this update. */
  readonly step = new Vector3();
  /** In pixels. */
  radius = 0;
  readonly follower = new Follower();
  readonly level = new Level();
  ownCamera: OwnCamera | undefined = undefined;
  /** In 2D: the radians by which its own camera would be turned from the shared one, how much of that holds, and so is. */
  ownTurn = 0;
  turnPart = 0;
  turn = 0;
  /** In 2D: the directions on screen of the world's axes. */
  readonly axisX = new Vector();
  readonly axisY = new Vector();

  // Grouping
  /** None while it has no share of the screen. */
  group: Group | undefined = undefined;
  formerGroup: Group | undefined = undefined;
  /** From 1, when its group has just split, to 0. While it lasts, merging takes more room. */
  wariness = 0;
  /** The group of which it is the first member, when it is. */
  readonly ownGroup: Group = new Group(this);

  // Layout
  /** Its `cell` is the seat's part of the settled layout. In a rectangle of several, the first member holds it all. */
  readonly site = new WeightedSite();
  /** Where the layout would have it stand if it were alone in its view. */
  readonly anchor = new Vector();
  /** Pixels from the anchor to the nearest edge of its cell. */
  room = 0;
  /** In a 2D level: pixels from its cell to the screen's edge, toward the world's -x, +x, -y and +y. */
  readonly setbacks = new Float64Array(4);
  /** Where it will stand once all motion has settled. */
  readonly goal = new Vector();
  /** Pixels from the goal to the nearest edge of its view. */
  slack = 0;
  /** Pixels that dividers keep clear round it, and that the screen's edges do. Never more than the slack. */
  margin = 0;
  edgeMargin = 0;

  /** How firmly each thing in `keepInFrame` holds its view, from 0 to 1; and after those, the same before smoothing. */
  readonly grips = new Float64Array(2 * MOST_KEPT);

  // Motion
  shot: Shot | undefined = undefined;
  /** Its offset from the point that its camera aims at, in the units of `point`. */
  readonly aim = new Vector3();
  /** Where it is drawn. */
  readonly stand = new Vector();
  readonly formerStand = new Vector();
  formerMargin = 0;
  formerEdgeMargin = 0;

  constructor(
    /** Its row in the tables of pairs. */
    readonly index: number,
    readonly isPlayer: boolean,
  ) {}
}
