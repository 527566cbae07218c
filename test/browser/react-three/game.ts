import { SplitScreen } from 'couchcam/react-three';
import { act, createElement as h, createRef } from 'react';
import { expect, onTestFinished } from 'vitest';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { readPixels } from '../support/pixels.js';
import { plainCamera } from '../three/support/world.js';
import { createApp } from './root.js';

export const places = [
  [-14, 0, -6],
  [14, 0, -10],
  [2, 0, 14],
];
export const isWhite = (red, green, blue) => red + green + blue === 765;
export const whiteSquare = (props, size = 1) =>
  h('mesh', props, h('planeGeometry', { args: [size, size] }), h('meshBasicMaterial', { toneMapped: false }));

export async function start(settings) {
  const app = await createApp({ width: 240, height: 160, ...settings });
  onTestFinished(app.destroy);
  const [ref, ...players] = Array.from({ length: 4 }, createRef);
  const usual = { ref, players, rig: { distance: 6, height: 2 }, divider: { width: 0 } };
  const bodies = places.map((position, index) => h('group', { ref: players[index], position }));
  return {
    ...app,
    players,
    split: () => ref.current,
    /** The players come after the split screen, so their refs are empty when it mounts. */
    play: (props, ...children) =>
      app.show(h('group'), h(SplitScreen, { ...usual, ...props }, ...children), ...bodies),
    shoot: (seconds) => (app.step(seconds), readPixels(app.canvas)),
  };
}

/** A Fiber root that has no split screen. `look` gives its default camera the pose and lens of another. */
export async function startPlain(settings) {
  const app = await createApp({ width: 240, height: 160, ...settings });
  onTestFinished(app.destroy);
  const look = (model) =>
    act(async () => {
      Object.assign(app.state().camera, { manual: true }).copy(model).updateMatrixWorld();
    });
  return { ...app, look };
}

/** Checks each view against what a root with one camera draws of `worldFor(view)`. */
export async function expectViewsToMatch({ shoot, split }, worldFor, settings, tolerance) {
  shoot();
  const image = shoot();
  const { frame } = split();
  const plain = await startPlain(settings);
  expect(frame.views.length).toBeGreaterThan(1);
  for (const view of frame.views) {
    await plain.look(plainCamera(frame, view));
    await plain.show(...worldFor(view));
    plain.step();
    plain.step();
    await expectSame(image, readPixels(plain.canvas), pixelsOf(frame, view, image), tolerance);
  }
  return image;
}
