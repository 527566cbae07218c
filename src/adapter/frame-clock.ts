/** The longest step to take. A longer gap is a pause, such as a hidden tab, and should not finish every animation. */
export const maxStepSeconds = 0.25;

/** Times the frames of a game that passes no time step of its own. */
export class FrameClock {
  #lastMilliseconds: number | undefined;

  /** The step for this frame: the one given, or else the seconds since the last call (0 at first). */
  tick(deltaSeconds?: number): number {
    const now = performance.now();
    const elapsed = (now - (this.#lastMilliseconds ?? now)) / 1000;
    this.#lastMilliseconds = now;
    return deltaSeconds === undefined ? Math.min(elapsed, maxStepSeconds) : deltaSeconds;
  }
}
