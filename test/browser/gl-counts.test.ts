import * as THREE from 'three';
import { expect, test } from 'vitest';
import { takeOver } from '../../bench/support/gl-counts.js';

test('the benchmarks count passes, copies, draw calls, shaded pixels and texture bytes', () => {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(40, 20);
  const target = new THREE.WebGLRenderTarget(10, 10, { type: THREE.HalfFloatType, depthBuffer: false });
  const copy = new THREE.FramebufferTexture(40, 20);
  const scene = new THREE.Scene();
  const sheet = (z, transparent) =>
    new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ transparent })).translateZ(z);
  // Where there is a depth buffer, the last is hidden.
  scene.add(sheet(-2, false), sheet(-1, true), sheet(-3, true));
  const camera = new THREE.OrthographicCamera();
  const draw = () => {
    for (const each of [target, null]) {
      renderer.setRenderTarget(each);
      renderer.render(scene, camera);
    }
    renderer.copyFramebufferToTexture(copy);
    renderer.clear();
  };
  draw();
  expect(takeOver(renderer.getContext())(draw)).toEqual({
    passes: 3,
    copies: 1,
    draws: 6,
    pixels: 3 * 10 * 10 + 2 * 40 * 20,
    bytes: 8 * 10 * 10 + 4 * 40 * 20,
  });
  renderer.forceContextLoss();
});
