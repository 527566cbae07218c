/**
 * Offsets that fall smoothly to exactly zero by a deadline, along the same curve at any frame rate. A restart
 * keeps their speeds, so that motions can interrupt each other. The first is a progress, which falls from 1.
 */
export class Ease {
  readonly offsets: Float64Array;
  readonly speeds: Float64Array;
  timeLeft = 0;

  constructor(channels: number) {
    this.offsets = new Float64Array(channels);
    this.speeds = new Float64Array(channels);
  }

  get progress(): number {
    return this.offsets[0];
  }

  restart(duration: number): void {
    const { offsets, speeds } = this;
    // Any faster, and the progress would overshoot.
    speeds[0] = offsets[0] > 0 && duration > 0 ? Math.max(speeds[0] / offsets[0], -1.5 / duration) : 0;
    offsets[0] = 1;
    // Even a cut waits for the next `advance`.
    this.timeLeft = Math.max(duration, Number.MIN_VALUE);
  }

  advance(clock: { readonly seconds: number }): void {
    const { offsets, speeds, timeLeft } = this;
    if (timeLeft === 0) return;
    if (clock.seconds >= timeLeft - 1e-9) return this.finish();
    // A cubic Hermite curve, from here to rest.
    const t = clock.seconds / timeLeft;
    const rest = 1 - t;
    for (let k = 0; k < offsets.length; k++) {
      const offset = offsets[k];
      offsets[k] = rest * rest * ((1 + 2 * t) * offset + t * timeLeft * speeds[k]);
      speeds[k] = rest * ((1 - 3 * t) * speeds[k] - (6 * t * offset) / timeLeft);
    }
    this.timeLeft -= clock.seconds;
  }

  finish(): void {
    this.offsets.fill(0);
    this.speeds.fill(0);
    this.timeLeft = 0;
  }

  /** Goes a part of the way back to an earlier state, as if less time had passed. */
  rewind(earlier: Ease, part: number): void {
    const { offsets, speeds } = this;
    for (let k = 0; k < offsets.length; k++) {
      offsets[k] += part * (earlier.offsets[k] - offsets[k]);
      speeds[k] += part * (earlier.speeds[k] - speeds[k]);
    }
    this.timeLeft += part * (earlier.timeLeft - this.timeLeft);
  }

  copy(other: Ease): void {
    this.offsets.set(other.offsets);
    this.speeds.set(other.speeds);
    this.timeLeft = other.timeLeft;
  }
}
