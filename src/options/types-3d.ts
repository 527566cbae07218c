import type { Point3 } from '../geometry/types.js';
import type { FocusOptions, RigCameraOptions } from './camera-types.js';
import type { CommonOptions, InsetStyle } from './types.js';

export type Positioned3D = Readonly<Point3> | { readonly position: Readonly<Point3> };

export interface RigPose {
  /**
   * World units behind the player. 0 looks straight down.
   * @default 6
   */
  distance?: number;
  /**
   * World units above the player. 0 looks from the side.
   * @default 2
   */
  height?: number;
  /**
   * Degrees by which the camera is turned about the up axis, anticlockwise from above. At 0 it looks toward -z,
   * or toward +y when z is up.
   * @default 0
   */
  yaw?: number;
  /**
   * The whole screen's vertical field of view, in degrees. An orthographic camera shows as much as this does
   * at the player's distance.
   * @default 60
   */
  fov?: number;
  /** @default 'perspective' */
  projection?: 'perspective' | 'orthographic';
}

export interface Rig<Player> extends RigPose {
  /** @default 'y' */
  up?: 'y' | 'z';
  /**
   * Keeps a camera out of walls. Return the part of the way from `target` to `camera` that is clear, from 0 to 1.
   * It may be asked about several lines for one view. The camera comes in at once, and eases back out.
   */
  pullIn?: (
    target: Readonly<Point3>,
    camera: Readonly<Point3>,
    players: readonly Player[],
  ) => number | undefined;
}

/** A camera that the game moves itself. Unturned, it looks toward -z with y up. */
export interface OwnCamera {
  readonly position: Readonly<Point3>;
  readonly quaternion: Readonly<Point3 & { w: number }>;
  /** Its vertical field of view, in degrees, when it has the whole screen. */
  readonly fov?: number;
  /** In place of `fov`, for an orthographic camera: the world units that the whole screen's height shows. */
  readonly worldHeight?: number;
}

export interface Inset3D extends InsetStyle {
  /** Like a player, it is read on each update. */
  follow: object;
  /** Where that is, if not where a player like it would be. */
  positionOf?(this: void, follow: object): Readonly<Point3>;
  /** Where it differs from the split screen's rig. Its field of view spans the inset. */
  rig?: RigPose;
}

export interface FocusOptions3D<Player> extends FocusOptions<Player> {
  /** Where it differs from the split screen's rig. */
  rig?: RigPose;
}

/** The options of a 3D split screen. */
export interface SplitScreen3DOptions<Player> extends CommonOptions<Player>, RigCameraOptions<Player> {
  /** Where each camera stands, relative to its players. */
  rig?: Rig<Player>;
  /**
   * The fields of `rig` in which a player differs, such as `{ yaw }` for a chase camera. It is asked on each update.
   * With `merge`, those who look the same way share a view.
   */
  rigOf?: (player: Player) => RigPose | undefined;
  /**
   * Whether the world's axes are left-handed. Cameras then look toward +z where they would look toward -z, or
   * toward -y when z is up.
   * @default false
   */
  leftHanded?: boolean;
  /** Where a player is, if not at its own `x`, `y` and `z`, or its `position`. */
  positionOf?: (player: Player) => Readonly<Point3>;
  /** In rectangular layouts, a player for whom this returns a camera is shown through it, and never merges. */
  ownCamera?: (player: Player) => OwnCamera | undefined;
  /** Up to 8, in drawing order. An inset keeps its view while its object, or what it follows, stays in the list. */
  insets?: readonly Inset3D[];
}
