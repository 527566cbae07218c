import type { Stage } from '../stage.js';
import { Ease } from './ease.js';

/** A dial that the game turns by less than this in a second is being animated already, and is followed exactly. */
const GENTLE = 3;

/** Numeric options that ease to a new value. They are logarithms or radians, so that 1 is a large change. */
export class Dials {
  readonly targets: Float64Array;
  private readonly known: Float64Array;
  private readonly ease: Ease;

  constructor(count: number) {
    this.targets = new Float64Array(count);
    this.known = new Float64Array(count);
    this.ease = new Ease(count + 1);
  }

  /** Sets a target in radians, the short way round. */
  setAngle(dial: number, angle: number): void {
    // The dial's history is turned instead of the target, so that the angle stays as it was given.
    this.known[dial] += 2 * Math.PI * Math.round((angle - this.known[dial]) / (2 * Math.PI));
    this.targets[dial] = angle;
  }

  /** How far a dial still is from its target. */
  offset(dial: number): number {
    return this.ease.offsets[dial + 1];
  }

  advance(stage: Stage, isNew = false): void {
    const { targets, known, ease } = this;
    for (let k = 0; k < targets.length; k++) {
      const change = targets[k] - known[k];
      known[k] = targets[k];
      if (isNew || stage.isFresh || stage.isResized || Math.abs(change) <= GENTLE * stage.seconds) continue;
      ease.offsets[k + 1] -= change;
      ease.restart(stage.settings.transition);
    }
    ease.advance(stage);
  }
}
