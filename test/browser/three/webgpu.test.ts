import { pass, reflector } from 'three/tsl';
import * as THREE from 'three/webgpu';
import { expect, test } from 'vitest';
import { cases } from './support/cases';
import { createWebGPURenderer, servesWebGPU } from './support/renderers';
import { expectViewsToMatch, setUp } from './support/world';

const { bloom } = servesWebGPU ? await import('three/addons/tsl/display/BloomNode.js') : {};

const webGPUCases = {
  ...cases,
  'a mirror': {
    build({ scene, floor }) {
      const reflection = reflector();
      scene.add(reflection.target.translateY(-0.5).rotateX(-Math.PI / 2));
      floor.material = new THREE.MeshBasicNodeMaterial({ colorNode: reflection });
    },
  },
  'linear output, which needs no buffer of the renderer’s': {
    parameters: { antialias: true, outputColorSpace: THREE.LinearSRGBColorSpace },
  },
};

test.runIf(servesWebGPU).for(['WebGPU', 'WebGL'])(
  'on %s, views with and without a RenderPipeline show side by side',
  async (backend) => {
    const game = setUp({ renderer: await createWebGPURenderer(backend) });
    const { renderer, scene, split, players } = game;
    const glow = (camera) => {
      const picture = pass(scene, camera).getTextureNode();
      return new THREE.RenderPipeline(renderer, picture.add(bloom(picture, 1, 0.5, 0.3)));
    };
    const glows = (view) => !view.players.includes(players[1]);
    const pipelines = [];
    split.configure({
      composerOf: (view, camera) => (glows(view) ? (pipelines[view.id] ??= glow(camera)) : undefined),
    });
    const draw = (camera, view) => (glows(view) ? glow(camera).render() : renderer.render(scene, camera));
    await expectViewsToMatch(game, { draw, views: 3 });

    split.configure({ composerOf: () => pipelines.find(Boolean) });
    expect(() => split.render(0)).toThrow(/one for each view/);
    expect([renderer.getRenderTarget(), renderer.getOutputRenderTarget()]).toEqual([null, null]);
  },
);

const names = Object.keys(webGPUCases);
// The back ends differ in how targets are multisampled, scissored and copied, and not in the rest.
const differs = (name) => /transparent|tone|transmission|MSAA|linear/.test(name);

for (const name of servesWebGPU ? names : []) {
  for (const backend of differs(name) ? ['WebGPU', 'WebGL'] : ['WebGPU']) {
    const isRepeat = backend === 'WebGL' || (name in cases && !differs(name));
    test(
      `on ${backend}, each view equals the full-screen render with ${name}`,
      { tags: isRepeat ? ['repeat'] : [] },
      async () => {
        const { parameters, options, build } = webGPUCases[name];
        const game = setUp({ renderer: await createWebGPURenderer(backend, parameters), ...options });
        build?.(game);
        await expectViewsToMatch(game, { views: 3 });
      },
    );
  }
}
