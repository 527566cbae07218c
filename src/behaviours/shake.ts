import type { Context } from '../context/context.js';
import type { ReadOnly } from '../support/read-only.js';
import type { ViewCamera } from '../transition/view-camera.js';
import type { Behaviour } from './behaviour.js';
import { Vector, type Vector3 } from '../geometry/vector.js';
import type { Target } from '../targets/target.js';

interface Impulse {
  readonly target: ReadOnly<Target> | undefined;
  readonly at: Vector3 | undefined;
  readonly radius: number | undefined;
  readonly strength: number;
  readonly duration: number;
}

/** The shakes that are going on. All views swing in step, so those that shake alike stay seamless. */
export class Shake implements Behaviour {
  private readonly impulses: (Impulse & { age: number })[] = [];
  private readonly swing = new Vector();
  private time = 0;

  add(impulse: Impulse): void {
    this.impulses.push({ ...impulse, age: NaN });
  }

  shiftOrigin(by: Vector3): void {
    for (const { at } of this.impulses) at?.add(by);
  }

  begin({ seconds, settings }: Context): boolean {
    const { impulses } = this;
    for (let k = impulses.length - 1; k >= 0; k--) {
      // It starts at full strength at any frame rate.
      impulses[k].age = impulses[k].age + seconds || 0;
      if (impulses[k].age >= impulses[k].duration || settings.reducedMotion) impulses.splice(k, 1);
    }
    if (impulses.length === 0) return false;
    // Rates with no common beat, all under the 15 Hz that a game at 30 frames a second can show.
    const time = (this.time += seconds);
    this.swing.x = 0.65 * Math.sin(83 * time) + 0.35 * Math.sin(47 * time + 1);
    this.swing.y = 0.65 * Math.sin(71 * time + 2) + 0.35 * Math.sin(59 * time + 4);
    return true;
  }

  /** A group shakes as hard as its most shaken member. Shakes don't add up, so one on every frame is steady. */
  finish(context: Context, camera: ViewCamera): void {
    const { goal, shift } = camera;
    let strength = 0;
    for (let m = 0; goal && m < goal.members.length; m++) {
      const { target } = goal.members[m];
      const { world } = target;
      for (let k = 0; k < this.impulses.length && target.isPlayer; k++) {
        const impulse = this.impulses[k];
        if (impulse.target && impulse.target !== target) continue;
        const { at = world, radius = context.screen.width / context.projection.pixelsPerUnit } = impulse;
        const distance = Math.sqrt((at.x - world.x) ** 2 + (at.y - world.y) ** 2 + (at.z - world.z) ** 2);
        const felt = (1 - impulse.age / impulse.duration) ** 2 * (1 - distance / radius);
        strength = Math.max(strength, impulse.strength * felt);
      }
    }
    camera.shakeRange = strength;
    shift.x += camera.swing.x = strength * this.swing.x;
    shift.y += camera.swing.y = strength * this.swing.y;
    camera.correct(context);
  }
}
