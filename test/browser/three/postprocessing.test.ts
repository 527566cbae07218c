/** @module-tag smoke */
// Runs with the engine sets that have `postprocessing`, which does not accept the newest three.js.
import { centerEffect } from 'couchcam/three/addons';
import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { SSAOPass } from 'three/addons/postprocessing/SSAOPass.js';
import { expect, test } from 'vitest';
import { describeComposer, inverting, loaded } from './support/composers';
import { expectCenteredViews, expectNoJumpInMerge } from './support/merging';
import { expectViewsToMatch, height, setUp, width } from './support/world';

test('slanted views keep the clear colour with a composer that has no effects', async () => {
  const game = setUp({ count: 4 });
  const { split, renderer, scene } = game;
  renderer.setClearColor(scene.background);
  scene.background = null;
  const composer = new pmndrs.EffectComposer(renderer);
  composer.addPass(new pmndrs.RenderPass(scene, new THREE.PerspectiveCamera()));
  split.configure({ composerOf: () => composer });
  await expectViewsToMatch(game, { draw: (camera) => (composer.setMainCamera(camera), composer.render()) });
});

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

function withEffect({ renderer, scene }, camera, effect) {
  const composer = new pmndrs.EffectComposer(renderer);
  composer.addPass(new pmndrs.RenderPass(scene, camera));
  composer.addPass(new pmndrs.EffectPass(camera, effect));
  return { composer, effect };
}

const centeredEffects = {
  'a vignette': () => new pmndrs.VignetteEffect({ darkness: 0.8 }),
  'one that moves its pixels': () =>
    new pmndrs.LensDistortionEffect({ focalLength: new THREE.Vector2(0.5, 0.5) }),
  'one that reads depths': () =>
    new pmndrs.Effect(
      'Depths',
      'void mainImage(const in vec4 color, const in vec2 uv, const in float depth, out vec4 result) { result = vec4(uv, 30.0 - 30.0 * readDepth(1.0 - uv), 1); }',
      { attributes: pmndrs.EffectAttribute.DEPTH },
    ),
  'one with a vertex shader': () =>
    new pmndrs.ChromaticAberrationEffect({ offset: new THREE.Vector2(0.01, 0), radialModulation: true }),
};

test.for(Object.keys(centeredEffects))('a centred effect has each rectangle for its screen: %s', (name) =>
  expectCenteredViews((game, camera) => withEffect(game, camera, centeredEffects[name]())),
);

test('a centred vignette costs no more to draw, and does not jump in a merge', () => {
  const game = setUp({ count: 2, merge: true });
  const { split, renderer } = game;
  const { composer, effect } = withEffect(
    game,
    new THREE.PerspectiveCamera(),
    centeredEffects['a vignette'](),
  );
  split.configure({ composerOf: () => composer });
  const triangles = () => split.render(0) && renderer.info.render.triangles;
  const plain = triangles();
  centerEffect(split, effect);
  expect(triangles()).toBe(plain);
  expectNoJumpInMerge(game);
});
