import { ThreeSplitScreen } from 'couchcam/three';
import { Scene } from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { expect, test } from 'vitest';
import { servesWebGPU } from './support/renderers';
import { createRenderer, revision } from './support/world';

test.skipIf(servesWebGPU)('a WebGPURenderer that is too old is refused', () => {
  expect(() => new ThreeSplitScreen(new WebGPURenderer(), new Scene())).toThrow(
    `or later for a WebGPURenderer, but this is version r${revision}`,
  );
});

test('a renderer that lacks a needed internal is refused', () => {
  const renderer = createRenderer();
  renderer.state.activeTexture = undefined;
  expect(() => new ThreeSplitScreen(renderer, new Scene())).toThrow(
    /needs three.js r170 or later.*lacks renderer.state.activeTexture/,
  );
});
