import type { RootState } from '@react-three/fiber';
import { maxStepSeconds } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';

/** A layout may wait a moment before it moves. */
const sleepAfterSeconds = 0.5;
const wakingStepSeconds = 1 / 60;
/** In screen units, about. */
const minMotion = 1e-3;

/** Tells when views have come to rest, so that a canvas which draws on demand lets transitions finish. */
export class IdleDetector {
  #checksum = 0;
  #idleSeconds = 0;

  /** Fiber's step includes all the time for which the loop slept, or the tab was hidden. */
  step(deltaSeconds: number, frameloop: RootState['frameloop']): number {
    if (frameloop === 'never') return Math.max(deltaSeconds, 0);
    const wasAsleep = frameloop === 'demand' && this.#idleSeconds >= sleepAfterSeconds;
    if (wasAsleep) this.#idleSeconds = 0;
    return Math.min(deltaSeconds, wasAsleep ? wakingStepSeconds : maxStepSeconds);
  }

  isMoving({ views, lines }: Frame3D<unknown>, seconds: number): boolean {
    const numbers = [
      ...lines.flatMap(({ from, opacity, width }) => [from.x, from.y, opacity, width]),
      ...views.flatMap(({ box, opacity, camera: { position, forward, shift, scale } }) =>
        [box, position, forward, shift, [scale, opacity]].flatMap((part) => Object.values(part) as number[]),
      ),
    ];
    // Unequal weights, so that one thing's growth does not cancel its neighbour's shrinking.
    const checksum = numbers.reduce((sum, value, index) => sum + value * (2 + Math.sin(index)), 0);
    const hasMoved = Math.abs(checksum - this.#checksum) > minMotion;
    if (hasMoved) this.#checksum = checksum;
    this.#idleSeconds = hasMoved ? 0 : this.#idleSeconds + seconds;
    return this.#idleSeconds < sleepAfterSeconds;
  }
}
