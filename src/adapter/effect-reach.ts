import type { Size } from '../index.js';

/** How one post-processing effect reads its input, a buffer of `width` by `height` texels that spans the screen. */
export interface EffectSampling extends Size {
  /** How many texels to the left or right of the one that it writes it may read. NaN if that is not known. */
  readonly x: number;
  /** The same, up or down. */
  readonly y: number;
}

/**
 * The reach of a chain of effects: the screen units round a view within which the scene must be drawn for the view's
 * own pixels to come out right. Pass it to `deviceBox` and to culling. `unknownReach` stands for all the effects whose
 * sampling is not known, together. A game may state it, and otherwise they may read the whole screen.
 */
export function effectReach(
  frame: Size,
  effects: readonly EffectSampling[],
  unknownReach = Infinity,
): number {
  let [sumX, sumY, unknown] = [0, 0, 0];
  for (const { x, y, width, height } of effects) {
    const texelX = frame.width / (width || 1);
    const texelY = frame.height / (height || 1);
    // Filtering reads one texel more.
    if (x + y >= 0) {
      sumX += (x + 1) * texelX;
      sumY += (y + 1) * texelY;
    } else unknown = Math.max(unknown, unknownReach + Math.max(texelX, texelY));
  }
  return Math.max(sumX, sumY) + unknown;
}
