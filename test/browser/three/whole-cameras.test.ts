import { attachCamera, centerEffect, fitShadow, splitAudio } from 'couchcam/three/addons';
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { MirrorShader } from 'three/addons/shaders/MirrorShader.js';
import { VignetteShader } from 'three/addons/shaders/VignetteShader.js';
import { describe, expect, test } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels';
import { expectCenteredViews, expectNoJumpInMerge } from './support/merging';
import { createWebGPURenderer, describePaths, paths, servesWebGPU } from './support/renderers';
import { addMesh, checker, expectViewsToMatch, fullScreen, nextFrame, setUp } from './support/world';

describePaths(
  ['the direct path', 'WebGPURenderer on WebGPU'].filter((path) => path in paths),
  (path) => {
    const start = async (options = {}) => setUp({ ...(await paths[path]()), ...options });

    test('a fitted shadow falls in each view as one that covers the level does', async () => {
      const game = await start({ rig: { distance: 3, height: 5 } });
      const { split, renderer, sun } = game;
      sun.shadow.mapSize.set(1024, 1024);
      const { camera } = sun.shadow;
      const cover = (size) =>
        Object.assign(camera, {
          left: -size,
          right: size,
          top: size,
          bottom: -size,
        }).updateProjectionMatrix();
      const draw = async () => (await nextFrame(), split.render(0), readPixels(renderer.domElement));
      cover(1);
      const unfitted = await draw();
      const stop = fitShadow(split, sun);
      const fitted = await draw();
      stop();
      expect(comparePixels(await draw(), unfitted).different).toBe(0);
      cover(20);
      for (const view of split.frame.views) {
        const truth = await fullScreen(game, split.frame, view);
        const where = insideView(split.frame, view, truth);
        // The two maps' texels differ, which shows along the edges of shadows.
        const errors = (image) => comparePixels(image, truth, { where, tolerance: 40 }).different;
        expect(errors(unfitted)).toBeGreaterThan(200);
        expect(errors(fitted)).toBeLessThan(20);
      }
    });

    test('a sky, a weapon and a torch on the game’s camera show in each view', async () => {
      const game = await start();
      const { split, renderer, scene, boxes } = game;
      const camera = new THREE.PerspectiveCamera();
      const sky = new THREE.MeshBasicMaterial({ map: checker(), side: THREE.BackSide });
      addMesh(camera, new THREE.SphereGeometry(15), sky, 0, 0, 0);
      addMesh(camera, new THREE.BoxGeometry(0.1, 0.1, 0.5), boxes[0].material, 0.1, -0.1, -1);
      const torch = new THREE.SpotLight('#ff0', 100, 0, 0.3);
      camera.add(torch, torch.target.translateZ(-1));
      const dolly = new THREE.Group().add(camera).translateX(5).rotateY(1);
      scene.add(dolly);
      const stop = attachCamera(split, camera);
      const draw = (plain) => {
        scene.add(camera);
        camera.position.copy(plain.position);
        camera.quaternion.copy(plain.quaternion);
        renderer.render(scene, plain);
      };
      const position = () => camera.getWorldPosition(new THREE.Vector3());
      const first = split.render(0).views[0].camera.position;
      expect(position().distanceTo(first)).toBeLessThan(1e-9);
      await expectViewsToMatch(game, { draw, views: 3 });
      stop();
      camera.position.setScalar(0);
      split.render(0);
      expect(position().length()).toBe(0);
    });
  },
);

describe('a fitted shadow', () => {
  test('does not jump in a merge', () => {
    const game = setUp({ count: 2, merge: true });
    fitShadow(game.split, game.sun);
    expectNoJumpInMerge(game);
  });

  test('holds still as a view moves, and leaves other shadows shared', () => {
    const { split, renderer, scene, sun, players, boxes } = setUp({
      layout: 'grid',
      rig: { distance: 0, height: 8, projection: 'orthographic' },
    });
    const lamp = Object.assign(new THREE.DirectionalLight('#fff', 0), { castShadow: true });
    let lampDraws = 0;
    boxes[0].onBeforeShadow = (_renderer, _object, _camera, camera) =>
      (lampDraws += camera === lamp.shadow.camera);
    scene.add(lamp.translateY(5));
    players[0].visible = false;
    // The filtered kinds have noise that is fixed to the screen.
    renderer.shadowMap.type = THREE.BasicShadowMap;
    fitShadow(split, sun);
    const frame = split.render(0);
    expect(lampDraws).toBe(1);
    const before = readPixels(renderer.domElement, { x: -3, y: 0 });
    const view = frame.viewOf(players[0]);
    players[0].position.x += 3 / view.camera.scale;
    split.render(5);
    const where = insideView(frame, view, before, 5);
    expect(
      comparePixels(readPixels(renderer.domElement), before, { where, tolerance: 8 }).different,
    ).toBeLessThan(5);
  });
});

describe('a centred effect', () => {
  function create({ renderer, scene }, shader, camera = new THREE.PerspectiveCamera()) {
    const composer = new EffectComposer(renderer);
    const effect = new ShaderPass(shader);
    for (const pass of [new RenderPass(scene, camera), effect]) composer.addPass(pass);
    if (shader === VignetteShader) effect.uniforms.offset.value = 1.3;
    return { composer, effect };
  }

  test.for([
    ['a vignette', VignetteShader],
    ['a shader that reads elsewhere', MirrorShader],
  ])('with %s, each rectangle is a whole screen of its own', ([, shader]) =>
    expectCenteredViews((game, camera) => create(game, shader, camera)),
  );

  test('does not jump in a merge, costs no more to draw, and can be undone', () => {
    const game = setUp({ count: 2, merge: true });
    const { split, renderer } = game;
    const { composer, effect } = create(game, VignetteShader);
    split.configure({ composerOf: () => composer });
    const draw = () => (split.render(0), [readPixels(renderer.domElement), renderer.info.render.triangles]);
    const [plain, triangles] = draw();
    const stop = centerEffect(split, effect);
    expect(() => centerEffect(split, effect)).toThrow(/already/);
    expect(draw()[1]).toBe(triangles);
    stop();
    expect(comparePixels(draw()[0], plain).different).toBe(0);
    centerEffect(split, effect);
    expectNoJumpInMerge(game);
  });

  test.runIf(servesWebGPU)('in a RenderPipeline, a uniform gives each view’s box', async () => {
    const { RenderPipeline } = await import('three/webgpu');
    const { pass, screenUV, uniform, vec4 } = await import('three/tsl');
    const create = ({ renderer, scene }, camera) => {
      const box = uniform(new THREE.Vector4(0, 0, 1, 1));
      const tint = vec4(screenUV.sub(box.xy).div(box.zw), 1, 1);
      return { composer: new RenderPipeline(renderer, pass(scene, camera).mul(tint)), effect: box };
    };
    await expectCenteredViews(create, { renderer: await createWebGPURenderer('WebGPU') });
  });
});

describe('positional audio', () => {
  /** Renders a tone offline, and returns how loud each ear hears it. */
  async function listen(place, arrange, cone = false) {
    const context = new OfflineAudioContext(2, 4096, 44100);
    THREE.AudioContext.setContext(context);
    const listener = new THREE.AudioListener();
    const sound = new THREE.PositionalAudio(listener);
    const tone = new OscillatorNode(context);
    tone.start();
    sound.setNodeSource(tone).position.fromArray(place);
    sound.panner.panningModel = 'equalpower';
    if (cone) sound.setDirectionalCone(10, 300, 0.1);
    arrange(listener, sound);
    const buffer = await context.startRendering();
    return [0, 1].map((ear) => Math.hypot(...buffer.getChannelData(ear).slice(2048)));
  }

  test('is as loud as to a lone listener at the nearest player, and on the side where they would hear it', async () => {
    const { split, scene, players } = setUp({ layout: 'horizontal' });
    const connections = [
      (listener) => attachCamera(split, new THREE.PerspectiveCamera().add(listener)),
      (listener) => splitAudio(split, listener),
    ];
    for (const [index, { position }] of players.entries()) {
      const side = index % 2 ? 1 : -1;
      const place = [position.x + 3 * side, 0, position.z - 1];
      const hasCone = index === 2;
      const ours = await listen(
        place,
        (listener, sound) => {
          const stop = connections[index % 2](listener);
          scene.add(sound, listener.parent ?? listener);
          split.render(0);
          scene.updateMatrixWorld();
          scene.remove(sound, listener.parent === scene ? listener : listener.parent);
          stop();
        },
        hasCone,
      );
      const alone = await listen(
        place,
        (listener, sound) => {
          listener.context.listener.setPosition(...position.toArray());
          sound.panner.setPosition(...place);
          sound.panner.setOrientation(0, 0, 1);
        },
        hasCone,
      );
      expect(Math.hypot(...ours) / Math.hypot(...alone)).toBeCloseTo(1, 1);
      for (const [left, right] of [ours, alone]) expect((right / left) ** side).toBeGreaterThan(3);
    }
  });

  test('moves between ears without a step as it passes from one player to another', () => {
    const { split, players } = setUp({ count: 2 });
    THREE.AudioContext.setContext(new OfflineAudioContext(2, 128, 44100));
    const listener = new THREE.AudioListener();
    const sound = new THREE.PositionalAudio(listener);
    sound.setNodeSource(new OscillatorNode(listener.context));
    const sides = [];
    sound.panner.positionX.setTargetAtTime = (value) => sides.push(value);
    split.scene = new THREE.Scene().add(sound);
    splitAudio(split, listener);
    for (let step = 10; step <= 30; step++) {
      sound.position.lerpVectors(players[0].position, players[1].position, step / 40);
      split.render(0);
    }
    expect(sides[0]).toBeGreaterThan(0);
    expect(sides.at(-1)).toBeLessThan(0);
    // Halfway, a switch to the nearer player would move it by over 12.
    for (const [k, side] of sides.slice(1).entries()) expect(Math.abs(side - sides[k])).toBeLessThan(1);
  });
});

test('bad input is named', () => {
  const { split, scene, sun } = setUp();
  expect(() => fitShadow(scene, sun)).toThrow(/split must be a ThreeSplitScreen/);
  expect(() => fitShadow(split, new THREE.SpotLight())).toThrow(/light must be a DirectionalLight/);
  expect(() => fitShadow(split, sun, { distance: 0 })).toThrow(/distance must be/);
  expect(() => attachCamera(split, scene)).toThrow(/camera must be a Camera/);
  expect(() => splitAudio(split, split.scene)).toThrow(/listener must be an AudioListener/);
  for (const effect of [undefined, VignetteShader, new RenderPass()])
    expect(() => centerEffect(split, effect)).toThrow(/effect must be a ShaderPass/);
  expect(() => split.onView(() => {}, { changesScene: 0 })).toThrow(/changesScene must be a boolean/);
});
