import { Ease } from '../support/ease.js';
import { ANIMATION } from '../support/tuning.js';
import type { Update } from './projection.js';

/** A number that the game sets. It eases to a new value, but follows one that the game animates exactly. */
export class EasedValue {
  target = 0;
  value = 0;
  /** What counts as a large change. It is 1 for radians and logarithms. */
  unit = 1;
  private previousTarget = 0;
  private unchangedFor = Infinity;
  private readonly ease = new Ease();
  /** From the target to the value. */
  readonly offset = this.ease.addChannel();

  /** Turns the history of an angle in radians, so that it goes the short way round to its target. */
  wrap(): void {
    this.previousTarget += 2 * Math.PI * Math.round((this.target - this.previousTarget) / (2 * Math.PI));
  }

  advance(update: Update, isNew = false): void {
    const { offset, ease } = this;
    const change = this.target - this.previousTarget;
    if (isNew || update.isFirst) {
      ease.finish();
      this.unchangedFor = Infinity;
    } else if (change === 0 || update.isResized || update.isPreview) {
      this.unchangedFor += update.seconds;
    } else {
      if (this.unchangedFor === 0 || this.unchangedFor + update.seconds < ANIMATION.gap) {
        // An animation's first step looked like a new value, so what was held back of it is made up.
        const kept = Math.max(0, 1 - Math.abs((2 * change) / offset.value));
        offset.value *= kept;
        offset.speed *= kept;
      } else if (Math.abs(change) > ANIMATION.step * this.unit) {
        offset.value -= change;
        ease.restart(update.settings.transition);
      }
      this.unchangedFor = 0;
    }
    this.previousTarget = this.target;
    ease.advance(update);
    this.value = this.target + offset.value;
  }
}
