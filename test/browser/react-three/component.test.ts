import { Billboard } from '@react-three/drei/core/Billboard.js';
import { Environment } from '@react-three/drei/core/Environment.js';
import { Hud } from '@react-three/drei/core/Hud.js';
import { OrthographicCamera } from '@react-three/drei/core/OrthographicCamera.js';
import { Sky } from '@react-three/drei/core/Sky.js';
import { createPortal, useFrame } from '@react-three/fiber';
import { usePlayer, useSplitFrame, useSplitScreen } from 'couchcam/react-three';
import { act, createElement as h, createRef, lazy, Suspense, useRef } from 'react';
import * as THREE from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { colorAt, comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { loseContext, plainCamera } from '../three/support/world.js';
import { isWhite, places, start, whiteSquare } from './game.js';

function Walker({ position, weight, onRender }) {
  const ref = useRef();
  onRender?.();
  usePlayer(ref, { weight });
  useFrame((_, seconds) => (ref.current.position.x += seconds));
  return h('group', { ref, position });
}

test.for([
  ['Sky', () => h(Sky, { sunPosition: [3, 1, -10] })],
  [
    'Environment',
    () =>
      h(
        Environment,
        { background: true, resolution: 32 },
        h(
          'mesh',
          null,
          h('sphereGeometry', { args: [50] }),
          h('meshNormalMaterial', { side: THREE.BackSide }),
        ),
      ),
  ],
])("each view equals the full-screen render, with drei's %s", async ([, backdrop]) => {
  const { play, shoot, split, state, canvas } = await start();
  const balls = places.map((position) =>
    h('mesh', { position }, h('sphereGeometry'), h('meshStandardMaterial', { metalness: 1, roughness: 0.2 })),
  );
  await play({}, backdrop(), ...balls);
  const image = shoot();
  expect(countPixels(image, (_red, _green, _blue, alpha) => alpha < 255)).toBe(0);
  expect(new Set(new Uint32Array(image.data.buffer)).size).toBeGreaterThan(100);
  const { frame } = split();
  expect(frame.views).toHaveLength(3);
  for (const view of frame.views) {
    state().gl.render(state().scene, plainCamera(frame, view));
    await expectSame(image, readPixels(canvas), pixelsOf(frame, view, image));
  }
});

test("drei's Hud is drawn once, over views and dividers, and is clicked before the world", async () => {
  const { play, shoot, canvas, state } = await start();
  const [onButton, onWall, onDraw] = [vi.fn((event) => event.stopPropagation()), vi.fn(), vi.fn()];
  const wall = h(
    'mesh',
    { onClick: onWall },
    h('sphereGeometry', { args: [99] }),
    h('meshNormalMaterial', { side: 1 }),
  );
  const props = { layout: 'vertical', divider: { width: 6, color: '#000' } };
  await play(props, wall);
  const plain = shoot();
  const camera = h(OrthographicCamera, { makeDefault: true, position: [0, 0, 10] });
  await play(
    props,
    wall,
    h(
      Hud,
      null,
      camera,
      whiteSquare({ position: [-40, 0, 0], onClick: onButton, onBeforeRender: onDraw }, 40),
    ),
  );
  const onPass = (state().scene.onBeforeRender = vi.fn());
  const image = shoot();
  expect([onDraw.mock.calls.length, onPass.mock.calls.length]).toEqual([1, 3]);
  expect(countPixels(image, isWhite)).toBe(40 * 40);
  expect(comparePixels(image, plain).different).toBe(40 * 40);
  for (const x of [65, 95, 150]) await userEvent.click(canvas, { position: { x, y: 80 } });
  expect([onButton.mock.calls.length, onWall.mock.calls.length]).toEqual([2, 1]);
});

test("drei's Billboard faces the rig", async () => {
  const { play, shoot } = await start();
  const signs = places.map((position) => h(Billboard, { position }, whiteSquare()));
  await play({ rig: { distance: 6, height: 0, yaw: 90, fov: 90 }, layout: 'vertical' }, ...signs);
  shoot();
  expect(countPixels(shoot(), isWhite) / 3 / (80 / 6) ** 2).toBeCloseTo(1, 0);
});

test('a layer shows a thing, and lets it be clicked, in one view only', async () => {
  const { play, shoot, split, players, canvas, state } = await start();
  const onClick = vi.fn();
  const layersOf = (player) => (player === players[1].current ? 5 : undefined);
  const secrets = places.map((position) => whiteSquare({ position, 'layers-mask': 1 << 5, onClick }));
  await play({ layersOf }, ...secrets);
  const image = shoot();
  for (const [index, { current: player }] of players.entries()) {
    const position = split().frame.viewOf(player).worldToScreen(player.position);
    onClick.mockClear();
    await userEvent.click(canvas, { position });
    expect(isWhite(...colorAt(image, position.x, position.y))).toBe(index === 1);
    expect(onClick).toHaveBeenCalledTimes(Number(index === 1));
  }
  expect(state().raycaster.layers.mask).toBe(1);
});

test('a thing in a portal is clicked through the view under the pointer', async () => {
  const { play, shoot, split, players, canvas, state } = await start();
  const onClick = vi.fn();
  const container = new THREE.Group();
  state().scene.add(container);
  await play({}, createPortal(whiteSquare({ position: places[2], onClick }), container));
  for (const { current: player } of players) {
    shoot();
    await userEvent.click(canvas, { position: split().frame.viewOf(player).worldToScreen(player.position) });
    expect(onClick).toHaveBeenCalledTimes(Number(player === players[2].current));
  }
});

test("a drag stays with the view that it began in, and an event's camera is that view's", async () => {
  const { play, shoot, split, canvas } = await start();
  const seen = [];
  const note = ({ point, camera }) => seen.push([point, camera.position.clone()]);
  const handlers = { onPointerDown: () => {}, onPointerMove: note, onPointerUp: note };
  await play({ layout: 'vertical' }, whiteSquare({ 'rotation-x': -Math.PI / 2, ...handlers }, 200));
  const { left, top } = canvas.getBoundingClientRect();
  for (const [type, x, buttons] of [
    ['down', 120, 1],
    ['move', 200, 1],
    ['up', 200, 0],
    ['move', 200, 0],
  ]) {
    shoot();
    canvas.dispatchEvent(
      new PointerEvent(`pointer${type}`, { clientX: left + x, clientY: top + 120, buttons }),
    );
  }
  for (const [at, index] of [1, 1, 2].entries()) {
    const view = split().frame.views[index];
    expect(seen[at][0].distanceTo(view.screenToWorld({ x: 200, y: 120 }))).toBeLessThan(1e-3);
    expect(seen[at][1].distanceTo(view.camera.position)).toBeLessThan(1e-6);
  }
});

test('players join by a hook, are followed in the frame that they move, and React never renders', async () => {
  const { play, shoot, split } = await start();
  const [onRender, onSplit, onMerge, lags] = [vi.fn(), vi.fn(), vi.fn(), []];
  let hooked;
  function Watcher() {
    onRender();
    hooked = useSplitScreen();
    useSplitFrame(({ views: [view] }) => lags.push(view.players[0].position.x - view.camera.position.x));
  }
  const walker = (index, weight) => h(Walker, { key: index, position: places[index], weight, onRender });
  const props = { players: undefined, layout: 'vertical', transition: 0, onSplit, onMerge };
  await play(props, h(Watcher));
  await play(props, h(Watcher), walker(0), walker(1, 3));
  onRender.mockClear();
  for (let step = 0; step < 5; step++) shoot(0.5);
  expect(onRender).not.toHaveBeenCalled();
  expect(hooked).toBe(split());
  expect(Math.max(...lags.map(Math.abs))).toBeLessThan(1e-9);
  const widths = () => (shoot(), split().frame.views.map(({ box }) => Math.round(box.width)));
  expect(widths()).toEqual([60, 180]);

  await play(props, h(Watcher), walker(0), walker(1));
  expect(widths()).toEqual([120, 120]);
  await play({ ...props, mergeDistance: 50, rig: { distance: 90 } }, h(Watcher), walker(0), walker(1));
  expect([widths(), onMerge.mock.calls.length]).toEqual([[240], 1]);
  await play(props, h(Watcher), walker(0), walker(1));
  expect([widths(), onSplit.mock.calls.length]).toEqual([[120, 120], 1]);
  await play(props, h(Watcher), walker(0));
  expect(split().players).toHaveLength(1);
});

test('a player who is still loading joins when their ref fills, as do a spotlight and an inset', async () => {
  const { play, shoot, split, players } = await start();
  const late = createRef();
  const { promise, resolve } = Promise.withResolvers();
  const Model = lazy(() => promise);
  const props = { players: [late, players[0]], spotlight: late, insets: [{ follow: late }], transition: 0 };
  await play(props, h(Suspense, null, h(Model)));
  shoot();
  expect(split().frame.views.map((view) => view.players)).toEqual([[players[0].current]]);
  await act(async () => resolve({ default: () => h('group', { ref: late, position: [40, 0, 0] }) }));
  shoot();
  expect(split().frame.views.map((view) => view.players)).toEqual([[late.current], []]);
});

test('only props that change are applied, and one that goes returns to its default', async () => {
  const { play, shoot, split, players } = await start();
  const props = () => ({ rig: { distance: 9, height: 4 }, insets: [{ follow: players[0] }], transition: 0 });
  await play(props());
  shoot();
  const configure = vi.spyOn(split(), 'configure');
  await play(props());
  shoot();
  expect(configure).not.toHaveBeenCalled();
  await play({ rig: { distance: 9 }, transition: 0 });
  shoot();
  expect(split().frame.views.map((view) => view.camera.position.y.toFixed(3))).toEqual([
    '2.000',
    '2.000',
    '2.000',
  ]);
});

test("the default camera may be a player's own, and is then left alone", async () => {
  const { play, shoot, split, state, players } = await start({ camera: { position: [1, 2, 3] } });
  const { camera } = state();
  await play({ layout: 'vertical', transition: 0 });
  shoot();
  await play({
    layout: 'vertical',
    transition: 0,
    cameraOf: (player) => (player === players[1].current ? camera : undefined),
  });
  shoot();
  expect(camera.position.toArray()).toEqual([1, 2, 3]);
  expect({ ...split().frame.views[1].camera.position }).toEqual({ x: 1, y: 2, z: 3 });
});

test('on demand, a transition plays to its end, and then the loop sleeps', async () => {
  const { play, split } = await start({ frameloop: 'demand' });
  const widths = [];
  const Watcher = () => useSplitFrame(({ views }) => widths.push(views[0]?.box.width));
  const sleep = () =>
    vi.waitFor(async () => {
      const count = widths.length;
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      expect(widths).toHaveLength(count);
    }, 25_000);
  await play({ layout: 'vertical' }, h(Watcher));
  await sleep();
  await play({ layout: 'horizontal', transition: 1.5 }, h(Watcher));
  await sleep();
  expect(split().frame.views[0].box.width).toBe(240);
  expect(new Set(widths).size).toBeGreaterThan(3);
});

test('a render through the default camera shows the layers that it has at that moment', async () => {
  const { play, shoot, state, canvas } = await start();
  await play({}, ...places.map((position) => whiteSquare({ position, 'layers-mask': 1 << 5 })));
  expect(countPixels(shoot(), isWhite)).toBe(0);
  const { gl, scene, camera } = state();
  camera.layers.set(5);
  gl.render(scene, camera);
  expect(countPixels(readPixels(canvas), isWhite)).toBeGreaterThan(1000);
});

test('it carries on after the context is lost and restored', async () => {
  const { play, shoot, state } = await start();
  await play({ divider: { width: 3 } }, ...places.map((position) => whiteSquare({ position }, 9)));
  const before = shoot();
  await loseContext(state().gl, shoot);
  expect(countPixels(before, isWhite)).toBeGreaterThan(1000);
  expect(comparePixels(shoot(), before).different).toBe(0);
});

test('mistakes are named at an error boundary', async () => {
  const { play, show } = await start();
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  await expect(play({ players: createRef() })).rejects.toThrow(/players must be an array/);
  await expect(play({ players: ['anna'] })).rejects.toThrow(/players\[0\] must be an object/);
  await expect(play({ insets: [{ folow: createRef() }] })).rejects.toThrow(/insets\[0\].follow/);
  await expect(play({ onMerge: 'shout' })).rejects.toThrow(/onMerge must be a function/);
  await expect(play({}, h(Walker, { weight: -1 }))).rejects.toThrow(/weight must be/);
  await expect(show(null, h(Walker))).rejects.toThrow(/usePlayer must be used inside <SplitScreen>/);
});
