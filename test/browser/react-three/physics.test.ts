import { Physics, RigidBody } from '@react-three/rapier';
import { usePlayer } from 'couchcam/react-three';
import { act, createElement as h, createRef, Suspense, useRef } from 'react';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { start } from './game.js';

async function startWorld() {
  const game = await start();
  for (const level of ['error', 'warn']) vi.spyOn(console, level).mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const loaded = createRef();
  const play = (props, ...bodies) =>
    game.play(
      props,
      h(Suspense, null, h(Physics, { gravity: [0, 0, 0] }, h('group', { ref: loaded }), ...bodies)),
    );
  await play({ players: [] });
  await vi.waitFor(async () => {
    await act(async () => {});
    expect(loaded.current).not.toBeNull();
  }, 60_000);
  return { ...game, play };
}

const body = (props, ...children) =>
  h(RigidBody, { linearVelocity: [6, 0, 0], ...props }, h('mesh', null, h('boxGeometry')), ...children);

function Follow() {
  const ref = useRef();
  usePlayer(ref);
  return h('group', { ref });
}

test('a group in a body is followed steadily at 144 Hz, and the body may unmount', async () => {
  const { play, step, split } = await startWorld();
  const props = { players: undefined };
  await play(props, body({}, h(Follow)));
  const places = Array.from({ length: 30 }, () => (step(1 / 144), split().frame.views[0].camera.position.x));
  const moves = places.slice(1).map((x, index) => x - places[index]);
  // Physics, at 60 Hz, has nothing to interpolate between at first.
  expect(moves.slice(5)).toEqual(moves.slice(5).map(() => expect.closeTo(6 / 144, 4)));
  await play(props);
  for (let frame = 0; frame < 3; frame++) step(1 / 60);
  expect(split().players).toEqual([]);
});

// It needs a recent React.
const hasEcctrl = parseFloat(inject('versions').react) >= 19.2;

test.runIf(hasEcctrl)(
  'a group in an ecctrl character is followed, and the character may unmount',
  async () => {
    const { play, step, split } = await startWorld();
    const { Ecctrl } = await import('ecctrl');
    const [ref, props] = [createRef(), { players: undefined }];
    await play(props, h(Ecctrl, { ref, position: [3, 0, 0] }, h(Follow)));
    ref.current.body.setTranslation({ x: 5, y: 0, z: 0 }, true);
    for (let frame = 0; frame < 4; frame++) step(1 / 60);
    expect(split().frame.views[0].camera.position.x).toBeCloseTo(5);
    await play(props);
    step(1 / 60);
    expect(split().players).toEqual([]);
  },
);

test.for([
  ['a Rapier body', (ref) => body({ ref }), {}],
  ['a Rapier body with positionOf', (ref) => body({ ref }), { positionOf: (each) => each.translation() }],
  ...(hasEcctrl ? [['ecctrl', async (ref) => h((await import('ecctrl')).Ecctrl, { ref }), {}]] : []),
])('the ref of %s gives an error that names the fix, at an error boundary', async ([, create, props]) => {
  const { play, step, errors } = await startWorld();
  const ref = createRef();
  // One ref fills while React commits, and the other only afterwards.
  const early = await play({ players: [ref], ...props }, await create(ref)).catch((error) => error);
  for (let frame = 0; frame < 3; frame++) await act(async () => step(1 / 60));
  expect((early ? [early] : errors).map(String)).toEqual([
    expect.stringContaining('put a <group ref> inside the body'),
  ]);
});
