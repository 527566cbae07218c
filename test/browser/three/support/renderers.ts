import { QuadMesh, WebGPURenderer } from 'three/webgpu';
import { describe, expect } from 'vitest';
import { createRenderer, prepare, revision } from './world';

export const servesWebGPU = revision >= 186;

export async function createWebGPURenderer(backend, { pixelRatio, outputColorSpace, ...parameters } = {}) {
  // Reversed depth leaves its mark on this camera, which three.js shares between all its renderers.
  Object.assign(new QuadMesh().camera, { _reversedDepth: false }).updateProjectionMatrix();
  const renderer = new WebGPURenderer({ alpha: false, ...parameters, forceWebGL: backend === 'WebGL' });
  if (outputColorSpace) renderer.outputColorSpace = outputColorSpace;
  await renderer.init();
  expect(renderer.backend[`is${backend}Backend`]).toBe(true);
  return prepare(renderer, pixelRatio);
}

/** Every way to draw, as a function from a renderer's parameters to options for `setUp`. */
export const paths = {
  'the direct path': async (parameters) => ({ renderer: createRenderer(parameters) }),
  'the composite path': async (parameters) => ({ renderer: createRenderer(parameters), composite: true }),
  ...(servesWebGPU && {
    'WebGPURenderer on WebGPU': async (parameters) => ({
      renderer: await createWebGPURenderer('WebGPU', parameters),
    }),
    'WebGPURenderer on WebGL': async (parameters) => ({
      renderer: await createWebGPURenderer('WebGL', parameters),
    }),
  }),
};

/** Runs the same tests on several paths. */
export function describePaths(names, addTests) {
  for (const path of names)
    describe(`on ${path}`, { tags: path.startsWith('WebGPURenderer') ? ['repeat'] : [] }, () =>
      addTests(path),
    );
}
