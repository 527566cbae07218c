import type { Size } from '../geometry/types.js';
import { RADIANS, Vector3 } from '../geometry/vector.js';
import type { Bounds3D } from '../options/camera-types.js';
import type { RigPose, SplitScreen3DOptions } from '../options/types-3d.js';
import { isObject, ofType } from '../support/checks.js';
import type { ReadOnly } from '../support/read-only.js';
import { DEPTH_RANGE } from '../support/tuning.js';
import { LiveView3D } from '../views/view-3d.js';
import { Arm } from './arm.js';
import { aimAtRearmost, fitLens } from './chase.js';
import type { Orientation } from './orientation.js';
import { adoptCamera, checkOwnCamera } from './own-camera.js';
import {
  Projection,
  type Area,
  type CameraPose,
  type Framing,
  type PlacedFraming,
  type Subject,
  type Update,
} from './projection.js';
import { Rig } from './rig.js';

type Options = Pick<SplitScreen3DOptions<never>, 'rig' | 'rigOf' | 'leftHanded' | 'ownCamera'>;
type Basis = Readonly<Record<'right' | 'up' | 'forward', Vector3>>;

const NO_RIG: RigPose = {};
const basis: Basis = { right: new Vector3(), up: new Vector3(), forward: new Vector3() };
const limits = new Float64Array(6);

/**
 * The camera of a 3D world. Each camera stays on its rig, and a lens shift places its picture: sliding the
 * camera instead would put a low one under the ground.
 */
export class Projection3D extends Projection<LiveView3D> {
  readonly hasDepth = true;
  readonly arm = new Arm(this);
  private readonly rig = new Rig();
  options: Options = {};
  private zSign = 1;

  configure(options: Options): boolean {
    const [wasUp, { projection }] = [this.up.z, this.rig];
    const { rig = {} } = options;
    this.options = options;
    this.rig.configure(NO_RIG, rig);
    this.arm.hook = rig.pullIn;
    this.zSign = options.leftHanded ? -1 : 1;
    this.up.set(0, +(rig.up !== 'z'), +(rig.up === 'z'));
    return this.up.z !== wasUp || this.rig.projection !== projection;
  }

  advance(update: Update): void {
    const { rig } = this;
    rig.advance(update, false);
    this.pixelsPerUnit = rig.focalLength / rig.length;
    this.depthScale = 1 / rig.focalLength;
    this.foreshortening = rig.projection === 'perspective' ? this.depthScale : 0;
  }

  positionIn(found: { position?: unknown } | undefined): unknown {
    return found?.position ?? found ?? NaN;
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

  /** A view has to hold the sphere round a box, whichever way it looks. */
  readArea(place: Partial<Bounds3D>, { width, height }: Size): Area | undefined {
    if (!isObject(place.min) || !isObject(place.max)) return undefined;
    this.readBounds(place, limits);
    const [x, y, z] = [0, 2, 4].map((k) => (limits[k] + limits[k + 1]) / 2);
    const radius = Math.hypot(x - limits[0], y - limits[2], z - limits[4]) * this.pixelsPerUnit;
    return { x, y, z, zoom: 1 / (radius * Math.hypot(2 / Math.min(width, height), this.foreshortening)) };
  }

  readCamera(
    update: Update,
    out: Orientation,
    player: object | undefined,
    given: RigPose | undefined,
    isCut: boolean,
  ): void {
    const { ownCamera, rigOf, rig: base = NO_RIG } = this.options;
    const camera = player && update.settings.hasSlots ? ownCamera?.(player as never) : undefined;
    checkOwnCamera(camera);
    out.ownCamera = camera ?? undefined;
    const own = given ?? (player && rigOf?.(player as never)) ?? NO_RIG;
    if (own === NO_RIG && !out.rig) return;
    if (!isObject(own)) ofType('object')(own, 'rigOf(player)');
    if (!out.rig) {
      // It starts as the shared one, and eases from there.
      out.rig = new Rig();
      out.rig.configure(NO_RIG, base);
      out.rig.advance(update, true);
    }
    const { rig } = out;
    rig.configure(own, base);
    rig.advance(update, isCut);
    out.isSteered = !given && own.yaw !== undefined;
    out.turn.wanted = rig.yaw.value - this.rig.yaw.value;
    out.tilt.wanted = rig.pitch.value - this.rig.pitch.value;
    out.logDolly = Math.log(rig.length / this.rig.length);
  }

  orient(out: Orientation, offset: Vector3): void {
    const { right, up, forward } = basis;
    this.setBasis(basis, out);
    out.axisX.x = right.x;
    out.axisX.y = -up.x;
    out.axisX.z = forward.x;
    out.axisY.x = right.y;
    out.axisY.y = -up.y;
    out.axisY.z = forward.y;
    out.axisZ.x = right.z;
    out.axisZ.y = -up.z;
    out.axisZ.z = forward.z;
    if (!out.rig) return;
    const { x, y, z } = offset;
    const cosine = Math.cos(out.turn.value);
    const sine = Math.sin(out.turn.value) * this.zSign;
    offset.x = x * cosine + (z * this.up.y - y * this.up.z) * sine;
    if (this.up.z === 0) offset.z = z * cosine - x * sine;
    else offset.y = y * cosine + x * sine;
  }

  override adjustAim(camera: Framing): void {
    aimAtRearmost(camera, this.rig);
  }

  override adjustLens(update: Update, camera: PlacedFraming): void {
    fitLens(update, camera, this.rig);
  }

  override fitsInDepth({ settings }: Update, group: PlacedFraming): boolean {
    const { members, aim, dolly, wasTogether } = group;
    const isLenient = settings.byDistance || (wasTogether && members[0].target.orientation.isSteered);
    const extra = isLenient ? DEPTH_RANGE.extra : 0;
    let deepest = 0;
    for (const { target } of members) {
      const depth = (target.point.z - aim.z) * this.depthScale;
      deepest = Math.max(deepest, -depth, depth / 2);
    }
    group.neededDolly = (1.001 * deepest) / (extra + DEPTH_RANGE.apart);
    return deepest <= dolly * (extra + (wasTogether ? DEPTH_RANGE.together : DEPTH_RANGE.apart));
  }

  override shortenArm(camera: Framing): boolean {
    const { members, aim, dolly } = camera;
    const { arm } = this;
    const { target } = members[0];
    if (!arm.hook || this.foreshortening === 0) return false;
    arm.eye.difference(target.point, aim);
    arm.eye.z += dolly / this.depthScale;
    this.locate(target, arm.eye);
    arm.eye.add(target.offset);
    arm.clear = 1;
    arm.cast(members);
    camera.dolly *= arm.clear;
    return arm.clear < 1;
  }

  /** Turns the way from a point to a target, in pixels along its camera's axes, into that point of the world. */
  locate({ orientation, world }: Subject, vector: Vector3): void {
    this.unproject(orientation, vector);
    vector.difference(world, vector);
  }

  createView(id: number): LiveView3D {
    return new LiveView3D(id);
  }

  aim(update: Update, view: LiveView3D, pose: CameraPose): void {
    const { target, fromAim } = pose.members[0];
    const { orientation, world } = target;
    const { ownCamera, rig: own = this.rig } = orientation;
    const { camera, ground, groundNormal } = view;
    const { right, up, forward } = camera;
    // A player's own length and lens are in the pose, since they may share it.
    const rig = target.inset ? own : this.rig;
    const scale = rig.length / rig.focalLength;
    const length = rig.length * pose.distance;
    this.setBasis(camera, orientation);
    ground.x = world.x - scale * (fromAim.x * right.x - fromAim.y * up.x + fromAim.z * forward.x);
    ground.y = world.y - scale * (fromAim.x * right.y - fromAim.y * up.y + fromAim.z * forward.y);
    ground.z = world.z - scale * (fromAim.x * right.z - fromAim.y * up.z + fromAim.z * forward.z);
    // Players move on the ground, or on the wall that a side-on camera faces.
    if (Math.abs(own.pitch.value) >= 5 * RADIANS) groundNormal.copy(this.up);
    else groundNormal.set(-forward.x, -forward.y * this.up.z, -forward.z * this.up.y);
    camera.own = ownCamera !== undefined;
    if (ownCamera) {
      adoptCamera(update, view, ownCamera, target.reported, this.options.leftHanded);
      view.axis.x += pose.swing.x;
      view.axis.y += pose.swing.y;
    } else {
      camera.position.x = ground.x - length * forward.x;
      camera.position.y = ground.y - length * forward.y;
      camera.position.z = ground.z - length * forward.z;
      camera.distance = length;
      camera.projection = own.projection;
      camera.scale = (rig.focalLength * pose.magnification) / (own.projection === 'perspective' ? 1 : length);
      view.axis.copy(pose.shift);
    }
    camera.yaw = Math.atan2((right.y * this.up.z - right.z * this.up.y) * this.zSign, right.x) / RADIANS + 0;
    camera.shift.x = view.axis.x - update.screen.width / 2;
    camera.shift.y = view.axis.y - update.screen.height / 2;
  }

  private setBasis({ right, up, forward }: Basis, { turn, tilt }: ReadOnly<Orientation>): void {
    const level = Math.cos(this.rig.pitch.value + tilt.value);
    const dip = Math.sin(this.rig.pitch.value + tilt.value);
    const cosine = Math.cos(this.rig.yaw.value + turn.value);
    const sine = Math.sin(this.rig.yaw.value + turn.value);
    right.x = cosine;
    right.y = 0;
    right.z = -sine * this.zSign;
    up.x = -sine * dip;
    up.y = level;
    up.z = -cosine * dip * this.zSign;
    forward.x = -sine * level;
    forward.y = -dip;
    forward.z = -cosine * level * this.zSign;
    if (this.up.z === 0) return;
    raiseZ(right);
    raiseZ(up);
    raiseZ(forward);
  }
}

/** A quarter turn about x, which takes y to z. */
function raiseZ(axis: Vector3): void {
  const { y } = axis;
  axis.y = -axis.z;
  axis.z = y;
}
