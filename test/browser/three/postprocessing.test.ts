/** @module-tag smoke */
// Runs with the engine sets that have `postprocessing`, which does not accept the newest three.js.
import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { describeComposer, inverting, loaded } from './support/composers';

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
