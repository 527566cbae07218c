import { Ease, type Channel } from '../support/ease.js';
import { ANIMATED_RATE } from '../support/tuning.js';
import type { Update } from './projection.js';

/** A numeric option that eases to a new value. It is a logarithm or radians, so that 1 is a large change. */
export class EasedValue {
  target = 0;
  previousTarget = 0;
  value = 0;

  constructor(readonly offset: Channel) {}

  /** Sets a target in radians, the short way round. */
  setAngle(angle: number): void {
    // The history is turned instead of the target, so that the angle stays as it was given.
    this.previousTarget += 2 * Math.PI * Math.round((angle - this.previousTarget) / (2 * Math.PI));
    this.target = angle;
  }
}

export class EasedValues {
  private readonly values: EasedValue[] = [];
  private readonly ease = new Ease();

  add(): EasedValue {
    const value = new EasedValue(this.ease.addChannel());
    this.values.push(value);
    return value;
  }

  advance(update: Update, isNew = false): void {
    const { values, ease } = this;
    for (let k = 0; k < values.length; k++) {
      const change = values[k].target - values[k].previousTarget;
      values[k].previousTarget = values[k].target;
      if (isNew || update.isFirst || update.isResized || Math.abs(change) <= ANIMATED_RATE * update.seconds)
        continue;
      values[k].offset.value -= change;
      ease.restart(update.settings.transition);
    }
    ease.advance(update);
    for (let k = 0; k < values.length; k++) values[k].value = values[k].target + values[k].offset.value;
  }
}
