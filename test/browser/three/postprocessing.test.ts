/** @module-tag smoke */
// Runs with the engine sets that have `postprocessing`, which does not accept the newest three.js.
import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { SSAOPass } from 'three/addons/postprocessing/SSAOPass.js';
import { test } from 'vitest';
import { describeComposer, inverting, loaded } from './support/composers';
import { expectViewsToMatch, height, setUp, width } from './support/world';

describeComposer('postprocessing', {
  bloom: () => [new pmndrs.BloomEffect({ luminanceThreshold: 0.5, intensity: 3, levels: 4 })],
  near: {
    grading: () => [
      new pmndrs.VignetteEffect(),
      new pmndrs.ToneMappingEffect(),
      new pmndrs.LUT3DEffect(inverting()),
    ],
    FXAA: () => [new pmndrs.FXAAEffect()],
    SMAA: async () => [await loaded(new pmndrs.SMAAEffect({ preset: pmndrs.SMAAPreset.LOW }))],
  },
  far: {
    'a shader that reads elsewhere': () => [
      new pmndrs.ChromaticAberrationEffect({ offset: new THREE.Vector2(0.2, 0) }),
    ],
    'a shader that moves its pixels': () => [new pmndrs.PixelationEffect(30)],
  },
  create(renderer, scenes, effects) {
    const composer = new pmndrs.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType });
    for (const [index, [scene, camera]] of scenes.entries())
      composer.addPass(Object.assign(new pmndrs.RenderPass(scene, camera), { clear: index === 0 }));
    composer.addPass(new pmndrs.EffectPass(scenes[0][1], ...effects));
    return composer;
  },
});

// It is here as r188 has dropped it.
test('SSAOPass, which copies the lens when it is made, gets each view’s lens', async () => {
  const game = setUp({ near: 1, far: 50 });
  const { split, renderer, scene } = game;
  const create = (camera) => {
    const composer = new EffectComposer(renderer);
    for (const pass of [
      new RenderPass(scene, camera),
      new SSAOPass(scene, camera, width, height, 8),
      new OutputPass(),
    ])
      composer.addPass(pass);
    return composer;
  };
  const composer = create(new THREE.PerspectiveCamera());
  split.configure({ composerOf: () => composer });
  const draw = (camera) => {
    Object.assign(camera, { near: 1, far: 50 }).updateProjectionMatrix();
    const fresh = create(camera);
    const [ours, theirs] = [composer, fresh].map(({ passes }) => passes[1].ssaoMaterial.uniforms);
    // Each SSAOPass draws its own noise at random.
    Object.assign(theirs, { kernel: ours.kernel, tNoise: ours.tNoise });
    fresh.render();
  };
  await expectViewsToMatch(game, { views: 3, draw });
});
