import { RADIANS, Vector3 } from '../geometry/vector.js';
import { reject } from '../support/checks.js';
import type { Rig as RigOptions } from '../options/types.js';
import { EasedValue } from './eased-value.js';
import type { Update } from './projection.js';

export function checkRigLength({ distance = 6, height = 2 }: RigOptions<never>, name: string): void {
  if (distance === 0 && height === 0)
    reject(`${name}.distance or ${name}.height`, 'other than 0', 0, RangeError);
}

/** A follow camera's axes and lens. They ease to new options. */
export class Rig {
  readonly right = new Vector3();
  readonly up = new Vector3();
  readonly forward = new Vector3();
  /** The normal of the plane that players move in: the ground, or the wall that a side-on camera faces. */
  readonly groundNormal = new Vector3();
  /** World units from the camera to the point that it aims at. */
  length = 1;
  /** In pixels. */
  focalLength = 1;
  projection: 'perspective' | 'orthographic' = 'perspective';
  private isZUp = false;
  private zSign = 1;
  private readonly logLength = new EasedValue();
  private readonly pitch = new EasedValue();
  private readonly yaw = new EasedValue();
  private readonly logFocalLength = new EasedValue();

  configure(
    { distance = 6, height = 2, yaw = 0, fov = 60, projection, up }: RigOptions<never>,
    leftHanded = false,
  ): void {
    this.logLength.target = Math.log(Math.hypot(distance, height));
    this.pitch.target = Math.atan2(height, distance);
    this.yaw.target = yaw * RADIANS;
    this.yaw.wrap();
    this.logFocalLength.target = -Math.log(2 * Math.tan((fov * RADIANS) / 2));
    this.projection = projection ?? 'perspective';
    this.isZUp = up === 'z';
    this.zSign = leftHanded ? -1 : 1;
  }

  advance(update: Update, isNew = false): void {
    const { right, up, forward } = this;
    this.logLength.advance(update, isNew);
    this.pitch.advance(update, isNew);
    this.yaw.advance(update, isNew);
    this.logFocalLength.advance(update, isNew);
    this.length = Math.exp(this.logLength.value);
    this.focalLength = update.screen.height * Math.exp(this.logFocalLength.value);
    const pitch = this.pitch.value;
    const yaw = this.yaw.value;
    const level = Math.cos(pitch);
    const dip = Math.sin(pitch);
    const cosine = Math.cos(yaw);
    const { zSign } = this;
    const sine = Math.sin(yaw);
    right.set(cosine, 0, -sine * zSign);
    up.set(-sine * dip, level, -cosine * dip * zSign);
    forward.set(-sine * level, -dip, -cosine * level * zSign);
    if (Math.abs(pitch) < 5 * RADIANS) this.groundNormal.set(sine, 0, cosine * zSign);
    else this.groundNormal.set(0, 1, 0);
    if (!this.isZUp) return;
    raiseZ(right);
    raiseZ(up);
    raiseZ(forward);
    raiseZ(this.groundNormal);
  }
}

/** A quarter turn about x, which takes y to z. */
function raiseZ(axis: Vector3): void {
  axis.set(axis.x, -axis.z, axis.y);
}
