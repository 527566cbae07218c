import type { ChromaticAberrationPostProcess } from '@babylonjs/core/PostProcesses/chromaticAberrationPostProcess.js';
import type { BlurPostProcess } from '@babylonjs/core/PostProcesses/blurPostProcess.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import { effectReach } from '../../adapter/index.js';
import type { Point, Size } from '../../index.js';

const pixelByPixel =
  /^(pass|imageProcessing|tonemap|colorCorrection|filter|blackAndWhite|grain|extractHighlights|bloomMerge|circleOfConfusion|depthOfFieldMerge)$/;

/** How many texels away one of Babylon's own shaders reads, along an axis. NaN for any other. */
function texelsRead(effect: PostProcess, axis: keyof Point): number {
  const name = effect.getEffectName();
  const { kernel, direction, aberrationAmount, radialIntensity, screenWidth } = effect as BlurPostProcess &
    ChromaticAberrationPostProcess;
  switch (name) {
    case 'sharpen':
    case 'convolution':
      return 1;
    case 'fxaa':
      return 5;
    case 'kernelBlur':
      return Math.abs(direction?.[axis]) * (kernel / 2 + 1);
    case 'glowBlurPostProcess':
      return Math.abs(direction?.[axis]) * kernel * 3;
    case 'chromaticAberration': {
      const shift = 0.3 * Math.abs(aberrationAmount) * (direction?.length() || 1);
      return radialIntensity >= 0
        ? (shift * Math.SQRT2 ** radialIntensity * effect.width) / screenWidth
        : NaN;
    }
    default:
      return pixelByPixel.test(name) ? 0 : NaN;
  }
}

/**
 * For each of a chain of effects, the reach of the rest of the chain from there on, which is how far round a view its
 * input must be right. The last entry, 0, is for the chain's result. `stated` is the game's `effectReach`.
 * `fallbackSize` is for an effect that has no target of its own.
 */
export function reachesOf(
  effects: readonly PostProcess[],
  frame: Size,
  stated: number,
  fallbackSize?: Size,
): number[] {
  const samplings = effects.map((effect, index) => {
    // An effect draws into the next one's target, and blurs count in texels of that.
    const pair = effects.slice(index, index + 2);
    const least = (side: keyof Size): number =>
      Math.min(...pair.map((each) => (each[side] > 0 ? each[side] : (fallbackSize?.[side] ?? 0))));
    const [width, height] = [least('width'), least('height')];
    return { x: texelsRead(effect, 'x'), y: texelsRead(effect, 'y'), width, height };
  });
  return [...samplings.map((_, index) => effectReach(frame, samplings.slice(index), stated)), 0];
}
