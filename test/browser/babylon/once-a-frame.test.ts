// Babylon keeps much from one camera or frame to the next, which one view must not pass to another.
import { ActionManager } from '@babylonjs/core/Actions/actionManager.js';
import { ExecuteCodeAction } from '@babylonjs/core/Actions/directActions.js';
import '@babylonjs/core/Engines/AbstractEngine/abstractEngine.query.js';
import '@babylonjs/core/Engines/Extensions/engine.query.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { GPUParticleSystem } from '@babylonjs/core/Particles/gpuParticleSystem.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import '@babylonjs/core/Particles/webgl2ParticleSystem.js';
import { MotionBlurPostProcess } from '@babylonjs/core/PostProcesses/motionBlurPostProcess.js';
import { PassPostProcess } from '@babylonjs/core/PostProcesses/passPostProcess.js';
import { TAARenderingPipeline } from '@babylonjs/core/PostProcesses/RenderPipeline/Pipelines/taaRenderingPipeline.js';
import { ReflectionProbe } from '@babylonjs/core/Probes/reflectionProbe.js';
import '@babylonjs/core/Rendering/boundingBoxRenderer.js';
import { Sprite } from '@babylonjs/core/Sprites/sprite.js';
import { SpriteManager } from '@babylonjs/core/Sprites/spriteManager.js';
import { expect, test, vi } from 'vitest';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { comparePixels } from '../support/pixels.js';
import { createCamera } from './engine.js';
import { addInstances, addMirror, castShadows } from './features.js';
import { createWorld } from './world.js';

test('sprites and GPU particles keep their pace, also where the first view does not show them', async () => {
  const world = createWorld({ boxCount: 0 });
  const { scene, engine, players } = world;
  const texture = RawTexture.CreateRGBATexture(new Uint8Array([255, 255, 255, 255]), 1, 1, scene);
  const things = [1, 0x10000000].map((layerMask) => {
    const manager = Object.assign(new SpriteManager('sprites', '', 1, 1, scene), { texture, layerMask });
    const particles = new GPUParticleSystem('sparks', { capacity: 9999, randomTextureSize: 16 }, scene);
    Object.assign(particles, { particleTexture: texture, emitter: Vector3.Zero(), layerMask });
    Object.assign(particles, {
      emitRate: 16,
      updateSpeed: 1 / 16,
      minLifeTime: 999,
      maxLifeTime: 999,
    }).start();
    return { sprite: new Sprite('sprite', manager), particles };
  });
  engine.getDeltaTime = () => 1000 / 60;
  await world.start({ layerMaskOf: (player) => (player === players[0] ? 0 : 0x10000000) });
  for (const { sprite, particles } of things) {
    sprite.playAnimation(0, 99, true, 10);
    const before = particles.getActiveCount();
    for (let frame = 0; frame < 4; frame++) world.shoot();
    expect.soft(sprite.cellIndex).toBe(4);
    expect.soft(particles.getActiveCount() - before).toBe(4);
  }
});

test('a mirror with a slow refresh rate is right in each view, and a probe keeps its rate', async () => {
  const world = createWorld();
  const mirror = addMirror(world);
  const { cubeTexture } = Object.assign(new ReflectionProbe('probe', 4, world.scene), { refreshRate: 2 });
  world.camera.customRenderTargets.push(cubeTexture);
  await world.start();
  const image = world.shoot();
  const onDraw = vi.fn();
  cubeTexture.onBeforeBindObservable.add(onDraw);
  mirror.refreshRate = 2;
  for (let frame = 0; frame < 4; frame++) expect.soft(comparePixels(world.shoot(), image).different).toBe(0);
  expect(onDraw).toHaveBeenCalledTimes(2);
});

test("shadows have the level of detail of each view's own camera", async () => {
  const world = createWorld();
  castShadows(world);
  for (const box of world.boxes) box.addLODLevel(20, null);
  await world.start();
  await world.expectViewsToMatch();
});

test("a target of the game's that draws the camera's meshes has each view's own", async () => {
  const world = createWorld();
  const { scene, camera } = world;
  const target = Object.assign(new RenderTargetTexture('copy', 64, scene), {
    renderList: null,
    activeCamera: camera,
  });
  scene.customRenderTargets.push(target);
  const show = Object.assign(new PassPostProcess('show', 1, camera), { externalTextureSamplerBinding: true });
  show.onApply = (effect) => effect.setTexture('textureSampler', target);
  await world.start();
  // Babylon alone draws it with the meshes of the frame before.
  await world.expectViewsToMatch({ prepare: world.truthOf });
});

test('instances that only cast shadows do not pile up', async () => {
  const world = createWorld({ boxCount: 3 });
  addInstances(world);
  castShadows(world);
  for (const box of world.boxes) box.position.y = 500;
  await world.start();
  const storage = () => world.boxes[0]._getInstanceDataStorage?.() ?? world.boxes[0]._instanceDataStorage;
  const lists = () => Object.keys(storage().visibleInstances ?? {}).length;
  const before = lists();
  world.shoot();
  expect(lists()).toBe(before);
});

test('a mesh that is occluded in one view still shows in the others', async () => {
  const world = createWorld();
  await world.start();
  const image = world.shoot();
  for (const box of world.boxes) Object.assign(box, { occlusionType: 2, isOccluded: true });
  expect(comparePixels(world.shoot(), image).different).toBe(0);
});

test.for([
  ['motion blur by object', ({ scene, camera }) => new MotionBlurPostProcess('blur', scene, 1, camera)],
  [
    'motion blur by screen',
    ({ scene, camera }) => (new MotionBlurPostProcess('blur', scene, 1, camera).isObjectBased = false),
  ],
  [
    'TAA',
    ({ scene, camera }) => (new TAARenderingPipeline('smooth', scene, [camera]).disableOnCameraMove = false),
  ],
])('%s takes nothing from the view before', async ([name, addEffect]) => {
  const world = createWorld();
  world.scene.useConstantAnimationDeltaTime = true;
  const split = await world.start();
  const plain = world.shoot();
  addEffect(world);
  await expectSame(await world.settle(), plain, undefined, 8);
  if (name === 'TAA') return;

  split.configure({ layout: 'vertical' });
  await world.settle();
  world.players[1].position.z += 1;
  const [moving, still] = [world.shoot(), world.shoot()];
  const blurred = world.players.map((player) => {
    const where = pixelsOf(split.frame, split.frame.viewOf(player), still);
    return comparePixels(moving, still, { where, tolerance: 8 }).different > 50;
  });
  expect(blurred).toEqual([false, true, false]);
});

test('a camera that the game switches to in an intersection trigger stays active', async () => {
  const world = createWorld({ boxCount: 1 });
  const { scene, ground } = world;
  await world.start();
  const other = createCamera(scene);
  const trigger = { trigger: ActionManager.OnIntersectionEnterTrigger, parameter: world.boxes[0] };
  ground.actionManager = new ActionManager(scene);
  ground.actionManager.registerAction(new ExecuteCodeAction(trigger, () => (scene.activeCamera = other)));
  world.shoot();
  expect(scene.activeCamera === other).toBe(true);
});
