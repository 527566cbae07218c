import { BaseView } from './base-view.js';
import type { Camera3D, Ray, View3D } from './types.js';
import type { Point, Point3 } from '../geometry/types.js';
import { Vector, Vector3 } from '../geometry/vector.js';

class LiveCamera3D implements Camera3D {
  readonly position = new Vector3();
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly forward = new Vector3();
  projection: 'perspective' | 'orthographic' = 'perspective';
  scale = 1;
  readonly shift = new Vector();
  yaw = 0;
  distance = 0;
  own = false;
}

/** World units in front of the camera at which a point behind it is taken to be. */
const LEAST_DEPTH = 1e-6;
/** A ray that misses the ground ends at this many times the players' distance. */
const HORIZON = 1000;

const scratchRay: Ray = { origin: new Vector3(), direction: new Vector3() };

export class LiveView3D extends BaseView implements View3D<unknown> {
  readonly camera = new LiveCamera3D();
  /** @internal Where the camera's axis meets the screen. */
  readonly axis = new Vector();
  /** @internal A point and the normal of the plane on which the players stand. */
  readonly ground = new Vector3();
  /** @internal */
  readonly groundNormal = new Vector3();

  worldToScreen(point: Readonly<Point3>, out: Point = { x: 0, y: 0 }): Point {
    const { position, right, up, forward, projection, scale } = this.camera;
    const x = point.x - position.x;
    const y = point.y - position.y;
    const z = point.z - position.z;
    const depth = projection === 'perspective' ? x * forward.x + y * forward.y + z * forward.z : 1;
    const size = scale / Math.max(depth, LEAST_DEPTH);
    const across = x * right.x + y * right.y + z * right.z;
    const down = -(x * up.x + y * up.y + z * up.z);
    out.x = this.axis.x + size * across;
    // Straight behind counts as below.
    out.y = this.axis.y + size * (depth > 0 ? down : down - 1e-3 * depth);
    return out;
  }

  screenToRay(point: Readonly<Point>, out: Ray = { origin: origin(), direction: origin() }): Ray {
    const { position, right, up, forward, projection, scale } = this.camera;
    const across = (point.x - this.axis.x) / scale;
    const down = (point.y - this.axis.y) / scale;
    const x = across * right.x - down * up.x;
    const y = across * right.y - down * up.y;
    const z = across * right.z - down * up.z;
    const spread = projection === 'perspective' ? 1 : 0;
    const length = Math.sqrt(1 + spread * (across * across + down * down));
    out.origin.x = position.x + (1 - spread) * x;
    out.origin.y = position.y + (1 - spread) * y;
    out.origin.z = position.z + (1 - spread) * z;
    out.direction.x = (forward.x + spread * x) / length;
    out.direction.y = (forward.y + spread * y) / length;
    out.direction.z = (forward.z + spread * z) / length;
    return out;
  }

  screenToWorld(point: Readonly<Point>, out: Point3 = origin()): Point3 {
    const { origin: start, direction } = this.screenToRay(point, scratchRay);
    const { ground, groundNormal: normal } = this;
    const x = ground.x - start.x;
    const y = ground.y - start.y;
    const z = ground.z - start.z;
    const rate = direction.x * normal.x + direction.y * normal.y + direction.z * normal.z;
    const hit = (x * normal.x + y * normal.y + z * normal.z) / rate;
    const farthest = HORIZON * Math.max(1, Math.sqrt(x * x + y * y + z * z));
    // An orthographic picture has no horizon, and its rays may start under the ground.
    const isSeen = hit >= 0 || (this.camera.projection === 'orthographic' && hit > -farthest);
    const distance = isSeen ? Math.min(hit, farthest) : farthest;
    out.x = start.x + distance * direction.x;
    out.y = start.y + distance * direction.y;
    out.z = start.z + distance * direction.z;
    return out;
  }
}

const origin = (): Point3 => ({ x: 0, y: 0, z: 0 });
