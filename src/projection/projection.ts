import type { Point3 } from '../geometry/types.js';
import { Vector, type Box, type Vector3 } from '../geometry/vector.js';
import type { Settings } from '../options/settings.js';
import type { Inset, Inset3D, OwnCamera } from '../options/types.js';
import type { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { BaseView } from '../views/base-view.js';

/** What a projection knows of the update that is running. */
export interface Update {
  readonly settings: Settings;
  /** Never empty: a minimised window keeps the layout of its last size. */
  readonly screen: ReadOnly<Box>;
  readonly seconds: number;
  /** The same as a part of a transition, or 1 if there is none. */
  readonly fade: number;
  /** There is no frame to flow from, so this update settles at once. */
  readonly isFirst: boolean;
  readonly isResized: boolean;
  /** No time has passed but the game has changed something, as in a pause menu, so the change shows at once. */
  readonly isPreview: boolean;
}

/** How one target's camera differs from the shared one. */
export class Orientation {
  ownCamera: OwnCamera | undefined = undefined;
  /** In 2D: the radians by which its own camera would be turned, the part of that which has faded in, and their product. */
  ownTurn = 0;
  turnWeight = 0;
  turn = 0;
  /** In 2D: the directions on screen of the world's axes. */
  readonly axisX = new Vector();
  readonly axisY = new Vector();

  /** Whether the camera is of a kind that no other player's can be. */
  get isOwn(): boolean {
    return this.ownCamera !== undefined || this.turnWeight > 0;
  }
}

/** A view's camera, as a projection reads it. */
export interface CameraPose {
  /** Where on screen its axis is. */
  readonly shift: ReadOnly<Vector>;
  /** The part of that which is a shake. */
  readonly swing: ReadOnly<Vector>;
  readonly magnification: number;
  /** How many times the rig's length away it would be, and is once its spring arm has had its say. */
  readonly dolly: number;
  readonly distance: number;
  /** The size of the picture at the distance that it aims at. */
  readonly scale: number;
  readonly members: ReadOnly<Refill<PosedTarget>>;
}

export interface PosedTarget {
  /** Where it is drawn. */
  readonly position: ReadOnly<Vector>;
  /** From the point that the camera aims at, in pixels along the camera's axes. */
  readonly fromAim: ReadOnly<Vector3>;
  readonly target: {
    readonly subject: object | undefined;
    readonly world: ReadOnly<Vector3>;
    readonly reported: ReadOnly<Vector3>;
    readonly orientation: ReadOnly<Orientation>;
    readonly inset: { readonly options: Inset | Inset3D } | undefined;
  };
  readonly placement: { readonly slot: ReadOnly<Box> };
}

/** All that differs between 2D and 3D. The rest of an update works in pixels along the camera's axes. */
export interface Projection<View extends BaseView = BaseView> {
  /** The size of a world unit, at the distance that a camera aims at. */
  readonly pixelsPerUnit: number;
  /** One over the rig's length in pixels, or 0 if the world has no depth. */
  readonly depthScale: number;
  /** The same under perspective, and else 0: a point at depth `z` shows at `1 / (1 + z · foreshortening)` size. */
  readonly foreshortening: number;
  /** What bounds keep inside them: all that a view shows, or only the point that it aims at. */
  readonly confines: 'view' | 'aim';

  /** Begins an update, and eases its own options. */
  advance(update: Update): void;
  /** Where a subject is, if nothing was given to find it. */
  positionIn(subject: object): unknown;
  /** Reads a player's position. Anything but numbers gives NaN. */
  readPosition(position: unknown, out: Vector3): void;
  /** Reads bounds as the least and the most x, y and z. */
  readBounds(bounds: object, out: Float64Array): void;
  /** Reads how a target's camera is turned. Only a `player` can have a camera of their own. */
  orient(out: Orientation, player: object | undefined, isNew: boolean, update: Update): void;
  /** Turns a world vector into pixels right, down and forward. It is linear, and `out` may be the input. */
  project(world: Readonly<Point3>, out: Vector3): void;
  /** The same, along the axes of one target's camera. */
  projectFor(orientation: ReadOnly<Orientation>, vector: Vector3): void;
  /** The inverse of that. */
  unprojectFor(orientation: ReadOnly<Orientation>, vector: Vector3): void;
  /** Asks the game which part of the way from a camera's aim to the camera is clear, if it has any way to tell. */
  castArm?(camera: CameraPose): number | undefined;
  createView(id: number): View;
  /** Sets a view's camera, so that each member shows at their position. */
  aim(view: View, camera: CameraPose, update: Update): void;
}
