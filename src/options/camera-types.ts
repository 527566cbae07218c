import type { LineStyle } from '../views/types.js';
import type { Point, Point3, Rect } from '../geometry/types.js';

/** A value for all players, or a function that gives each their own. It is asked on each update. */
export type ByPlayer<Value, Player> = Value | ((player: Player) => Value | undefined);

/** How a camera follows its players. Whatever these ask for, it never lets one out of view. */
export interface Follow<Position, Player = never> {
  /**
   * Seconds by which the camera trails a player who moves steadily: for all axes, or for each.
   * @default 0
   */
  smoothing?: ByPlayer<number | Partial<Position>, Player>;
  /**
   * World units that a player may move to either side before the camera does: for all axes, or for each.
   * @default 0
   */
  deadZone?: ByPlayer<number | Partial<Position>, Player>;
  /**
   * Seconds by which the camera leads a player who moves steadily: for all axes, or for each.
   * @default 0
   */
  lookAhead?: ByPlayer<number | Partial<Position>, Player>;
  /**
   * From the player to the point that the camera aims at, in world units. In 3D it turns with a player's own yaw.
   * @default none
   */
  offset?: ByPlayer<Partial<Position>, Player>;
  /**
   * Turns on platform snapping, and says whether a player is standing. The camera holds its height through a jump,
   * and levels when they land. `'auto'` takes them to be standing once their height has stopped changing.
   */
  grounded?: ByPlayer<boolean | 'auto', Player>;
  /** The world coordinate that the camera aims at, on each axis along which it is not to follow. */
  lock?: ByPlayer<Partial<Position>, Player>;
  /** 1 or -1 for each axis along which the camera scrolls only that way. It does not look ahead along these. */
  oneWay?: ByPlayer<Partial<Position>, Player>;
  /**
   * Seconds by which the camera trails a steady turn of the heading from `rigOf` or `rotationOf`.
   * @default 0
   */
  turnSmoothing?: ByPlayer<number, Player>;
}

export interface DividerStyle<Player> extends Partial<LineStyle> {
  /**
   * The width between players who are far apart. It grows from `width`, at one screen, to this, at four.
   * @default the width
   */
  farWidth?: number;
  /** Colours each half of a divider for the player on that side. */
  colorOf?: (player: Player) => string | undefined;
}

/** An upright box of a 3D world. An axis that is left out has no limit. */
export interface Bounds3D {
  readonly min: Partial<Readonly<Point3>>;
  readonly max: Partial<Readonly<Point3>>;
}

/** How the cameras behave. By default they follow exactly. */
export interface CameraOptions<Player, Position, Bounds> {
  /**
   * Smoothing, a dead zone, look-ahead and an offset.
   * @default cameras follow exactly
   */
  follow?: Follow<Position, Player>;
  /**
   * World units round a player that stay in view with them, where their view is large enough.
   * @default 0
   */
  radius?: number | ((player: Player) => number);
  /**
   * How many times as much of the world a view may show, by zooming or dollying out, before it splits.
   * @default 1
   */
  maxZoomOut?: number;
  /**
   * How many times as much of the world a view may show to make room for `follow.lookAhead`.
   * @default 1
   */
  speedZoomOut?: number;
  /**
   * From 0 to 1: how far smaller views zoom out. At 1, each shows as much of the world as the whole screen would.
   * @default 0
   */
  smallViewZoomOut?: number;
  /** Whether two players may share a view. It is asked on each update, and must not depend on their order. */
  canMerge?: (a: Player, b: Player) => boolean;
  /** Up to 8 things, such as a boss or a ball, that nearby views keep in frame. They take no share of the screen. */
  keepInFrame?: readonly object[];
  /**
   * The level, or each player's room. In 2D no view shows what lies outside it; in 3D no camera aims outside it.
   * A player who leaves it leaves the picture. Players with different bounds never merge.
   */
  bounds?: Bounds | ((player: Player) => Bounds | null | undefined) | null;
}

export type FlatCameraOptions<Player> = CameraOptions<Player, Point, Readonly<Rect>>;
export type RigCameraOptions<Player> = CameraOptions<Player, Point3, Bounds3D>;

export interface Shake<Player, Position> {
  /** Shakes only this player's view. */
  player?: Player;
  /** Shakes each view by how near its players are to this point of the world. With neither, all shake alike. */
  at?: Position;
  /**
   * World units from `at` within which it is felt.
   * @default the screen's width
   */
  radius?: number;
  /**
   * The largest swing, in screen units.
   * @default 12
   */
  strength?: number;
  /**
   * Seconds in which it dies away.
   * @default 0.4
   */
  duration?: number;
}

export interface FocusOptions<Player> {
  /**
   * Those whose views go there. The others play on.
   * @default everyone
   */
  players?: readonly Player[];
  /**
   * Multiplies the zoom. In 3D, the camera comes that much closer.
   * @default 1, or less where an area would not fit
   */
  zoom?: number;
  /**
   * Seconds for the way there, and for the way back. 0 cuts.
   * @default twice the split screen's `transition`
   */
  transition?: number;
}

/** A focus that is in force. */
export interface Focus {
  /** Gives `true` once the views are there, or `false` if it is released first, or no view is on its way there. */
  readonly arrived: Promise<boolean>;
  /** Sends the views back to their players, or to an earlier focus that is still in force. */
  release(this: void): void;
}
