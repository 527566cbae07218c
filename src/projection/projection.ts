import type { Point3, Size } from '../geometry/types.js';
import { Vector3, type Box, type Vector } from '../geometry/vector.js';
import type { Settings } from '../options/settings.js';
import type { Inset } from '../options/types.js';
import type { Inset3D, RigPose } from '../options/types-3d.js';
import type { ReadOnly } from '../support/read-only.js';
import type { BaseView } from '../views/base-view.js';
import type { Orientation } from './orientation.js';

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

/** A target, as a projection reads it. */
export interface Subject {
  readonly subject: object | undefined;
  readonly isPlayer: boolean;
  readonly world: ReadOnly<Vector3>;
  readonly point: ReadOnly<Vector3>;
  readonly reported: ReadOnly<Vector3>;
  readonly offset: ReadOnly<Vector3>;
  readonly orientation: ReadOnly<Orientation>;
  readonly inset: { readonly options: Inset | Inset3D } | undefined;
}

/** A settled camera, as a projection reads and adjusts it. */
export interface Framing {
  readonly members: ReadOnly<{ readonly target: Subject }[]>;
  readonly viewport: ReadOnly<Box>;
  readonly aim: Vector3;
  readonly centre: Vector;
  magnification: number;
  dolly: number;
}

/** The same, with its part of the screen: all of its viewport, or cells that have a `weight` of the screen's area. */
export interface PlacedFraming extends Framing {
  readonly isCells: boolean;
  readonly weight: number;
  readonly leader: { readonly clearance: number };
  readonly wasTogether: boolean;
  neededDolly: number;
}

/** A view's camera, as a projection reads it. */
export interface CameraPose {
  /** Where on screen its axis is. */
  readonly shift: ReadOnly<Vector>;
  /** The part of that which is a shake. */
  readonly swing: ReadOnly<Vector>;
  readonly magnification: number;
  /** How many times the rig's length away it is. */
  readonly distance: number;
  /** The size of the picture at the distance that it aims at. */
  readonly scale: number;
  readonly members: ReadOnly<
    {
      /** Where it is drawn. */
      readonly position: ReadOnly<Vector>;
      /** From the point that the camera aims at, in pixels along the camera's axes. */
      readonly fromAim: ReadOnly<Vector3>;
      readonly target: Subject;
      readonly placement: { readonly slot: ReadOnly<Box> };
    }[]
  >;
}

/** The middle of an area of the world, and the zoom at which a view just shows it all. */
export interface Area extends Point3 {
  readonly zoom: number;
}

/** All that differs between 2D and 3D. The rest of an update works in pixels along the camera's axes. */
export abstract class Projection<View extends BaseView = BaseView> {
  abstract readonly hasDepth: boolean;
  /** The size of a world unit, at the distance that a camera aims at. */
  pixelsPerUnit = 1;
  /** One over the rig's length in pixels, or 0 if the world has no depth. */
  depthScale = 0;
  /** The same under perspective, and else 0: a point at depth `z` shows at `1 / (1 + z · foreshortening)` size. */
  foreshortening = 0;
  /** The way in the world that players jump. */
  readonly up = new Vector3();

  /** Turns a world vector into pixels along the axes of a target's camera. */
  project({ axisX, axisY, axisZ }: ReadOnly<Orientation>, vector: Vector3): void {
    const { x, y, z } = vector;
    vector.x = (x * axisX.x + y * axisY.x + z * axisZ.x) * this.pixelsPerUnit;
    vector.y = (x * axisX.y + y * axisY.y + z * axisZ.y) * this.pixelsPerUnit;
    vector.z = (x * axisX.z + y * axisY.z + z * axisZ.z) * this.pixelsPerUnit;
  }

  unproject({ axisX, axisY, axisZ }: ReadOnly<Orientation>, vector: Vector3): void {
    const { x, y, z } = vector;
    vector.x = (x * axisX.x + y * axisX.y + z * axisX.z) / this.pixelsPerUnit;
    vector.y = (x * axisY.x + y * axisY.y + z * axisY.z) / this.pixelsPerUnit;
    vector.z = (x * axisZ.x + y * axisZ.y + z * axisZ.z) / this.pixelsPerUnit;
  }

  /** Begins an update, and eases its own options. */
  abstract advance(update: Update): void;
  /** The position in what the game gave, which may be a position itself, or nothing. */
  abstract positionIn(found: unknown): unknown;
  /** Reads bounds as the least and the most x, y and z. */
  abstract readBounds(bounds: object, out: Float64Array): void;
  /** Measures a place that is an area, for a view of some size. */
  abstract readArea(place: object, view: Size): Area | undefined;
  /** Reads the camera that the game wants for a `player`, or else for something with a `rig`. A cut eases nothing. */
  abstract readCamera(
    update: Update,
    out: Orientation,
    player: object | undefined,
    rig: RigPose | undefined,
    isCut: boolean,
  ): void;
  /** Sets the axes from the angles, and turns the `offset` of `follow` if it is to turn with them. */
  abstract orient(out: Orientation, offset: Vector3): void;
  abstract createView(id: number): View;
  /** Sets a view's camera, so that each member shows at their position. */
  abstract aim(update: Update, view: View, camera: CameraPose): void;

  /** Moves an aim from the members' mean to where it shows them better. */
  adjustAim?(camera: Framing): void;
  /** Gives a view its members' lens. */
  adjustLens?(update: Update, camera: PlacedFraming): void;
  /** Whether a group's members are near enough to its aim in depth. Sets the dolly at which they would be. */
  fitsInDepth?(update: Update, group: PlacedFraming): boolean;
  /** Brings a camera in as far as walls would, and returns whether it did. */
  shortenArm?(camera: Framing): boolean;
}
