import type { ChromaticAberrationPostProcess } from '@babylonjs/core/PostProcesses/chromaticAberrationPostProcess.js';
import type { BlurPostProcess } from '@babylonjs/core/PostProcesses/blurPostProcess.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Point } from '../../index.js';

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
 * For each of a chain of effects, the screen units round a view within which its input must be right. The last
 * entry, 0, is for the chain's result. `unknown` is the reach of all that are not Babylon's own, together.
 * `leastSize` stands in for that of an effect which has no target of its own.
 */
export function reachesOf(
  effects: readonly PostProcess[],
  screen: { width: number; height: number },
  unknown: number,
  leastSize?: { width: number; height: number },
): number[] {
  const reaches = [0];
  const sum = { x: 0, y: 0 };
  let rest = 0;
  for (let index = effects.length - 1; index >= 0; index--) {
    for (const [axis, side] of [
      ['x', 'width'],
      ['y', 'height'],
    ] as const) {
      const sizeOf = (effect: PostProcess) => (effect[side] > 0 ? effect[side] : (leastSize?.[side] ?? NaN));
      // An effect draws into the next one's target, and blurs count in texels of that.
      const texels = Math.min(...effects.slice(index, index + 2).map(sizeOf));
      // One more for filtering, which reads a texel's neighbour.
      const reach = ((texelsRead(effects[index], axis) + 1) * screen[side]) / texels;
      if (Number.isNaN(reach)) rest = unknown + screen[side] / (texels || 1);
      else sum[axis] += reach;
    }
    reaches.unshift(Math.max(sum.x, sum.y) + rest);
  }
  return reaches;
}
