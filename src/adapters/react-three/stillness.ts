import type { RootState } from '@react-three/fiber';
import type { Frame3D } from '../../index.js';
import { longestStepSeconds } from '../shared/frame-clock.js';

/** A layout may wait a moment before it moves. */
const quietSeconds = 0.5;
const wakingStepSeconds = 1 / 60;
/** In screen units, about. */
const leastMotion = 1e-3;

/** Tells when views have come to rest, so that a canvas which draws on demand lets transitions finish. */
export class Stillness {
  #fingerprint = 0;
  #stillSeconds = 0;

  /** Fiber's step includes all the time for which the loop slept, or the tab was hidden. */
  step(deltaSeconds: number, frameloop: RootState['frameloop']): number {
    if (frameloop === 'never') return Math.max(deltaSeconds, 0);
    const wasAsleep = frameloop === 'demand' && this.#stillSeconds >= quietSeconds;
    if (wasAsleep) this.#stillSeconds = 0;
    return Math.min(deltaSeconds, wasAsleep ? wakingStepSeconds : longestStepSeconds);
  }

  isMoving({ views, lines }: Frame3D<unknown>, seconds: number): boolean {
    const numbers = [
      ...lines.flatMap(({ from, opacity, width }) => [from.x, from.y, opacity, width]),
      ...views.flatMap(({ box, opacity, camera: { position, forward, shift, scale } }) =>
        [box, position, forward, shift, [scale, opacity]].flatMap((part) => Object.values(part) as number[]),
      ),
    ];
    // Unequal weights, so that one thing's growth does not cancel its neighbour's shrinking.
    const fingerprint = numbers.reduce((sum, value, index) => sum + value * (2 + Math.sin(index)), 0);
    const hasMoved = Math.abs(fingerprint - this.#fingerprint) > leastMotion;
    if (hasMoved) this.#fingerprint = fingerprint;
    this.#stillSeconds = hasMoved ? 0 : this.#stillSeconds + seconds;
    return this.#stillSeconds < quietSeconds;
  }
}
