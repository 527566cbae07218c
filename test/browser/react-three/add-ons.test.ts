import { Billboard } from '@react-three/drei/core/Billboard.js';
import { ContactShadows } from '@react-three/drei/core/ContactShadows.js';
import { Grid } from '@react-three/drei/core/Grid.js';
import { MeshReflectorMaterial } from '@react-three/drei/core/MeshReflectorMaterial.js';
import { PerspectiveCamera } from '@react-three/drei/core/PerspectiveCamera.js';
import { PositionalAudio } from '@react-three/drei/core/PositionalAudio.js';
import { TransformControls } from '@react-three/drei/core/TransformControls.js';
import { Html as DreiHtml } from '@react-three/drei/web/Html.js';
import { useFrame } from '@react-three/fiber';
import { useSplitScreen } from 'couchcam/react-three';
import { Html, PerView, useAddon, useViewFrame } from 'couchcam/react-three/addons';
import { fitShadow, splitAudio } from 'couchcam/three/addons';
import { splitControls } from 'couchcam/three/addons/dom';
import { act, createElement as h, createRef, Suspense, useEffect, useState } from 'react';
import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { pixelsOf } from '../conformance/suite/world.js';
import { comparePixels, countPixels } from '../support/pixels.js';
import { plainCamera } from '../three/support/world.js';
import { expectViewsToMatch, isWhite, places, start, startPlain, whiteSquare } from './game.js';

/** A camera for each player, each from another side. */
function ownCameras(players) {
  const cameras = places.map(([x, , z], index) => {
    const camera = new THREE.PerspectiveCamera(60);
    camera.position.set(x + 6 * Math.sin(2 * index), 2, z + 6 * Math.cos(2 * index));
    camera.lookAt(x, 0, z);
    return camera;
  });
  return (player) => cameras[players.findIndex(({ current }) => current === player)];
}

/** Some of drei takes the lens to be centred. So this one is, and has a screen twice as large, to hold the view's. */
function centredCamera(frame, view) {
  const { scale, shift } = view.camera;
  const camera = plainCamera(frame, view);
  camera.fov = (360 / Math.PI) * Math.atan(frame.height / scale);
  camera.clearViewOffset();
  return { camera, offset: { x: shift.x - frame.width / 2, y: shift.y - frame.height / 2 } };
}
const twiceAsLarge = { width: 480, height: 320 };

test("in PerView, drei's Billboard faces each player's own camera", async () => {
  const game = await start();
  const signs = places.map((position) => h(Billboard, { position }, whiteSquare({}, 2)));
  await game.play({ layout: 'vertical', cameraOf: ownCameras(game.players) }, h(PerView, null, ...signs));
  expect(countPixels(await expectViewsToMatch(game, () => signs), isWhite)).toBeGreaterThan(3 * 1500);
});

test("in PerView, drei's infinite Grid lies under each view", async () => {
  const game = await start();
  const grid = h(Grid, {
    infiniteGrid: true,
    followCamera: true,
    fadeDistance: 12,
    cellSize: 1,
    sectionSize: 3,
  });
  await game.play({}, h(PerView, null, grid));
  const image = await expectViewsToMatch(game, () => [grid], {}, 12);
  expect(countPixels(image, (_red, _green, _blue, alpha) => alpha > 20)).toBeGreaterThan(1000);
});

test("in PerView, drei's MeshReflectorMaterial reflects what each view's camera would", async () => {
  const { play, shoot, split } = await start();
  const mirror = h(MeshReflectorMaterial, { mirror: 1, resolution: 512, color: 'red' });
  const worldWith = (material) => [
    h('ambientLight', { intensity: 4 }),
    h('mesh', { 'rotation-x': -Math.PI / 2 }, h('planeGeometry', { args: [99, 99] }), material),
    ...places.map(([x, , z]) => whiteSquare({ position: [x + 0.3, 1, z] }, 1.5)),
  ];
  await play({ layout: 'vertical' }, ...worldWith(h(PerView, null, mirror)));
  shoot();
  const image = shoot();
  const { frame } = split();
  const plain = await startPlain(twiceAsLarge);
  await plain.show(...worldWith(mirror));
  for (const view of frame.views) {
    const { camera, offset } = centredCamera(frame, view);
    await plain.look(camera);
    plain.step();
    plain.step();
    const context = new OffscreenCanvas(240, 160).getContext('2d');
    context.drawImage(plain.canvas, offset.x, offset.y);
    const truth = context.getImageData(0, 0, 240, 160);
    // The reflection has about 1,000 pixels, and its edges are sampled at another resolution.
    const where = pixelsOf(frame, view, image);
    expect(comparePixels(image, truth, { where, tolerance: 128 }).different).toBeLessThan(60);
  }
  expect(countPixels(image, (red, green) => red > 150 && green < 100)).toBeGreaterThan(3 * 600);
});

test("useViewFrame and PerView's children run for each view, and time passes once", async () => {
  const { play, shoot, split } = await start();
  const [hooked, wrapped] = [[], []];
  const Hooked = () => useViewFrame((view, camera) => hooked.push([view.id, camera.position.x]));
  const Wrapped = () => useFrame(({ camera }, seconds) => wrapped.push([seconds, camera.position.x]));
  await play({}, h(Hooked), h(PerView, null, h(Wrapped)));
  shoot(0.0625);
  const { views } = split().frame;
  expect(hooked).toEqual(views.map(({ id, camera }) => [id, camera.position.x]));
  expect(wrapped).toEqual(views.map(({ camera }, index) => [index ? 0 : 0.0625, camera.position.x]));
  await play({});
  shoot();
  expect([hooked.length, wrapped.length]).toEqual([3, 3]);
});

test('what the default camera carries goes to each view, with no add-on', async () => {
  const game = await start();
  const weapon = whiteSquare({ position: [0.2, -0.3, -2] }, 0.3);
  await game.play({}, h(PerspectiveCamera, { makeDefault: true }, weapon));
  const image = await expectViewsToMatch(game, (view) => {
    const { position, quaternion } = plainCamera(game.split().frame, view);
    return [h('group', { position: position.toArray(), quaternion: quaternion.toArray() }, weapon)];
  });
  expect(countPixels(image, isWhite)).toBeGreaterThan(3 * 200);
  expect({ ...game.state().camera.position }).toMatchObject({
    x: expect.closeTo(game.split().frame.views[0].camera.position.x),
  });
});

const isDark = (red, green, blue, alpha) => alpha > 0 && red + green + blue < 60;
const yard = [
  h(
    'mesh',
    { 'rotation-x': -Math.PI / 2, 'position-y': -0.51, receiveShadow: true },
    h('planeGeometry', { args: [200, 200] }),
    h('meshLambertMaterial'),
  ),
  ...places.map((position) =>
    h('mesh', { position, castShadow: true }, h('boxGeometry'), h('meshBasicMaterial', { color: 'red' })),
  ),
];
const sun = { position: [-30, 30, -30], castShadow: true, intensity: 3, 'shadow-mapSize': [1024, 1024] };
const wideSun = h(
  'directionalLight',
  sun,
  h('orthographicCamera', { attach: 'shadow-camera', args: [-30, 30, 30, -30, 1, 200] }),
);

test("a light's shadows and drei's ContactShadows are as one camera shows them", async () => {
  const game = await start({ shadows: 'percentage' });
  const world = [
    ...yard,
    wideSun,
    h(ContactShadows, { scale: 40, 'position-y': -0.505, resolution: 64, frames: 1 }),
  ];
  await game.play({}, ...world);
  const image = await expectViewsToMatch(game, () => world, { shadows: 'percentage' });
  expect(countPixels(image, isDark)).toBeGreaterThan(3 * 100);
});

test('with fitShadow, a sun casts in each view the shadows that a wide one would', async () => {
  const { play, shoot } = await start({ shadows: 'percentage' });
  const Fitted = () => h('directionalLight', { ...sun, ref: useAddon(fitShadow) });
  const shootWith = async (light) => (await play({}, ...yard, light), shoot());
  const truth = await shootWith(wideSun);
  const missed = async (light) => comparePixels(await shootWith(light), truth, { tolerance: 150 }).different;
  expect(await missed(h(Fitted))).toBeLessThan(30);
  expect(await missed(h('directionalLight', { ...sun, key: 'narrow' }))).toBeGreaterThan(200);
});

test("with splitAudio, each of drei's PositionalAudio is as far away as its nearest player", async () => {
  const { play, shoot } = await start();
  const load = vi.spyOn(THREE.AudioLoader.prototype, 'load');
  load.mockImplementation((_url, onLoad) => onLoad(new AudioBuffer({ length: 1, sampleRate: 8000 })));
  const context = new OfflineAudioContext(2, 8000, 8000);
  THREE.AudioContext.setContext(context);
  function Ears() {
    const split = useSplitScreen();
    useEffect(() => splitAudio(split), [split]);
  }
  const refs = [createRef(), createRef()];
  const sounds = refs.map((ref, index) =>
    h(PositionalAudio, {
      ref,
      url: 'silence',
      autoplay: true,
      position: places[index + 1].with(1, index + 1),
    }),
  );
  await play({}, h(Ears), h(Suspense, null, ...sounds));
  load.mockRestore();
  shoot();
  await context.startRendering();
  const distanceOf = ({ panner }) => Math.hypot(...[...'XYZ'].map((axis) => panner[`position${axis}`].value));
  expect(refs.map(({ current }) => distanceOf(current))).toEqual([expect.closeTo(1), expect.closeTo(2)]);
});

test("with splitControls, drei's TransformControls has its usual size in the last view, and is dragged there", async () => {
  const game = await start();
  const object = new THREE.Group();
  object.position.fromArray(places[1]);
  const props = { object, size: 2 };
  const Gizmo = () => h(TransformControls, { ...props, ref: useAddon(splitControls) });
  await game.play({ layout: 'horizontal' }, h('primitive', { object }), h(Gizmo));
  const copy = object.clone();
  await expectViewsToMatch(game, () => [
    h('primitive', { object: copy }),
    h(TransformControls, { ...props, object: copy }),
  ]);

  const view = game.split().frame.viewOf(game.players[1].current);
  const { left, top } = game.canvas.getBoundingClientRect();
  game.canvas.setPointerCapture = game.canvas.releasePointerCapture = () => {};
  for (const [type, along] of [
    ['move', 1],
    ['down', 1],
    ['move', 2],
    ['up', 2],
  ]) {
    const { x, y } = view.worldToScreen({ ...copy.position, x: copy.position.x + along });
    const where = { clientX: left + x, clientY: top + y, button: type === 'move' ? -1 : 0 };
    await act(async () =>
      game.canvas.dispatchEvent(
        new PointerEvent(`pointer${type}`, { ...where, pointerType: 'mouse', bubbles: true }),
      ),
    );
  }
  expect(object.position.x - copy.position.x).toBeCloseTo(1, 1);
});

const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
const boxIn = (canvas, element, offset = { x: 0, y: 0 }) => {
  const [{ x, y, width, height }, origin] = [element, canvas].map((each) => each.getBoundingClientRect());
  return [x - origin.x + offset.x, y - origin.y + offset.y, width, height];
};

/** Two players who both see the origin. */
const pair = [-1, 1].map((x) => ({ x, y: 0, z: 0 }));
const sideBySide = { players: pair, layout: 'vertical', merge: false };

test.for([
  ['by default', {}],
  ['centred, and smaller with distance', { center: true, distanceFactor: 8 }],
  ['in the world', { transform: true, distanceFactor: 6, rotation: [-0.4, 0.7, 0.2], scale: 1.5 }],
  ['as a sprite', { transform: true, sprite: true, 'rotation-y': 1 }],
])("Html lies in each view where drei's would with one camera: %s", async ([, props]) => {
  const { play, shoot, split, canvas } = await start();
  const tag = (Kind, className, more) =>
    h(Kind, { position: [0, 0.5, 0], className, ...props, ...more }, 'Anna the Bold');
  await play(sideBySide, tag(Html, 'ours'));
  shoot();
  const { frame } = split();
  const ours = shown('.ours').map((element) => boxIn(canvas, element));
  expect(ours).toHaveLength(2);

  const plain = await startPlain(twiceAsLarge);
  const parent = document.body.appendChild(document.createElement('div'));
  parent.style.position = 'relative';
  parent.append(plain.canvas);
  plain.state().events.connect(parent);
  // Without `transform`, drei's factor is for the whole screen's field of view.
  const factor = props.center && { distanceFactor: 2 * props.distanceFactor };
  await plain.show(tag(DreiHtml, 'theirs', factor));
  for (const [index, view] of frame.views.entries()) {
    const { camera, offset } = centredCamera(frame, view);
    await plain.look(camera);
    plain.step();
    const truth = boxIn(plain.canvas, shown('.theirs')[0], offset);
    expect(ours[index]).toEqual(truth.map((value) => expect.closeTo(value, 0)));
  }
});

test('Html is live in each view, is hidden by walls and layers, is single when merged, and leaves nothing', async () => {
  const { play, shoot, canvas } = await start();
  const before = document.querySelectorAll('div').length;
  function Counter() {
    const [count, setCount] = useState(0);
    return h('button', { onClick: () => setCount(count + 1) }, count);
  }
  const [ref, wall] = [createRef(), createRef()];
  const world = (props) => [
    h(Html, { ref, center: true, ...props }, h(Counter)),
    whiteSquare({ ref: wall, position: [-0.5, 1, 3] }, 0.5),
  ];
  const texts = () => (shoot(), shown('button').map((button) => button.textContent));
  await play(sideBySide, ...world());
  expect(texts()).toEqual(['0', '0']);
  for (const [x, y, width, height] of shown('button').map((button) => boxIn(canvas, button)))
    await act(() =>
      userEvent.click(canvas, { position: { x: x + width / 2, y: y + height / 2 }, force: true }),
    );
  expect([texts(), ref.current.textContent]).toEqual([['2', '2'], '2']);

  const sides = () => (shoot(), shown('button').map((button) => Math.floor(boxIn(canvas, button)[0] / 120)));
  for (const occlude of [true, [wall]]) {
    await play(sideBySide, ...world({ occlude }));
    expect(sides()).toEqual([1]);
  }
  await play(
    { ...sideBySide, layersOf: (player) => (player === pair[0] ? 5 : undefined) },
    ...world({ 'layers-mask': 1 << 5 }),
  );
  expect(sides()).toEqual([0]);
  await play({ ...sideBySide, merge: true, transition: 0 }, ...world({ 'layers-mask': 1 }));
  expect(texts()).toEqual(['2']);
  await play(sideBySide);
  await vi.waitFor(() => expect(document.querySelectorAll('div')).toHaveLength(before));
});
