import type { Point, Point3, Polygon, Rect } from '../geometry/types.js';

/** What 2D and 3D views have in common: a part of the screen, and whom it follows. */
export interface ScreenView<Player> {
  /** A small whole number that stays with the view from frame to frame. Key per-view resources by it. */
  readonly id: number;
  /** Whom it follows, in player order. Empty when there are no players, and for views of other things. */
  readonly players: readonly Player[];
  /** For a view of one of the `insets`, what that follows. */
  readonly follows: object | undefined;
  /** Convex polygons that don't overlap, and whose union is the view. */
  readonly polygons: readonly Polygon[];
  /** The least rectangle round the polygons. */
  readonly box: Readonly<Rect>;
  /** Whether the view fills its box, so that a viewport or scissor is all the clipping that it needs. */
  readonly rectangular: boolean;
  /** Whether it lies over views that come before it in the frame. The rest tile the screen. */
  readonly overlay: boolean;
  /** From 0 to 1. Under 1 only for an overlay. */
  readonly opacity: number;
  /** Whether a screen point is in one of the polygons. An overlay may still cover it. */
  contains(point: Readonly<Point>): boolean;
}

export interface Camera {
  /** The world point at the centre of the whole screen, which may lie outside the view. */
  readonly x: number;
  readonly y: number;
  /** Pixels for a world unit. */
  readonly zoom: number;
  /** Radians, from the world's x axis toward its y axis. */
  readonly rotation: number;
}

/** An affine map in the form that a 2D context takes: x' = a·x + c·y + e, y' = b·x + d·y + f. */
export interface Transform {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export interface View<Player> extends ScreenView<Player> {
  readonly camera: Camera;
  /** From world to screen. */
  readonly transform: Transform;
  /** A rectangle of the world that covers all that the view shows. Cull against it. */
  readonly worldBounds: Readonly<Rect>;
  /** World units by which to move a layer that scrolls at `factor` times the world's rate: 0 is fixed, as a sky is. */
  parallax(factor: number | Readonly<Point>, out?: Point): Point;
  worldToScreen(point: Readonly<Point>, out?: Point): Point;
  screenToWorld(point: Readonly<Point>, out?: Point): Point;
}

/**
 * A camera whose picture spans the whole screen. A world point at `(a, b, c)` from `position`, along `right`,
 * `up` and `forward`, lands at `screen centre + shift + (a, -b) · scale`, divided by `c` under perspective.
 */
export interface Camera3D {
  readonly position: Readonly<Point3>;
  /** Unit axes. `right × up = -forward`, or `forward` in a left-handed world. */
  readonly right: Readonly<Point3>;
  readonly up: Readonly<Point3>;
  readonly forward: Readonly<Point3>;
  readonly projection: 'perspective' | 'orthographic';
  /** The focal length in pixels; for an orthographic camera, pixels for a world unit. */
  readonly scale: number;
  /** The lens shift: where the camera's axis meets the screen, in pixels from its centre, y down. */
  readonly shift: Readonly<Point>;
  /** Its heading, in degrees from -180 to 180, as a rig's `yaw` is given. Turn a player's stick by it. */
  readonly yaw: number;
  /** World units from a rig's camera to the point that it aims at, as for a depth of field. It is 0 for a game's own camera. */
  readonly distance: number;
  /** Whether the game supplied the pose, through `ownCamera`. */
  readonly own: boolean;
}

export interface Ray {
  origin: Point3;
  /** Of unit length. */
  direction: Point3;
}

export interface View3D<Player> extends ScreenView<Player> {
  readonly camera: Camera3D;
  /** A point behind the camera lands far off the screen, on the side toward which it lies. */
  worldToScreen(point: Readonly<Point3>, out?: Point): Point;
  /** Where the ray through a screen point meets the level plane on which the view's players stand. */
  screenToWorld(point: Readonly<Point>, out?: Point3): Point3;
  screenToRay(point: Readonly<Point>, out?: Ray): Ray;
}

/** How to draw a line. */
export interface LineStyle {
  /** In screen units. */
  readonly width: number;
  /** A CSS colour. */
  readonly color: string;
}

/** A seam between two views. Parts that an overlay covers are left out. */
export interface Divider<Player> {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  /** The two players whose line this is. */
  readonly players: readonly [Player, Player];
  /** From 0 (invisible) to 1. */
  readonly strength: number;
}

/** A stroke to draw over the finished views, with round ends. */
export interface Line extends LineStyle {
  readonly from: Readonly<Point>;
  readonly to: Readonly<Point>;
  /** From 0 to 1; it multiplies the colour's own alpha. */
  readonly opacity: number;
}

/** The result of an `update`. It is read-only, and valid until the next one. */
export interface Frame<Player, ViewType extends ScreenView<Player> = View<Player>> {
  readonly width: number;
  readonly height: number;
  /** One for each distinct camera, in drawing order. */
  readonly views: readonly ViewType[];
  readonly dividers: readonly Divider<Player>[];
  /** All that an adapter strokes: the visible dividers in the `divider` style, and the borders of insets. */
  readonly lines: readonly Line[];
  /** The rectangle that the layout keeps for the game to draw in, if it does. A view of nobody lies beneath. */
  readonly spare: Readonly<Rect> | undefined;
  /** The topmost view at a screen point; none off the screen. */
  viewAt(point: Readonly<Point>): ViewType | undefined;
  /** The view that follows a player; none if they have not joined, or have no share of the screen. */
  viewOf(player: Player): ViewType | undefined;
  /** Where a player was in the world at this update, with a z of 0 in 2D; none if they have not joined. */
  positionOf(player: Player): Readonly<Point3> | undefined;
}

export type Frame3D<Player> = Frame<Player, View3D<Player>>;
