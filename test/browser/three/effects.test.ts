import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { LUTPass } from 'three/addons/postprocessing/LUTPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { SMAAPass } from 'three/addons/postprocessing/SMAAPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { FXAAShader } from 'three/addons/shaders/FXAAShader.js';
import { MirrorShader } from 'three/addons/shaders/MirrorShader.js';
import { VignetteShader } from 'three/addons/shaders/VignetteShader.js';
import { describe, expect, test } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels';
import { describeComposer, inverting, loaded, makeBoxesGlow } from './support/composers';
import { expectNoJumpInMerge, expectOwnScreens } from './support/merging';
import { createRenderer, expectViewsToMatch, height, revision, setUp, width } from './support/world';

// Older revisions have only the shader.
const { FXAAPass } = await import('three/addons/postprocessing/FXAAPass.js');
const fxaaPass = () => (FXAAPass ? new FXAAPass() : new ShaderPass(FXAAShader));
const bloomPass = () => new UnrealBloomPass(new THREE.Vector2(width, height), 1, 0.4, 0.5);

describeComposer('three.js', {
  bloom: () => [bloomPass(), new OutputPass()],
  near: {
    grading: () => [new ShaderPass(VignetteShader), new OutputPass(), new LUTPass({ lut: inverting() })],
    FXAA: () => [new OutputPass(), fxaaPass()],
    SMAA: async () => [await loaded(new SMAAPass(width, height)), new OutputPass()],
  },
  far: {
    'a shader that reads elsewhere': () => [new ShaderPass(MirrorShader)],
    'a shader that moves its corners': () => {
      const vertexShader = VignetteShader.vertexShader.replace('= uv', '= 1.0 - uv');
      return [new ShaderPass({ ...VignetteShader, vertexShader })];
    },
  },
  create(renderer, scenes, effects) {
    const composer = new EffectComposer(renderer);
    const passes = scenes.map(([scene, camera], index) =>
      Object.assign(new RenderPass(scene, camera), { clear: index === 0 }),
    );
    for (const pass of [...passes, ...effects]) composer.addPass(pass);
    return composer;
  },
});

test.for([
  ['has only a RenderPass, over the clear colour', true, () => []],
  ['does not clear the canvas', false, () => [new OutputPass()]],
])('slanted views are right with a composer that %s', async ([, autoClear, later]) => {
  const game = setUp({ count: 4 });
  const { split, renderer, scene } = game;
  renderer.autoClear = autoClear;
  renderer.setClearColor(scene.background);
  scene.background = null;
  const composer = new EffectComposer(renderer);
  const first = new RenderPass(scene, new THREE.PerspectiveCamera());
  for (const pass of [first, ...later()]) composer.addPass(pass);
  split.configure({ composerOf: () => composer });
  await expectViewsToMatch(game, {
    views: 4,
    draw: (camera) => ((first.camera = camera), composer.render()),
  });
});

describe('bloom takes each view’s box for its screen', () => {
  function withBloom({ renderer, scene }, camera = new THREE.PerspectiveCamera()) {
    const composer = new EffectComposer(renderer);
    const bloom = Object.assign(bloomPass(), { threshold: 0.2, strength: 0.3 });
    for (const pass of [new RenderPass(scene, camera), bloom, new OutputPass()]) composer.addPass(pass);
    return composer;
  }

  function setUpBloom(options) {
    const game = setUp(options);
    const composer = withBloom(game);
    makeBoxesGlow(game);
    game.split.configure({ composerOf: () => composer });
    return game;
  }

  test('so a quarter looks like a canvas of that size', async () => {
    const game = setUpBloom({ count: 4, layout: 'grid' });
    // The texels of its blurs lie differently on a canvas of another size.
    await expectOwnScreens(game, (camera) => withBloom(game, camera), 16);
  });

  test('so it draws less, and nothing bleeds from one view into the next', () => {
    const { split, renderer, scene } = setUpBloom();
    const shoot = (firstSky) => {
      split.configure({
        beforeView: (view) => scene.background.setScalar(view === split.frame.views[0] ? firstSky : 0),
      });
      split.render(0);
      return readPixels(renderer.domElement);
    };
    const [dark, bright] = [0, 50].map(shoot);
    const changed = split.frame.views.map(
      (view) => comparePixels(dark, bright, { where: insideView(split.frame, view, dark) }).different > 0,
    );
    expect(changed).toEqual([true, false, false]);
    const { triangles } = renderer.info.render;
    split.configure({ effectReach: Infinity });
    split.render(0);
    expect(triangles).toBeLessThan(renderer.info.render.triangles);
  });

  test('and does not jump in a merge', () => expectNoJumpInMerge(setUpBloom({ count: 2, merge: true })));
});

test.runIf(revision >= 182)(
  'the renderer’s own effects apply to each view once, and not to the dividers',
  async () => {
    const game = setUp({
      renderer: createRenderer({ outputBufferType: THREE.HalfFloatType }),
      divider: { width: 3, color: '#fff' },
    });
    makeBoxesGlow(game);
    game.renderer.setEffects([bloomPass()]);
    for (const composite of [false, true]) {
      game.split.configure({ composite });
      await expectViewsToMatch(game, { views: 3, margin: 3 });
    }
  },
);
