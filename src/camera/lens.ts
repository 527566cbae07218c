import type { BaseView } from '../frame/base-view.js';
import type { Point3 } from '../geometry/types.js';
import type { Vector3 } from '../geometry/vector.js';
import type { Shot } from '../motion/shot.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';

/** All that differs between 2D and 3D. The rest of an update works in pixels along the camera's axes. */
export interface Lens<View extends BaseView = BaseView> {
  /** Begins an update: eases its own options, and tells the stage how depth works. */
  advance(stage: Stage): void;
  /** Reads a seat's subject. */
  locate(seat: Seat, out: Vector3, stage: Stage): void;
  /** Turns a world vector into pixels right, down and forward. It is linear, and `out` may be the input. */
  project(world: Readonly<Point3>, out: Vector3): void;
  /** May bring a shot's camera closer, once its members' aims are known. */
  pullIn?(shot: Shot, stage: Stage): void;
  createView(id: number): View;
  /** Sets a view's camera, so that each of the shot's members shows at their stand. */
  aim(view: View, shot: Shot, stage: Stage): void;
}
