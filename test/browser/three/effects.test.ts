import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { FXAAPass } from 'three/addons/postprocessing/FXAAPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { describe, expect, test } from 'vitest';
import { createRenderer, expectViewsToMatch, height, setUp, width } from './support/world';

const bloomPass = () => new UnrealBloomPass(new THREE.Vector2(width, height), 1, 0.4, 0.5);

/** Each makes a composer, with a wide effect or a narrow one, and a way to draw with it through any camera. */
const libraries = {
  'three.js'({ renderer, scene }, isWide) {
    const composer = new EffectComposer(renderer);
    const renderPass = new RenderPass(scene, new THREE.Camera());
    const effects = isWide ? [bloomPass(), new OutputPass()] : [new OutputPass(), new FXAAPass()];
    for (const pass of [renderPass, ...effects]) composer.addPass(pass);
    const draw = (camera) => {
      renderPass.camera = camera;
      composer.render();
    };
    return { composer, draw };
  },
  postprocessing({ renderer, scene }, isWide) {
    const composer = new pmndrs.EffectComposer(renderer, { frameBufferType: THREE.HalfFloatType });
    const anyCamera = new THREE.PerspectiveCamera();
    const effect = isWide
      ? new pmndrs.BloomEffect({ luminanceThreshold: 0.5, intensity: 3, levels: 4 })
      : new pmndrs.SepiaEffect();
    composer.addPass(new pmndrs.RenderPass(scene, anyCamera));
    composer.addPass(new pmndrs.EffectPass(anyCamera, effect));
    const draw = (camera) => {
      composer.setMainCamera(camera);
      composer.render();
    };
    return { composer, draw };
  },
};

function makeBoxesGlow({ boxes }) {
  boxes[0].material.emissive.setRGB(3, 2, 1);
}

describe.for(Object.keys(libraries))('with the EffectComposer of %s', (library) => {
  test('bloom stays in its own views, beside one with no effects', async () => {
    const game = setUp();
    const { split, renderer, scene, players } = game;
    makeBoxesGlow(game);
    scene.background = null;
    renderer.setClearColor('#234');
    const { composer, draw } = libraries[library](game, true);
    const glows = (view) => !view.players.includes(players[1]);
    const drawPlainly = (camera) => {
      renderer.setClearColor('#234');
      renderer.clear();
      renderer.render(scene, camera);
    };
    for (const options of [{}, { composite: true }, { composite: false, layout: 'grid', transition: 0 }]) {
      split.configure({ ...options, composerOf: (view) => (glows(view) ? composer : undefined) });
      await expectViewsToMatch(game, {
        views: 3,
        draw: (camera, view) => (glows(view) ? draw : drawPlainly)(camera),
      });
    }
  });

  test('a stated reach draws less, and the same picture', async () => {
    const game = setUp({ renderer: createRenderer({ pixelRatio: 1.25 }) });
    const { split, renderer } = game;
    const { composer, draw } = libraries[library](game, false);
    const callsWith = (options) => {
      split.configure({ composerOf: () => composer, ...options });
      split.render(0);
      return renderer.info.render.calls;
    };
    const unlimited = callsWith({});
    expect(callsWith({ effectReach: 16 })).toBeLessThan(0.95 * unlimited);
    await expectViewsToMatch(game, { views: 3, draw });
    split.configure({ composite: true });
    await expectViewsToMatch(game, { views: 3, draw });
  });
});

test('the renderer’s own effects apply to each view once, and not to the dividers', async () => {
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
});
