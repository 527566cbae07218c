import { RADIANS } from '../geometry/vector.js';
import { between, finite, notNegative, oneOf, reject, shape } from '../support/checks.js';
import type { RigPose } from '../options/types-3d.js';
import { EasedValue } from './eased-value.js';
import type { Update } from './projection.js';

export const poseChecks = {
  distance: notNegative,
  height: finite,
  yaw: finite,
  fov: between(1, 170),
  projection: oneOf('perspective', 'orthographic'),
};

/** Checks a rig, whose other fields are those of a `base`. */
export function checkRig(rig: RigPose, name: string, base: RigPose = {}): void {
  if ((rig.distance ?? base.distance) === 0 && (rig.height ?? base.height) === 0)
    reject(`${name}.distance or ${name}.height`, 'other than 0', 0, RangeError);
}

/** A follow camera's angles, length and lens. They ease to new values. */
export class Rig {
  /** World units from the camera to the point that it aims at. */
  length = 1;
  /** In pixels. */
  focalLength = 1;
  projection: 'perspective' | 'orthographic' = 'perspective';
  readonly pitch = new EasedValue();
  readonly yaw = new EasedValue();
  private readonly logLength = new EasedValue();
  private readonly logFocalLength = new EasedValue();

  /** It is called on each update for a player's own rig, so only the values that would do harm are checked. */
  configure(own: RigPose, base: RigPose): void {
    const distance = own.distance ?? base.distance ?? 6;
    const height = own.height ?? base.height ?? 2;
    const yaw = own.yaw ?? base.yaw ?? 0;
    const fov = own.fov ?? base.fov ?? 60;
    const length = Math.sqrt(distance * distance + height * height);
    // A heading that physics has lost for a frame is no reason to stop the game.
    if (!(
      typeof yaw === 'number' &&
      distance >= 0 &&
      length > 0 &&
      length < Infinity &&
      fov >= 1 &&
      fov <= 170
    )) {
      shape(poseChecks, { isOpen: true })(own, 'rigOf(player)');
      checkRig(own, 'rigOf(player)', base);
    }
    this.logLength.target = Math.log(length);
    this.pitch.target = Math.atan2(height, distance);
    if (Number.isFinite(yaw)) this.yaw.target = yaw * RADIANS;
    this.yaw.wrap();
    this.logFocalLength.target = -Math.log(2 * Math.tan((fov * RADIANS) / 2));
    this.projection = own.projection ?? base.projection ?? 'perspective';
  }

  advance(update: Update, isNew: boolean): void {
    this.logLength.advance(update, isNew);
    this.pitch.advance(update, isNew);
    this.yaw.advance(update, isNew);
    this.logFocalLength.advance(update, isNew);
    this.length = Math.exp(this.logLength.value);
    this.focalLength = update.screen.height * Math.exp(this.logFocalLength.value);
  }
}
