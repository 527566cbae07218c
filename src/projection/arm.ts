import { Vector3 } from '../geometry/vector.js';
import type { Rig } from '../options/types-3d.js';
import { clear } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { ARM_RISE } from '../support/tuning.js';
import type { Projection, Subject } from './projection.js';

type Party = ReadOnly<{ readonly target: Subject }[]>;

/** A camera is never right on its pivot, where it would have no picture. */
const SHORTEST = 1e-3;

const start = new Vector3();
const lift = new Vector3();

/** A spring arm: the line from a pivot over some players to their camera, and what the `pullIn` hook says of it. */
export class Arm {
  hook: Rig<never>['pullIn'] = undefined;
  /** In the world. */
  readonly pivot = new Vector3();
  readonly eye = new Vector3();
  /** The part of the way from the one to the other that is clear. */
  clear = 1;
  private readonly players: unknown[] = [];

  constructor(private readonly projection: Projection) {}

  /**
   * Call it once `eye` is set, and `clear` to the most that the arm may be. Every member has to see the camera, and so
   * has the pivot, which is over their mean.
   */
  cast(members: Party): void {
    const { pivot, eye, clear: most } = this;
    const { up } = this.projection;
    const { world, offset } = members[0].target;
    clear(this.players);
    for (const { target } of members) this.players.push(target.subject);
    // The arm starts as high as the camera aims, where a ceiling allows that.
    lift.y = offset.y * up.y;
    lift.z = offset.z * up.z;
    start.copy(world);
    start.add(lift);
    this.clear = 1;
    if (lift.y + lift.z !== 0) this.shorten(world, start);
    let part = this.clear;
    this.clear = most;
    for (let pass = 0; pass < 2 && (pass === 0 || (part < 1 && this.clear < 1)); pass++) {
      lift.y *= part;
      lift.z *= part;
      pivot.clear();
      for (const { target } of members) {
        start.copy(target.world);
        start.add(lift);
        pivot.add(start);
        if (members.length > 1) this.shorten(start, eye);
      }
      pivot.divide(members.length);
      this.shorten(pivot, eye);
      // A short arm starts lower, or its camera would have to look at the floor to see its player.
      start.difference(eye, pivot);
      part =
        (ARM_RISE * this.clear * Math.sqrt(start.x ** 2 + start.y ** 2 + start.z ** 2)) /
        Math.abs(lift.y + lift.z);
    }
  }

  shorten(from: ReadOnly<Vector3>, to: ReadOnly<Vector3>): void {
    const clear = this.hook?.(from, to, this.players as never[]) ?? 1;
    if (clear < this.clear) this.clear = Math.max(SHORTEST, clear);
  }
}
