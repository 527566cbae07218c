import type { RootState } from '@react-three/fiber';
import { maxStepSeconds } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';

/** A layout may wait a moment before it moves. */
const sleepAfterSeconds = 0.5;
const wakingStepSeconds = 1 / 60;
/** In screen units and world units alike. */
const minMotion = 1e-3;

/** Tells when views have come to rest, so that a canvas which draws on demand lets transitions finish. */
export class IdleDetector {
  #picture = '';
  #idleSeconds = 0;

  /** Fiber's step includes all the time for which the loop slept, or the tab was hidden. */
  step(deltaSeconds: number, frameloop: RootState['frameloop']): number {
    if (frameloop === 'never') return Math.max(deltaSeconds, 0);
    const wasAsleep = frameloop === 'demand' && this.#idleSeconds >= sleepAfterSeconds;
    if (wasAsleep) this.#idleSeconds = 0;
    return Math.min(deltaSeconds, wasAsleep ? wakingStepSeconds : maxStepSeconds);
  }

  isMoving({ views, lines }: Frame3D<unknown>, seconds: number): boolean {
    const picture = JSON.stringify(
      [lines, views.map(({ box, opacity, camera }) => [box, opacity, camera])],
      (_key, value: unknown) => (typeof value === 'number' ? Math.round(value / minMotion) : value),
    );
    this.#idleSeconds = picture === this.#picture ? this.#idleSeconds + seconds : 0;
    this.#picture = picture;
    return this.#idleSeconds < sleepAfterSeconds;
  }
}
