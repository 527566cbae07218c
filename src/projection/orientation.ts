import { Vector3 } from '../geometry/vector.js';
import type { OwnCamera } from '../options/types-3d.js';
import { Ease } from '../support/ease.js';
import type { Rig } from './rig.js';

/** One angle of a target's camera, in radians from the shared camera's. */
export class Angle {
  /** What the game asks for, and that once it is smoothed. */
  wanted = 0;
  own = 0;
  /** What the camera has, which is the mean of those who share it, and how far that moved in this update. */
  value = 0;
  step = 0;
  readonly ease = new Ease();
  /** From the mean to the value, just after the sharers have changed. */
  readonly offset = this.ease.addChannel();
}

/** How one target's camera differs from the shared one. */
export class Orientation {
  ownCamera: OwnCamera | undefined = undefined;
  /** Its own rig, if it has ever had one. */
  rig: Rig | undefined = undefined;
  /** Whether the game gives its heading. */
  isSteered = false;
  /** The rotation or yaw, and the pitch. */
  readonly turn = new Angle();
  readonly tilt = new Angle();
  readonly angles = [this.turn, this.tilt];
  /** Stands for those who shared its camera in the last update, and for which of them were steered. */
  company = 0;
  /** The logarithm of its rig's length over the shared one's. */
  logDolly = 0;
  /** The world's axes, along the camera's: right, down and forward. */
  readonly axisX = new Vector3();
  readonly axisY = new Vector3();
  readonly axisZ = new Vector3();
}
