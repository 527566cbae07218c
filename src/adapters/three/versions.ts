import { Frustum, REVISION } from 'three';
import { requireEngine } from '../shared/require-engine.js';
import { isWebGL, type ThreeRenderer } from './options.js';

export const revision = parseInt(REVISION);

const oldestForWebGL = 170;
const oldestForWebGPU = 186;

/* oxlint-disable typescript/unbound-method -- They are looked for, and not called. */
function internalsOf(renderer: ThreeRenderer): Record<string, unknown> {
  return {
    'Frustum.setFromProjectionMatrix': Frustum.prototype.setFromProjectionMatrix,
    'renderer.initRenderTarget': renderer.initRenderTarget,
    ...(isWebGL(renderer)
      ? {
          'renderer.properties.get': renderer.properties?.get,
          'renderer.state.activeTexture': renderer.state?.activeTexture,
          'renderer.state.bindFramebuffer': renderer.state?.bindFramebuffer,
          'renderer.state.buffers.depth.getReversed': renderer.state?.buffers?.depth?.getReversed,
        }
      : {
          'renderer.currentSamples': renderer.currentSamples,
          'renderer.setOutputRenderTarget': renderer.setOutputRenderTarget,
        }),
  };
}

/** Refuses a three.js on which this renderer might draw a wrong picture. */
export function requireThree(renderer: ThreeRenderer): void {
  // The oldest WebGLRenderers have no flag of their own.
  const isWebGPU = 'isWebGPURenderer' in renderer || 'backend' in renderer;
  requireEngine({
    adapter: 'couchcam/three',
    needs: `three.js r${oldestForWebGL} or later, or r${oldestForWebGPU} or later for a WebGPURenderer`,
    found: `r${REVISION}`,
    isServed: revision >= (isWebGPU ? oldestForWebGPU : oldestForWebGL),
    internals: internalsOf(renderer),
  });
}
