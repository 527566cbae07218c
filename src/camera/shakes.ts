import type { Point3 } from '../geometry/types.js';
import { Vector } from '../geometry/vector.js';
import type { Shot } from '../motion/shot.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';

interface Tremor {
  readonly seat: Seat | undefined;
  readonly at: Point3 | undefined;
  readonly radius: number | undefined;
  readonly strength: number;
  readonly duration: number;
}

/** The shakes that are going on. All views swing in step, so those that shake alike stay seamless. */
export class Shakes {
  private readonly tremors: (Tremor & { age: number })[] = [];
  private readonly swing = new Vector();
  private time = 0;

  get isActive(): boolean {
    return this.tremors.length > 0;
  }

  add(tremor: Tremor): void {
    this.tremors.push({ ...tremor, age: 0 });
  }

  advance({ seconds, settings }: Stage): void {
    const { tremors } = this;
    for (let k = tremors.length - 1; k >= 0; k--) {
      tremors[k].age += seconds;
      if (tremors[k].age >= tremors[k].duration || settings.reducedMotion) tremors.splice(k, 1);
    }
    if (tremors.length === 0) return;
    // Rates with no common beat, all under the 15 Hz that a game at 30 frames a second can show.
    const time = (this.time += seconds);
    this.swing.x = 0.65 * Math.sin(83 * time) + 0.35 * Math.sin(47 * time + 1);
    this.swing.y = 0.65 * Math.sin(71 * time + 2) + 0.35 * Math.sin(59 * time + 4);
  }

  /** A group shakes as hard as its most shaken member would alone. */
  shake({ group, shift }: Shot, stage: Stage): void {
    let strength = 0;
    for (let m = 0; group && m < group.members.count; m++) {
      const seat = group.members.items[m];
      let squared = 0;
      for (let k = 0; k < this.tremors.length && seat.isPlayer; k++) {
        const tremor = this.tremors[k];
        if (tremor.seat && tremor.seat !== seat) continue;
        const { at = seat.world, radius = stage.screen.width / stage.pixelsPerUnit } = tremor;
        const distance = Math.sqrt(
          (at.x - seat.world.x) ** 2 + (at.y - seat.world.y) ** 2 + (at.z - seat.world.z) ** 2,
        );
        squared +=
          (tremor.strength * (1 - tremor.age / tremor.duration) ** 2 * Math.max(0, 1 - distance / radius)) **
          2;
      }
      strength = Math.max(strength, Math.sqrt(squared));
    }
    shift.x += strength * this.swing.x;
    shift.y += strength * this.swing.y;
  }
}
