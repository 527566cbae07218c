import { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { AxisDragGizmo } from '@babylonjs/core/Gizmos/axisDragGizmo.js';
import { SpotLight } from '@babylonjs/core/Lights/spotLight.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateLines } from '@babylonjs/core/Meshes/Builders/linesBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { ImageProcessingPostProcess } from '@babylonjs/core/PostProcesses/imageProcessingPostProcess.js';
import { UtilityLayerRenderer } from '@babylonjs/core/Rendering/utilityLayerRenderer.js';
import { effectBox } from 'couchcam/adapter';
import { centerEffect, fitShadow, pullInBefore, soundAnchor } from 'couchcam/babylon/addons';
import { describe, expect, test, vi } from 'vitest';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { acrossMerge, countJumps } from '../support/merging.js';
import { colorAt, comparePixels } from '../support/pixels.js';
import { createCanvas, send, unlit, vectorOf, whenReady } from './engine.js';
import { castShadows } from './features.js';
import { createWorld } from './world.js';

function mergeTwo({ players: [anna, ben], split, draw }) {
  split.configure({ players: [anna, ben], transition: 0.3 });
  anna.position.setAll(0);
  return acrossMerge(split, (part) => ben.position.set(24 * (1 - part), 0, 10 * (1 - part)), draw);
}

test('beforeView, and then each listener of onView, is told whose view is about to be drawn', async () => {
  const world = createWorld();
  const { players, boxes, camera } = world;
  const split = await world.start();
  const calls = [];
  const note = (name) => (view, given) =>
    calls.push(
      [name, ...view.players.map((each) => players.indexOf(each))].join('') + (given === camera ? '' : '?'),
    );
  const prepare = (view) => boxes[0].position.copyFrom(view.players[0].position);
  split.configure({ beforeView: note('option') });
  const stops = [split.onView(note('listener')), split.onView(prepare)];
  await world.expectViewsToMatch({ prepare });
  expect(calls.splice(0)).toEqual(['option0', 'listener0', 'option1', 'listener1', 'option2', 'listener2']);
  for (const stop of stops) stop();
  players[2].position = players[0].position.add(new Vector3(1, 0, 0));
  split.render(1);
  expect(calls.toSorted()).toEqual(['option02', 'option1']);
  expect(() => split.onView()).toThrow(/the listener must be a function/);
});

describe('what hangs from the camera follows each view', () => {
  test('a torch, with its shadows', async () => {
    const world = createWorld();
    const torch = new SpotLight('torch', new Vector3(3, 0, 0), new Vector3(-0.2, 0, 1), 1.2, 1, world.scene);
    torch.parent = world.camera;
    world.sun.dispose();
    castShadows({ ...world, sun: torch }).bias = 0.0005;
    await world.start();
    await world.expectViewsToMatch();
  });

  test("a weapon and its shadow from the sun, and a sky dome, while the sun's map is shared without them", async () => {
    const world = createWorld();
    const { scene, camera, sun, boxes } = world;
    const weapon = Object.assign(CreateBox('weapon', {}, scene), {
      parent: camera,
      position: new Vector3(-1, -1, 8),
    });
    const sky = CreateBox('sky', { size: 26, sideOrientation: 1 }, scene);
    Object.assign(sky, { parent: camera, material: unlit(scene, '#3355ff') });
    sun.shadowFrustumSize = 70;
    const map = castShadows(world).getShadowMap();
    const onDraw = vi.fn();
    map.onBeforeRenderObservable.add(onDraw);
    map.renderList.push(weapon);
    await world.start();
    await world.expectViewsToMatch();
    map.renderList = boxes;
    onDraw.mockClear();
    world.shoot();
    expect(onDraw).toHaveBeenCalledOnce();
  });
});

describe('fitShadow', () => {
  /** A sun whose small shadow map follows the first player, as in a game with one camera. */
  async function setUp(settings) {
    const world = createWorld(settings);
    const { sun, players } = world;
    const generator = Object.assign(castShadows(world), { mapSize: 512, bias: 0.002 });
    const follow = (player) => (sun.position = player.position.subtract(sun.direction.scale(20)));
    sun.shadowFrustumSize = 24;
    follow(players[0]);
    return { world, follow, generator, split: await world.start() };
  }
  const shadedShares = (world, generator) => {
    const image = world.shoot();
    generator.darkness = 1;
    const plain = world.shoot();
    generator.darkness = 0;
    return world.split.frame.views.map((view) => {
      const where = pixelsOf(world.split.frame, view, image);
      const { different, compared } = comparePixels(image, plain, { where, tolerance: 10 });
      return different / compared;
    });
  };

  test.for([false, true])(
    'gives each view the shadows that one camera has (right-handed: %s)',
    async (rightHanded) => {
      const { world, follow, generator, split } = await setUp({ rightHanded });
      const { sun, scene } = world;
      expect(shadedShares(world, generator)[1]).toBeLessThan(0.01);
      // A light may hang from another node.
      if (rightHanded)
        sun.parent = Object.assign(new TransformNode('pivot', scene), { position: new Vector3(1, 2, 0) });
      const { position } = sun;
      fitShadow(split, sun);
      expect(Math.min(...shadedShares(world, generator))).toBeGreaterThan(0.1);
      const image = world.shoot();
      expect([sun.position, sun.shadowFrustumSize, sun.shadowMaxZ]).toEqual([position, 24, undefined]);
      sun.shadowFrustumSize = 36;
      for (const view of split.frame.views) {
        follow(view.players[0]);
        const where = pixelsOf(split.frame, view, image);
        const { different, compared } = comparePixels(image, world.truthOf(view), { where, tolerance: 10 });
        // The two maps have other texels, which moves the edges of shadows by part of a pixel.
        expect(different / compared).toBeLessThan(0.025);
      }
    },
  );

  test('lets no shadow pop as views merge, and names its mistakes', async () => {
    const { world, split } = await setUp();
    fitShadow(split, world.sun);
    const [before, after] = mergeTwo(world);
    expect(countJumps(before, after)).toBeLessThan(40);
    expect(() => fitShadow(split, world.scene.lights[0])).toThrow(/light must be a DirectionalLight/);
    expect(() => fitShadow(split, world.sun, { distance: 0 })).toThrow(/distance must be/);
  });
});

describe('centerEffect', () => {
  /** A plain, bright screen under a vignette that is not in the middle. */
  function createVignette(isPostProcess = false, engine = undefined) {
    const world = createWorld({ boxCount: 0, engine });
    const configuration = world.scene.imageProcessingConfiguration;
    Object.assign(configuration, { vignetteEnabled: true, vignetteWeight: 6, vignetteCenterY: 0.2 });
    world.ground.material = unlit(world.scene, '#ffffff');
    if (isPostProcess) new ImageProcessingPostProcess('grade', 1, world.camera);
    return { world, configuration };
  }

  test.for([false, true])(
    'gives each view the vignette of a canvas of its size (as a post-process: %s)',
    async (isPostProcess) => {
      const { world, configuration } = createVignette(isPostProcess);
      const split = await world.start({ layout: 'vertical' });
      const stop = centerEffect(split, configuration);
      const image = world.shoot();
      const boxes = split.frame.views.map(({ box }) => ({ ...box }));
      stop();
      await expectSame(world.shoot(), world.settled);
      split.configure({ players: [world.players[0]] });
      world.engine.setSize(80, 160);
      const truth = world.shoot();
      expect(colorAt(truth, 40, 64)[0] - colorAt(truth, 0, 159)[0]).toBeGreaterThan(100);
      const context = new OffscreenCanvas(240, 160).getContext('2d');
      context.putImageData(image, 0, 0);
      for (const { x } of boxes) await expectSame(context.getImageData(x, 0, 80, 160), truth);
    },
  );

  test('is the same on WebGPU', { tags: 'repeat' }, async () => {
    const engine = new WebGPUEngine(createCanvas(240, 160), { antialias: false });
    await engine.initAsync();
    const images = [];
    for (const { world, configuration } of [createVignette(false, engine), createVignette()]) {
      centerEffect(await world.start(), configuration);
      images.push(world.shoot());
    }
    expect(countJumps(...images)).toBeLessThan(20);
  });

  test('is brightest within each slanted view, does not jump as views merge, and names its mistakes', async () => {
    const { world, configuration } = createVignette();
    configuration.vignetteCenterY = 0;
    const split = await world.start();
    centerEffect(split, configuration);
    const image = world.shoot();
    for (const view of split.frame.views) {
      const { x, y, width, height } = effectBox(split.frame, view);
      expect(colorAt(image, x + width / 2, y + height / 2)[0]).toBeGreaterThan(250);
    }
    expect(countJumps(...mergeTwo(world))).toBe(0);
    expect(() => centerEffect(split, world.scene)).toThrow(
      /configuration must be an ImageProcessingConfiguration/,
    );
  });
});

test('a gizmo is picked and dragged through the view under the pointer', async () => {
  const world = createWorld({ boxCount: 1 });
  const {
    scene,
    players,
    boxes: [box],
  } = world;
  const split = await world.start();
  const layer = new UtilityLayerRenderer(scene);
  const gizmo = new AxisDragGizmo(Vector3.Right(), Color3.Red(), layer, null, 4);
  Object.assign(gizmo, { attachedMesh: box, scaleRatio: 2 });
  box.isVisible = false;
  await whenReady(layer.utilityLayerScene);
  for (const player of players) {
    box.position.copyFrom(player.position);
    const image = await world.settle();
    const view = split.frame.viewOf(player);
    const from = view.worldToScreen(player.position);
    const isGizmo = (x) => ((color) => color[0] > 2 * color[2])(colorAt(image, x, from.y));
    // The tip of the arrow, as it is drawn.
    from.x =
      Array.from({ length: 240 }, (_, x) => x).findLast(
        (x) => view.contains({ x, y: from.y }) && isGizmo(x),
      ) - 2;
    const to = { x: from.x + 100, y: from.y };
    send(world, 'pointerdown', from, 1);
    send(world, 'pointermove', to, 1);
    send(world, 'pointerup', to, 0);
    const moved = vectorOf(view.screenToWorld(to)).subtract(vectorOf(view.screenToWorld(from)));
    expect(box.position.x - player.position.x).toBeCloseTo(moved.x, 1);
    expect(layer.utilityLayerScene.activeCamera).toBe(world.camera);
  }
});

describe('pullInBefore', () => {
  const [target, camera] = [new Vector3(), new Vector3(0, 0, -10)];
  /** Its near face is `distance` behind the target. */
  const wallAt = (scene, distance) =>
    Object.assign(CreateBox('wall', {}, scene), {
      scaling: new Vector3(20, 20, 2),
      position: new Vector3(0, 0, -distance - 1),
    });

  test('stops a margin before the nearest wall, which may be nested, hidden, moved or added', () => {
    const { scene } = createWorld({ boxCount: 0 });
    const level = new TransformNode('level', scene);
    const player = wallAt(scene, 1);
    const points = [new Vector3(-1, 0, -2), new Vector3(1, 0, -2)];
    const parts = [
      Object.assign(wallAt(scene, 5), { isVisible: false }),
      player,
      CreateLines('line', { points }, scene),
    ];
    for (const part of parts) part.parent = level;
    const walls = [level, wallAt(scene, -4)];
    const hook = pullInBefore(walls, { margin: 1 });
    const changes = [
      () => {},
      () => (level.position.z = -2),
      () => (level.position.z = -5.5),
      () => (level.position.z = -7),
      () => walls.push(wallAt(scene, 3)),
      () => walls.at(-1).dispose(),
    ];
    expect(changes.map((change) => (change(), hook(target, camera, [player])))).toEqual(
      [0.4, 0.6, 0.95, 1, 0.2, 1].map((part) => expect.closeTo(part)),
    );
    expect(() => pullInBefore(level)).toThrow(/meshes must be an array/);
    expect(() => pullInBefore([level, null])).toThrow(/meshes\[1\] must be a mesh/);
    expect(() => pullInBefore([], { margin: -1 })).toThrow(/margin/);
  });

  test('as rig.pullIn, brings the camera in front of a wall', async () => {
    const world = createWorld({ boxCount: 0 });
    const rig = { distance: 10, height: 0, pullIn: pullInBefore([wallAt(world.scene, 4)]) };
    const split = await world.start({ players: [target], rig });
    expect(split.frame.views[0].camera.position.z).toBeCloseTo(-3.7);
  });
});

describe('soundAnchor', () => {
  /** The loudness in each ear of a steady sound, from Babylon's audio engine. */
  async function listen(listener, node, cone = {}) {
    const { CreateAudioEngineAsync } = await import('@babylonjs/core/AudioV2/webAudio/webAudioEngine.js');
    const audioContext = new OfflineAudioContext(2, 4800, 48_000);
    // Babylon.js 7 knows only live contexts: it plays on one that is running, and closes it after.
    Object.defineProperties(audioContext, { state: { value: 'running' }, close: { value: async () => {} } });
    const audio = await CreateAudioEngineAsync({
      audioContext,
      listenerEnabled: true,
      disableDefaultUI: true,
    });
    const buffer = audioContext.createBuffer(1, 4800, 48_000);
    buffer.getChannelData(0).fill(1);
    const sound = await audio.createSoundAsync('hum', buffer, {
      spatialEnabled: true,
      spatialDistanceModel: 'inverse',
      ...cone,
    });
    for (const [spatial, attached] of [
      [audio.listener, listener],
      [sound.spatial, node],
    ]) {
      spatial.attach(attached);
      spatial.update();
    }
    sound.play();
    const result = await audioContext.startRendering();
    sound.dispose();
    audio.dispose();
    return [0, 1].map((channel) => result.getChannelData(channel)[4000]);
  }

  test.for([false, true])(
    'is heard as the nearest player would hear it (right-handed: %s)',
    async (rightHanded) => {
      const world = createWorld({ boxCount: 1, rightHanded });
      const {
        scene,
        camera,
        players,
        boxes: [source],
      } = world;
      camera.rotation.set(0.3, 1, 0);
      source.rotation.y = -0.5;
      const split = await world.start();
      const anchor = soundAnchor(split, source);
      const ears = new TransformNode('ears', scene);
      const cone = { spatialConeInnerAngle: 1, spatialConeOuterAngle: 2, spatialConeOuterVolume: 0.2 };
      for (const [player, side] of [
        [players[1], 3],
        [players[2], -4],
      ]) {
        source.position = player.position.add(new Vector3(side, 0, 1));
        ears.position = player.position;
        world.shoot();
        ears.computeWorldMatrix(true);
        const [ours, truth] = [await listen(camera, anchor, cone), await listen(ears, source, cone)];
        expect(Math.hypot(...truth)).toBeGreaterThan(0.05);
        expect(Math.hypot(...ours)).toBeCloseTo(Math.hypot(...truth), 2);
        expect(Math.sign(ours[1] - ours[0])).toBe(Math.sign(truth[1] - truth[0]));
      }
      split.dispose();
      expect(anchor.computeWorldMatrix(true).getTranslation().asArray()).toEqual(source.position.asArray());
      source.dispose();
      expect(anchor.isDisposed()).toBe(true);
      expect(() => soundAnchor(split, {})).toThrow(/source must be a mesh/);
    },
  );
});
