import type { Point3 } from '../geometry/types.js';
import { Vector3 } from '../geometry/vector.js';
import type { Bounds3D } from '../options/camera-types.js';
import type { Positioned3D, SplitScreen3DOptions } from '../options/types.js';
import { Lists } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { LiveView3D } from '../views/view-3d.js';
import { adoptCamera, checkOwnCamera } from './own-camera.js';
import type { CameraPose, Orientation, PosedTarget, Projection, Update } from './projection.js';
import { Rig } from './rig.js';

type Options = Pick<SplitScreen3DOptions<never>, 'rig' | 'leftHanded' | 'ownCamera'>;

const aimPoint = new Vector3();
const eye = new Vector3();
const playerLists = new Lists<unknown>();

/**
 * The camera of a 3D world. Each camera stays on its rig, and a lens shift places its picture: sliding the
 * camera instead would put a low one under the ground.
 */
export class Projection3D implements Projection<LiveView3D> {
  pixelsPerUnit = 1;
  depthScale = 0;
  foreshortening = 0;
  readonly confines = 'aim';
  private readonly rig = new Rig();
  /** For insets with a rig of their own, and the options that each was last set from. */
  private readonly insetRigs = new WeakMap<object, { rig: Rig; source: unknown }>();
  private options: Options = {};

  configure(options: Options): void {
    this.options = options;
    this.rig.configure(options.rig ?? {}, options.leftHanded);
  }

  advance(update: Update): void {
    const { rig } = this;
    rig.advance(update);
    this.pixelsPerUnit = rig.focalLength / rig.length;
    this.depthScale = 1 / rig.focalLength;
    this.foreshortening = rig.projection === 'perspective' ? this.depthScale : 0;
  }

  positionIn(subject: object): unknown {
    return positionIn(subject as Positioned3D);
  }

  readPosition(position: unknown, out: Vector3): void {
    const { x, y, z } = position as Point3;
    // Arithmetic would read null as 0.
    const isValid = typeof x === 'number' && typeof y === 'number' && typeof z === 'number';
    out.x = isValid ? x : NaN;
    out.y = isValid ? y : NaN;
    out.z = isValid ? z : NaN;
  }

  readBounds(bounds: object, out: Float64Array): void {
    const { min, max } = bounds as Bounds3D;
    out[0] = min.x ?? -Infinity;
    out[1] = max.x ?? Infinity;
    out[2] = min.y ?? -Infinity;
    out[3] = max.y ?? Infinity;
    out[4] = min.z ?? -Infinity;
    out[5] = max.z ?? Infinity;
  }

  orient(out: Orientation, player: object | undefined, _isNew: boolean, { settings }: Update): void {
    const own = player && settings.hasOwnCameras ? this.options.ownCamera?.(player as never) : undefined;
    checkOwnCamera(own);
    out.ownCamera = own ?? undefined;
  }

  project({ x, y, z }: Readonly<Point3>, out: Vector3): void {
    const { right, up, forward } = this.rig;
    const scale = this.pixelsPerUnit;
    out.x = scale * (x * right.x + y * right.y + z * right.z);
    out.y = -scale * (x * up.x + y * up.y + z * up.z);
    out.z = scale * (x * forward.x + y * forward.y + z * forward.z);
  }

  projectFor(_orientation: ReadOnly<Orientation>, vector: Vector3): void {
    this.project(vector, vector);
  }

  unprojectFor(_orientation: ReadOnly<Orientation>, vector: Vector3): void {
    const { right, up, forward } = this.rig;
    const { x, y, z } = vector;
    vector.x = (x * right.x - y * up.x + z * forward.x) / this.pixelsPerUnit;
    vector.y = (x * right.y - y * up.y + z * forward.y) / this.pixelsPerUnit;
    vector.z = (x * right.z - y * up.z + z * forward.z) / this.pixelsPerUnit;
  }

  castArm({ members, dolly }: CameraPose): number | undefined {
    const hook = this.options.rig?.pullIn;
    if (!hook || this.foreshortening === 0) return undefined;
    const { forward } = this.rig;
    const length = this.rig.length * dolly;
    findAimPoint(members.items[0], this.rig);
    eye.set(
      aimPoint.x - length * forward.x,
      aimPoint.y - length * forward.y,
      aimPoint.z - length * forward.z,
    );
    const players = playerLists.ofLength(members.count);
    for (let k = 0; k < members.count; k++) players[k] = members.items[k].target.subject;
    return hook(aimPoint, eye, players as never[]);
  }

  createView(id: number): LiveView3D {
    return new LiveView3D(id);
  }

  aim(view: LiveView3D, pose: CameraPose, update: Update): void {
    const leader = pose.members.items[0];
    const { ownCamera } = leader.target.orientation;
    const { camera } = view;
    const rig = this.rigFor(leader.target, update);
    findAimPoint(leader, rig);
    view.ground.copy(aimPoint);
    view.groundNormal.copy(rig.groundNormal);
    camera.own = ownCamera !== undefined;
    if (ownCamera) {
      adoptCamera(view, ownCamera, leader.target.reported, update, this.options.leftHanded);
      view.axis.x += pose.swing.x;
      view.axis.y += pose.swing.y;
    } else {
      const { forward } = rig;
      const length = rig.length * pose.distance;
      camera.position.x = aimPoint.x - length * forward.x;
      camera.position.y = aimPoint.y - length * forward.y;
      camera.position.z = aimPoint.z - length * forward.z;
      camera.right.copy(rig.right);
      camera.up.copy(rig.up);
      camera.forward.copy(forward);
      camera.projection = rig.projection;
      camera.scale = (rig.focalLength * pose.magnification) / (rig.projection === 'perspective' ? 1 : length);
      view.axis.copy(pose.shift);
    }
    camera.shift.x = view.axis.x - update.screen.width / 2;
    camera.shift.y = view.axis.y - update.screen.height / 2;
  }

  private rigFor(target: PosedTarget['target'], update: Update): Rig {
    const { inset } = target;
    if (!inset || !('rig' in inset.options)) return this.rig;
    const known = this.insetRigs.get(target);
    const entry = known ?? { rig: new Rig(), source: undefined };
    if (entry.source !== inset) {
      entry.source = inset;
      entry.rig.configure({ ...this.options.rig, ...inset.options.rig }, this.options.leftHanded);
      this.insetRigs.set(target, entry);
    }
    entry.rig.advance(update, !known);
    return entry.rig;
  }
}

export const positionIn = (subject: Positioned3D): Readonly<Point3> =>
  'position' in subject && subject.position ? subject.position : (subject as Point3);

/** Sets `aimPoint` to the point of the world that a member's camera aims at. */
function findAimPoint(
  { target, fromAim }: PosedTarget,
  { right, up, forward, length, focalLength }: Rig,
): void {
  const { world } = target;
  const scale = length / focalLength;
  aimPoint.x = world.x - scale * (fromAim.x * right.x - fromAim.y * up.x + fromAim.z * forward.x);
  aimPoint.y = world.y - scale * (fromAim.x * right.y - fromAim.y * up.y + fromAim.z * forward.y);
  aimPoint.z = world.z - scale * (fromAim.x * right.z - fromAim.y * up.z + fromAim.z * forward.z);
}
