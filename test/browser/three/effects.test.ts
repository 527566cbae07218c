import * as pmndrs from 'postprocessing';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { FXAAPass } from 'three/addons/postprocessing/FXAAPass.js';
import { LUTPass } from 'three/addons/postprocessing/LUTPass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { SMAAPass } from 'three/addons/postprocessing/SMAAPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { MirrorShader } from 'three/addons/shaders/MirrorShader.js';
import { VignetteShader } from 'three/addons/shaders/VignetteShader.js';
import { describe, expect, test } from 'vitest';
import { addMesh, createRenderer, expectViewsToMatch, height, setUp, width } from './support/world';

const bloomPass = () => new UnrealBloomPass(new THREE.Vector2(width, height), 1, 0.4, 0.5);

/** SMAA's tables are images, which load in their own time. */
async function loaded(smaa) {
  const tables = () => [
    smaa._areaTexture ?? smaa.weightsMaterial.areaTexture,
    smaa._searchTexture ?? smaa.weightsMaterial.searchTexture,
  ];
  await expect.poll(() => tables().every((table) => table?.version > 0), { timeout: 20_000 }).toBe(true);
  return smaa;
}

const inverting = () => {
  const lut = pmndrs.LookupTexture.createNeutral(2);
  lut.image.data.forEach((value, at, data) => (data[at] = at % 4 < 3 ? 1 - value : 1));
  return lut;
};

/** Effects that read near each pixel or far from it, and how to make a composer and draw with any camera. */
const libraries = {
  'three.js': {
    bloom: () => [bloomPass(), new OutputPass()],
    near: {
      grading: () => [new ShaderPass(VignetteShader), new OutputPass(), new LUTPass({ lut: inverting() })],
      FXAA: () => [new OutputPass(), new FXAAPass()],
      SMAA: async () => [await loaded(new SMAAPass()), new OutputPass()],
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
  },
  postprocessing: {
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
  },
};

function createComposer(library, { renderer, scene }, effects) {
  const composer = libraries[library].create(renderer, [[scene, new THREE.PerspectiveCamera()]], effects);
  const draw = (camera) => {
    composer.passes[0].camera = camera;
    composer.render();
  };
  return { composer, draw };
}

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
    const { composer, draw } = createComposer(library, game, libraries[library].bloom());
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

  test('effects that read nearby draw less, those that read afar draw all, and both are right', async () => {
    const game = setUp({ renderer: createRenderer({ pixelRatio: 1.25 }) });
    const { split, renderer } = game;
    const { near, far } = libraries[library];
    const trianglesWith = (effectReach) => {
      split.configure({ effectReach });
      split.render(0);
      return renderer.info.render.triangles;
    };
    for (const [name, createEffects] of Object.entries({ ...near, ...far })) {
      const { composer, draw } = createComposer(library, game, await createEffects());
      split.configure({ composerOf: () => composer, composite: name === 'FXAA' });
      const whole = trianglesWith(Infinity);
      if (name in near) expect(trianglesWith(undefined), name).toBeLessThan(whole);
      else {
        expect(trianglesWith(0), name).toBeLessThan(whole);
        expect(trianglesWith(undefined), name).toBe(whole);
      }
      await expectViewsToMatch(game, { views: 3, draw });
    }
  });

  test('a second scene follows the view if it shared the camera, and a HUD keeps its own', async () => {
    const game = setUp();
    const { split, renderer, scene } = game;
    const [ghosts, hud] = [new THREE.Scene(), new THREE.Scene()];
    const material = new THREE.MeshBasicMaterial({ depthTest: false });
    addMesh(ghosts, new THREE.BoxGeometry(), material, -6, 0, 1);
    addMesh(hud, new THREE.PlaneGeometry(2, 0.2), material, 0, 0.5, -1);
    const create = (camera) =>
      libraries[library].create(
        renderer,
        [
          [scene, camera],
          [ghosts, camera],
          [hud, new THREE.OrthographicCamera()],
        ],
        libraries[library].near.grading(),
      );
    const composer = create(new THREE.PerspectiveCamera());
    split.configure({ composerOf: () => composer });
    await expectViewsToMatch(game, { views: 3, draw: (camera) => create(camera).render() });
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
