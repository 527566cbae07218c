import { Hearing, SplitScreen, SplitScreen3D } from 'couchcam';
import { expect, test } from 'vitest';
import { behaviours, Chaos } from '../core/support/chaos.js';

const screen = { width: 800, height: 600 };
const hearing = new Hearing({ range: 1000 });
const frameOf = (players, options) => new SplitScreen({ ...screen, players, ...options }).update(0);
const at = (x, y = 0) => ({ x, y });

test('a sound fades from near to the range, on the side where it is', () => {
  const frame = frameOf([at(0)]);
  const gains = [0, 100, 550, 1000, 5000].map((x) => hearing.hear(frame, at(x)).gain);
  expect(gains).toEqual([1, 1, 0.25, 0, 0]);
  expect(hearing.hear(frame, at(-500)).pan).toBeLessThan(-0.9);
  expect(hearing.hear(frame, at(0, 500))).toMatchObject({ pan: 0, distance: 500 });
});

test.each([true, false])('a source near two players is as loud as near one, merged: %s', (merge) => {
  const { gain } = hearing.hear(frameOf([at(-150)]), at(0));
  expect(gain).toBeLessThan(1);
  expect(hearing.hear(frameOf([at(-150), at(150)], { merge }), at(0)).gain).toBe(gain);
  expect(hearing.hear(frameOf([at(-150), at(150), at(0, 150)], { merge }), at(0)).gain).toBe(gain);
});

test.each(['voronoi', 'vertical', 'grid', 'picture-in-picture'])(
  'gain and pan never step as a source passes between players, and through them, in %s',
  (layout) => {
    const frame = frameOf([at(-700), at(700), at(750, 300)], { layout });
    const sounds = Array.from({ length: 4000 }, (_, k) => ({ ...hearing.hear(frame, at(k - 2000)) }));
    for (const key of ['gain', 'pan']) {
      const values = sounds.map((sound) => sound[key]);
      expect(Math.max(...values.slice(1).map((value, k) => Math.abs(value - values[k])))).toBeLessThan(0.011);
      expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.99);
    }
  },
);

test.each([false, true])('nor do they step as players move, merge and change layout, 3D: %s', (is3D) => {
  const only = [
    'layout',
    'merge',
    'balance',
    'distances',
    'peel',
    'main',
    'insets',
    'lens',
    ...Object.keys(behaviours),
  ];
  const wide = new Hearing({ range: is3D ? 25 : 2500 });
  for (let seed = 0; seed < 20; seed++) {
    const game = new Chaos(seed, { is3D, only });
    let before;
    for (let step = 0; step < 1000; step++) {
      const { gain, pan } = wide.hear(game.step(1 / 240), game.cast.at(-1).player);
      const change = before ? Math.max(Math.abs(gain - before.gain), Math.abs(pan - before.pan)) : 0;
      if (!(change < 0.03 && Math.abs(pan) <= 1)) expect.fail(`seed ${seed}, step ${step}: ${change}`);
      before = { gain, pan };
    }
  }
});

test("a player's own sounds lean to their side of the screen, wherever they are in the world", () => {
  const players = [{ at: at(9000) }, { at: at(-9000) }];
  const frame = frameOf(players, { layout: 'vertical', positionOf: (player) => player.at });
  const pans = (screenPan) =>
    players.map((player) => new Hearing({ range: 1000, screenPan }).hear(frame, player).pan.toFixed(2));
  expect([pans(undefined), pans(1)]).toEqual([
    ['-0.25', '0.25'],
    ['-0.50', '0.50'],
  ]);
});

test('in 3D, right is where the camera says it is', () => {
  const players = [{ x: 0, y: 0, z: 0 }];
  const pans = [0, 90, 180].map((yaw) => {
    const frame = new SplitScreen3D({ ...screen, players, rig: { yaw } }).update(0);
    return hearing.hear(frame, { position: { x: 900, y: 0, z: 0 } }).pan;
  });
  expect(pans).toEqual([1, 0, -1].map((pan) => expect.closeTo(pan, 1)));
});

test('with nobody to hear it or nowhere to be, a sound is silent; bad input is named', () => {
  const silent = { gain: 0, pan: 0 };
  expect(hearing.hear(frameOf([]), at(0))).toMatchObject(silent);
  expect(hearing.hear(frameOf([at(0)]), at(NaN))).toMatchObject(silent);
  expect(hearing.hear(frameOf([at(0)], { width: 0, height: 0 }), at(0))).toMatchObject({ gain: 1, pan: 0 });
  const split = new SplitScreen({ ...screen, players: [at(0), at(9000)] });
  split.update(0);
  split.removePlayer(split.players[0]);
  expect(hearing.hear(split.update(0.01), at(0)).gain).toBe(0);
  expect(() => new Hearing({})).toThrow(/range must be/);
  expect(() => new Hearing({ range: 5, near: 5 })).toThrow(/near must be less than range/);
});
