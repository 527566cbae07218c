import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { addMesh, createRenderer, expectViewsToMatch, setUp } from './world';

/** SMAA's tables are images, which load in their own time. */
export async function loaded(smaa) {
  const tables = () => [
    smaa._areaTexture ?? smaa.areaTexture ?? smaa.weightsMaterial.areaTexture,
    smaa._searchTexture ?? smaa.searchTexture ?? smaa.weightsMaterial.searchTexture,
  ];
  await expect.poll(() => tables().every((table) => table?.version > 0), { timeout: 20_000 }).toBe(true);
  return smaa;
}

/** A colour table that turns each colour into its opposite. */
export function inverting() {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((at) => [1, 2, 4, 0].map((bit) => (at & bit ? 0 : 255)));
  const lut = new THREE.Data3DTexture(new Uint8Array(corners), 2, 2, 2);
  return Object.assign(lut, {
    minFilter: THREE.LinearFilter,
    magFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}

function createComposer(library, { renderer, scene }, effects) {
  const composer = library.create(renderer, [[scene, new THREE.PerspectiveCamera()]], effects);
  const draw = (camera) => {
    composer.passes[0].camera = camera;
    composer.render();
  };
  return { composer, draw };
}

export function makeBoxesGlow({ boxes }) {
  boxes[0].material.emissive.setRGB(3, 2, 1);
}

/** `library` has effects that read near each pixel or far from it, and a way to make a composer. */
export const describeComposer = (title, library) =>
  describe(`with the EffectComposer of ${title}`, () => {
    test('bloom that reads the whole screen stays in its own views, beside one with no effects', async () => {
      const game = setUp();
      const { split, renderer, scene, players } = game;
      makeBoxesGlow(game);
      scene.background = null;
      renderer.setClearColor('#234');
      const { composer, draw } = createComposer(library, game, library.bloom());
      const glows = (view) => !view.players.includes(players[1]);
      const drawPlainly = (camera) => {
        renderer.setClearColor('#234');
        renderer.clear();
        renderer.render(scene, camera);
      };
      for (const options of [{}, { composite: true }, { composite: false, layout: 'grid', transition: 0 }]) {
        split.configure({
          ...options,
          effectReach: Infinity,
          composerOf: (view) => (glows(view) ? composer : undefined),
        });
        await expectViewsToMatch(game, {
          views: 3,
          draw: (camera, view) => (glows(view) ? draw : drawPlainly)(camera),
        });
      }
    });

    test('effects that read nearby draw less, those that read afar draw all, and both are right', async () => {
      const game = setUp({ renderer: createRenderer({ pixelRatio: 1.25 }) });
      const { split, renderer } = game;
      const { near, far } = library;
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
        library.create(
          renderer,
          [
            [scene, camera],
            [ghosts, camera],
            [hud, new THREE.OrthographicCamera()],
          ],
          library.near.grading(),
        );
      const composer = create(new THREE.PerspectiveCamera());
      split.configure({ composerOf: () => composer });
      await expectViewsToMatch(game, { views: 3, draw: (camera) => create(camera).render() });
    });
  });
