import * as THREE from 'three';
import { expect, test } from 'vitest';
import { comparePixels, readPixels } from '../support/pixels';
import { createRenderer, expectViewsToMatch, setUp } from './support/world';

function setUpOn(attributes, options) {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: false, ...attributes });
  expect(context.getContextAttributes()).toMatchObject(attributes);
  const { premultipliedAlpha } = attributes;
  return setUp({ renderer: createRenderer({ canvas, context, premultipliedAlpha }), ...options });
}

test.for([
  { alpha: false },
  { alpha: false, antialias: true, stencil: true, preserveDrawingBuffer: true },
  { premultipliedAlpha: false },
  { depth: false },
])('each view equals the full-screen render on a context made with %j', async (attributes) => {
  const game = setUpOn(attributes);
  game.scene.background = null;
  game.renderer.setClearColor('#8bd', 0.5);
  for (const composite of [false, true]) {
    game.split.configure({ composite });
    await expectViewsToMatch(game, { views: 3 });
  }
});

test('with no alpha channel, faded and coarse views, textures and targets look as they do with one', () => {
  const [plain, opaque] = [true, false].map((alpha) => {
    const { split, renderer } = setUpOn({ alpha }, { divider: { width: 3, color: '#fff8' } });
    renderer.setClearColor('#000', 1);
    const show = (map) => {
      const quad = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map }));
      renderer.render(quad, new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1));
      return readPixels(renderer.domElement);
    };
    const texture = split.textureOf(split.update(0).views[1]);
    split.configure({ opacityOf: ({ id }) => 1 - id / 4, resolutionOf: ({ id }) => 1 - id / 4 });
    split.render(0);
    const images = [readPixels(renderer.domElement), show(texture)];
    const target = new THREE.WebGLRenderTarget(120, 68);
    renderer.setRenderTarget(target);
    split.render(0);
    renderer.setRenderTarget(null);
    return [...images, show(target.texture)];
  });
  for (const [at, image] of opaque.entries()) {
    expect(new Set(new Uint32Array(image.data.buffer)).size).toBeGreaterThan(20);
    expect(comparePixels(image, plain[at], { tolerance: 1 }).different).toBe(0);
  }
});
