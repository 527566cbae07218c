import { Vector3 } from '../geometry/vector.js';
import type { Rig } from '../options/types.js';
import { clear } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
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

  /** Call it once `eye` is set. Every member has to see the camera, and so has the pivot, which is at their mean. */
  cast(members: Party): void {
    const { pivot } = this;
    const { up } = this.projection;
    const { world, offset } = members[0].target;
    clear(this.players);
    for (const { target } of members) this.players.push(target.subject);
    // The arm starts as high as the camera aims, where a ceiling allows that.
    let height = offset.y * up.y + offset.z * up.z;
    for (let pass = 0; pass < 2; pass++) {
      lift.y = height * up.y;
      lift.z = height * up.z;
      start.copy(world);
      start.add(lift);
      this.clear = 1;
      if (pass === 0 && height !== 0) this.shorten(world, start);
      height *= this.clear;
    }
    pivot.clear();
    for (const { target } of members) {
      start.copy(target.world);
      start.add(lift);
      pivot.add(start);
      if (members.length > 1) this.shorten(start, this.eye);
    }
    pivot.divide(members.length);
    this.shorten(pivot, this.eye);
  }

  shorten(from: ReadOnly<Vector3>, to: ReadOnly<Vector3>): void {
    const clear = this.hook?.(from, to, this.players as never[]) ?? 1;
    if (clear < this.clear) this.clear = Math.max(SHORTEST, clear);
  }
}
