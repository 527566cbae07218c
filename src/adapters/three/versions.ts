import { requireEngine } from '../../adapter/index.js';
import { REVISION } from './engine.js';
import type { ThreeRenderer } from './options.js';

export const revision = parseInt(REVISION);

const oldestForWebGL = 170;
const oldestForWebGPU = 186;

const webglInternals = [
  'properties.get',
  'state.activeTexture',
  'state.bindFramebuffer',
  'state.bindTexture',
  'state.buffers.depth.getReversed',
];
const webgpuInternals = ['currentSamples', 'setOutputRenderTarget'];

/** Refuses a three.js on which this renderer might draw a wrong picture. */
export function requireThree(renderer: ThreeRenderer): void {
  // The oldest WebGLRenderers have no flag of their own.
  const isWebGPU = 'backend' in renderer;
  requireEngine({
    adapter: 'couchcam/three',
    needs: `three.js r${oldestForWebGL} or later, or r${oldestForWebGPU} or later for a WebGPURenderer`,
    found: `r${REVISION}`,
    isServed: revision >= (isWebGPU ? oldestForWebGPU : oldestForWebGL),
    internals: { renderer: [renderer, 'initRenderTarget', ...(isWebGPU ? webgpuInternals : webglInternals)] },
  });
}
