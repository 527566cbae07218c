import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import type { Pass } from 'three/addons/postprocessing/Pass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import type { Size } from 'couchcam';
import { type Engine, gridBoxes, height, stepSeconds, width } from './engine.js';
import { scissorLoops } from './three-rivals.js';
import three, { setUp } from './three.engine.js';

/** three.js with an `EffectComposer`. The rival loops have one of each box's size. */
export function withEffects(title: string, createPasses: () => Pass[]): Engine {
  return {
    ...three,
    title,
    start(size, playerCount, antialias) {
      const { contest, renderer, split, world } = setUp(size, playerCount, false);
      function createComposer({ width, height }: Size) {
        const settings = { type: THREE.HalfFloatType, samples: antialias ? 4 : 0 };
        const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(width, height, settings));
        const first = new RenderPass(world.scene, new THREE.Camera());
        for (const pass of [first, ...createPasses()]) composer.addPass(pass);
        return { composer, draw: (camera: THREE.Camera) => ((first.camera = camera), composer.render()) };
      }
      const whole = createComposer({ width, height });
      const parts = gridBoxes(playerCount).map(createComposer);
      split.configure({ composerOf: () => whole.composer });
      const cameras = () => split.update(stepSeconds).views.map((view) => split.cameraFor(view));
      Object.assign(contest.cases, {
        ...scissorLoops(renderer, world, (camera, index) => parts[index].draw(camera)),
        // It leaves out the masks, which flatters it a little.
        fullFrame: () => cameras().forEach(whole.draw),
        oneCamera: () => whole.draw(cameras()[0]),
      });
      return contest;
    },
  };
}
