import { ActionManager } from '@babylonjs/core/Actions/actionManager.js';
import { ExecuteCodeAction } from '@babylonjs/core/Actions/directActions.js';
import { ArcRotateCamera } from '@babylonjs/core/Cameras/arcRotateCamera.js';
import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { Layer } from '@babylonjs/core/Layers/layer.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Viewport } from '@babylonjs/core/Maths/math.viewport.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreatePlane } from '@babylonjs/core/Meshes/Builders/planeBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { colorAt, comparePixels, countPixels } from '../support/pixels.js';
import { createCamera, unlit, vectorOf, send } from './engine.js';
import { createWorld } from './world.js';

const white = [255, 255, 255, 255];
const isWhite = (red, green, blue) => red + green + blue === 765;

function addMarker({ scene }, position, changes = {}, create = CreateBox) {
  const material = unlit(scene, '#ffffff');
  return Object.assign(create('marker', { size: 1.5 }, scene), {
    material,
    position: position.clone(),
    ...changes,
  });
}

describe.for([false, true])('with useRightHandedSystem %s', (rightHanded) => {
  test("+x is to the right, the camera looks Babylon's usual way, and the core agrees with the pixels", async () => {
    const world = createWorld({ rightHanded });
    for (const box of world.boxes) box.dispose();
    const markers = world.players.map(({ position }) => addMarker(world, position.add(new Vector3(2, 0, 0))));
    const split = await world.start();
    const image = world.shoot();
    for (const [index, player] of world.players.entries()) {
      const view = split.frame.viewOf(player);
      const { x, y } = view.worldToScreen(markers[index].position);
      expect(colorAt(image, x, y)).toEqual(white);
      expect(x).toBeGreaterThan(view.worldToScreen(player.position).x + 10);
      expect(Math.sign(view.camera.forward.z)).toBe(rightHanded ? -1 : 1);
      const matrix = split.cameraFor(view).getTransformationMatrix();
      const projected = Vector3.Project(
        markers[index].position,
        Matrix.Identity(),
        matrix,
        new Viewport(0, 0, 240, 160),
      );
      expect(Math.hypot(projected.x - x, projected.y - y)).toBeLessThan(0.01);
    }
  });

  test("players' own cameras show what Babylon's viewports did, and keep their controls", async () => {
    const world = createWorld({ rightHanded });
    const { scene } = world;
    const players = world.players.slice(0, 2);
    const cameras = players.map((parent, index) => {
      const camera = new ArcRotateCamera('own', 1 + 2 * index, 0.7, 14, Vector3.Zero(), scene);
      return Object.assign(camera, { parent, viewport: new Viewport(index / 2, 0, 0.5, 1) });
    });
    Object.assign(cameras[1], { mode: 1, orthoLeft: -6, orthoRight: 6, orthoTop: 8, orthoBottom: -8 });
    scene.activeCameras = cameras;
    const native = await world.settle();
    await world.start({
      players,
      layout: 'vertical',
      cameraOf: (player) => cameras[players.indexOf(player)],
    });
    await expectSame(world.shoot(), native);

    scene.activeCameras = [];
    scene.activeCamera = cameras[0];
    for (const camera of cameras) camera.inertialAlphaOffset = 0.1;
    world.shoot();
    expect(cameras[0].alpha).not.toBeCloseTo(1);
    expect(cameras[1].alpha - 3).toBeCloseTo(cameras[0].alpha - 1);
  });
});

test("a reversed depth buffer is followed, and the camera's tilt is not", async () => {
  const world = createWorld();
  world.engine.useReverseDepthBuffer = true;
  world.camera.projectionPlaneTilt = 0.3;
  await world.start();
  await world.expectViewsToMatch();
});

test('a player in a moving parent is followed in the same frame, however late it moves', async () => {
  const world = createWorld();
  const [player] = world.players;
  const cart = (player.parent = new TransformNode('cart', world.scene));
  const split = await world.start({ players: [player], insets: [{ follow: player }] });
  world.scene.onBeforeRenderObservable.add(() => (cart.position.x += 1));
  world.shoot();
  for (const view of split.frame.views) expect(view.camera.position.x).toBeCloseTo(player.position.x + 1);
});

test('a layer mask shows a thing, and lets it be clicked, in one view only', async () => {
  const world = createWorld();
  const { players, scene } = world;
  players[1].position.copyFrom(players[0].position);
  const secret = addMarker(world, players[0].position.add(new Vector3(0, 3, -2)), { layerMask: 0x10000000 });
  const onPick = vi.fn();
  secret.actionManager = new ActionManager(scene);
  secret.actionManager.registerAction(new ExecuteCodeAction(ActionManager.OnPickDownTrigger, onPick));
  const layerMaskOf = (player) => (player === players[1] ? 0x10000000 : 0);
  const split = await world.start({ layout: 'vertical', layerMaskOf });
  const image = world.shoot();
  for (const index of [0, 1]) {
    const position = split.frame.viewOf(players[index]).worldToScreen(secret.position);
    expect(isWhite(...colorAt(image, position.x, position.y))).toBe(index === 1);
    await userEvent.click(world.canvas, { position });
    expect(onPick).toHaveBeenCalledTimes(index);
  }
});

test("the game's own picks go through the view at their point, and meet billboards as drawn there", async () => {
  const world = createWorld();
  const { scene, players } = world;
  for (const box of world.boxes) box.dispose();
  const signs = players.map(({ position }) =>
    addMarker(world, position.add(new Vector3(0, 1, 0)), { billboardMode: 7 }, CreatePlane),
  );
  const split = await world.start({ rig: { distance: 7, height: 9, yaw: 90 } });
  for (const [index, player] of players.entries()) {
    const view = split.frame.viewOf(player);
    const { x, y } = view.worldToScreen(signs[index].position);
    expect(scene.pick(x + 6, y + 6).pickedMesh).toBe(signs[index]);
    expect(scene.multiPick(x, y).map((hit) => hit.pickedMesh)).toContain(signs[index]);
    const { direction } = scene.createPickingRay(x, y, null, world.camera);
    expect(Vector3.Distance(direction, vectorOf(view.screenToRay({ x, y }).direction))).toBeLessThan(1e-3);
  }
});

test('a drag stays with the view that it began in', async () => {
  const world = createWorld();
  for (const box of world.boxes) box.dispose();
  const split = await world.start({ layout: 'vertical' });
  const points = [];
  world.ground.enablePointerMoveEvents = true;
  const { POINTERMOVE, POINTERUP } = PointerEventTypes;
  world.scene.onPointerObservable.add(
    ({ pickInfo }) => points.push(pickInfo.pickedPoint),
    POINTERMOVE | POINTERUP,
  );
  const across = { x: 110, y: 100 };
  send(world, 'pointerdown', { x: 40, y: 100 }, 1);
  world.shoot();
  for (const [type, buttons, index] of [
    ['pointermove', 1, 0],
    ['pointerup', 0, 0],
    ['pointermove', 0, 1],
  ]) {
    points.length = 0;
    send(world, type, across, buttons);
    const expected = vectorOf(split.frame.views[index].screenToWorld(across));
    expect(Vector3.Distance(points.at(-1), expected), type).toBeLessThan(0.01);
  }
});

test('a foreground layer is drawn once, over views and dividers', async () => {
  const world = createWorld();
  await world.start({ divider: { width: 8 }, insets: [{ follow: world.players[0], opacity: 0.5 }] });
  const plain = world.shoot();
  const layer = new Layer('hud', null, world.scene, false);
  layer.texture = RawTexture.CreateRGBATexture(new Uint8Array([255, 255, 255, 128]), 1, 1, world.scene);
  await world.settle();
  const onDraw = vi.fn();
  layer.onAfterRenderObservable.add(onDraw);
  const veiled = new ImageData(
    plain.data.map((value) => (value + 255) / 2),
    plain.width,
  );
  expect(comparePixels(world.shoot(), veiled, { tolerance: 2 }).different).toBe(0);
  expect(onDraw).toHaveBeenCalledOnce();
  expect(layer.isEnabled).toBe(true);
});

test("the game's later cameras draw once over the views, and pick as before", async () => {
  const world = createWorld();
  const { scene, camera } = world;
  const hudCamera = Object.assign(createCamera(scene), {
    layerMask: 0x20000000,
    position: new Vector3(0, 0, -5),
  });
  const button = addMarker(world, Vector3.Zero(), { layerMask: 0x20000000 });
  scene.activeCameras = [camera, hudCamera];
  const area = countPixels(await world.settle(), isWhite);
  await world.start({ divider: { width: 8, color: '#000' } });
  expect(area).toBeGreaterThan(1000);
  expect(countPixels(world.shoot(), isWhite)).toBe(area);
  expect(scene.pick(120, 80, (mesh) => mesh === button, false, hudCamera).hit).toBe(true);
  expect([...scene.activeCameras]).toEqual([camera, hudCamera]);
});

test('a scene needs no camera, and the handedness may be set late', async () => {
  const world = createWorld();
  const split = await world.start();
  const image = world.shoot();
  world.camera.dispose();
  await expectSame(world.shoot(), image, pixelsOf(split.frame, split.frame.views[1], image));
  world.scene.useRightHandedSystem = true;
  world.shoot();
  expect(split.frame.views[0].camera.forward.z).toBeLessThan(0);
  split.dispose();
  expect(world.scene.activeCamera).toBeNull();
});

test('the scene is as it was after dispose, even from inside a frame', async () => {
  const world = createWorld();
  world.camera.setTarget(new Vector3(9, 0, 9));
  const before = await world.settle();
  const split = await world.start();
  const image = world.shoot();
  split.draw(split.frame);
  expect(comparePixels(image, before).different).toBeGreaterThan(1000);
  split.configure({ beforeView: (view) => view === split.frame.views[1] && split.dispose() });
  world.shoot();
  expect(comparePixels(world.shoot(), before).different).toBe(0);
});

test('it draws again after the context is lost and restored', async () => {
  const world = createWorld();
  const { engine } = world;
  await world.start({ divider: { width: 4 } });
  const before = world.shoot();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const next = (observable) => new Promise((resolve) => observable.addOnce(() => setTimeout(resolve)));
  const extension = engine._gl.getExtension('WEBGL_lose_context');
  extension.loseContext();
  await next(engine.onContextLostObservable);
  extension.restoreContext();
  await next(engine.onContextRestoredObservable);
  await expectSame(await world.settle(), before);
  vi.restoreAllMocks();
});

test('mistakes are named', async () => {
  const world = createWorld();
  const { scene, engine } = world;
  expect(() => new BabylonSplitScreen(engine)).toThrow(/scene must be a Scene/);
  expect(() => new BabylonSplitScreen(scene, { effectReach: -1 })).toThrow(/effectReach must be/);
  const split = await world.start({ layout: 'grid' });
  const image = world.shoot();
  expect(() => new BabylonSplitScreen(scene)).toThrow(/has a split screen/);
  for (const name of ['cameraOf', 'effectsOf', 'layerMaskOf']) {
    split.configure({ [name]: () => 'red' });
    expect(world.shoot).toThrow(`${name}'s result must be`);
    split.configure({ [name]: undefined });
    expect(comparePixels(world.shoot(), image).different).toBe(0);
  }
  scene.customRenderFunction = () => {};
  expect(world.shoot).toThrow(/frame graph/);
  scene.dispose();
  expect(Object.hasOwn(scene, 'render')).toBe(false);
  expect(() => new BabylonSplitScreen(scene)).toThrow(/not disposed/);
});
