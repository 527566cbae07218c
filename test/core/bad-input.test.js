import { SplitScreen, SplitScreen3D } from 'couchcam';
import { expect, test, vi } from 'vitest';
import { layouts } from './support/chaos.js';
import { faultIn, settle } from './support/invariants.js';
import { farApart, play, SCREEN, start } from './support/setup.js';

const stranger = { x: 0, y: 0 };
const snapshot = (split) =>
  JSON.stringify([
    split.players,
    split.width,
    settle(split).views.map((view) => [view.polygons, view.camera]),
  ]);

test.each([
  [{ layot: 'grid' }, TypeError, /no option 'layot'.*layout/],
  [{ layout: 'diagonal' }, RangeError, /layout must be one of 'voronoi'.*but got 'diagonal'/],
  [{ width: '800' }, TypeError, /width must be a finite number, 0 or more, but got '800'/],
  [{ height: -1 }, RangeError, /height must .* but got -1/],
  [{ balance: 2 }, RangeError, /balance must be a number from 0 to 1, but got 2/],
  [{ merge: 'yes' }, TypeError, /merge must be a boolean/],
  [{ transition: NaN }, RangeError, /transition must .* but got NaN/],
  [{ zoom: 0 }, RangeError, /zoom must be a finite number over 0/],
  [{ zoom: 2, worldHeight: 10 }, TypeError, /zoom must be left out when worldHeight is given/],
  [
    { mergeDistance: 300, splitDistance: 200 },
    RangeError,
    /mergeDistance must be at most splitDistance \(200\), but got 300/,
  ],
  [{ players: [stranger, stranger] }, RangeError, /players\[1\] must be listed only once/],
  [
    { players: [{ position: 1 }] },
    TypeError,
    /players\[0\] must be an object with the numbers x and y, .*give positionOf.*, but got \{ position \}/,
  ],
  [{ players: [null] }, TypeError, /players\[0\] must be an object, but got null/],
  [{ players: farApart(33).map(([x, y]) => ({ x, y })) }, RangeError, /at most 32, but got an array of 33/],
  [{ divider: { colour: 'red' } }, TypeError, /no option 'divider.colour'/],
  [{ insets: [{ size: 0.2 }] }, TypeError, /insets\[0\].follow must be an object/],
  [{ spotlight: stranger }, RangeError, /spotlight must be one of the players/],
  [{ follow: { deadZone: { x: -1 } } }, RangeError, /follow.deadZone.x must/],
  [{ follow: { deadZone: { width: 80 } } }, TypeError, /follow.deadZone must .* but got \{ width \}/],
  [{ bounds: { left: 0, right: 9 } }, TypeError, /bounds.x must be a finite number, but got undefined/],
])('the options %o are refused, and change nothing', (options, Kind, message) => {
  const { split } = start(farApart(3));
  const before = snapshot(split);
  for (const attempt of [
    () => new SplitScreen({ ...SCREEN, ...options }),
    () => split.configure({ layout: 'grid', ...options }),
  ]) {
    expect(attempt).toThrow(Kind);
    expect(attempt).toThrow(message);
  }
  expect(snapshot(split)).toBe(before);
});

test.each([
  [(split) => split.update(NaN), /deltaSeconds must .* but got NaN/],
  [(split) => split.update(-1), /deltaSeconds must .* but got -1/],
  [(split) => split.update(), /deltaSeconds must .* but got undefined/],
  [(split) => split.resize(800, NaN), /height must/],
  [(split) => split.addPlayer(split.players[0]), /player must be added only once/],
  [(split) => split.addPlayer(stranger), /number of players must be at most 32, but got 33/],
  [(split) => split.removePlayer(stranger), /player must be one of the players/],
  [(split) => split.teleport(stranger), /player must be one of the players/],
  [(split) => split.setWeight(split.players[0], -2), /weight must/],
  [(split) => split.setZoom(split.players[0], 0), /zoom must/],
  [(split) => split.shake({ at: 5 }), /shake.at must/],
  [(split) => split.shake({ at: { x: NaN, y: 0 } }), /shake.at.x must be a finite number/],
  [(split) => split.on('merged', () => {}), /must be one of 'merge', 'split', but got 'merged'/],
  [(split) => split.configure(null), /options must be an object/],
])('a bad call is refused, and changes nothing: %s', (call, message) => {
  const { split } = start(farApart(32));
  const before = snapshot(split);
  expect(() => call(split)).toThrow(message);
  expect(snapshot(split)).toBe(before);
});

test.each([
  [{ rig: { distance: 0, height: 0 } }, /rig.distance or rig.height must be other than 0/],
  [{ rig: { fov: 180 } }, /rig.fov must/],
  [{ zoom: 2 }, /no option 'zoom'/],
  [{ players: [stranger] }, /numbers x, y and z/],
  [
    { bounds: { min: { x: 5 }, max: { x: 1 } } },
    /bounds.min.x must be at most bounds.max.x \(1\), but got 5/,
  ],
])('in 3D, %o is refused', (options, message) => {
  expect(() => new SplitScreen3D({ ...SCREEN, ...options })).toThrow(message);
});

test.each([NaN, Infinity, undefined, null])(
  'a position of %s keeps the last good one, with one warning',
  (bad) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { split, players } = start(farApart(3));
    const before = JSON.stringify(split.frame.views[1].camera);
    const { x } = players[1];
    Object.assign(players[1], { name: 'Ben', x: bad });
    expect(JSON.stringify(settle(split).views[1].camera)).toBe(before);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('player 2 (Ben)')]]);
    players[1].x = x + 50;
    expect(faultIn(split.update(1 / 60), players)).toBeUndefined();
    warn.mockRestore();
  },
);

test.each(layouts)('with no players, %s has one view, which keeps its last camera', (layout) => {
  expect(start([], { layout }).frame.views.map(({ camera }) => [camera.x, camera.y])).toEqual([[0, 0]]);
  const { split, players } = start([[70, 80]], { layout });
  split.removePlayer(players[0]);
  play(split, 1, {
    each(frame) {
      expect(frame.views.map(({ players, camera }) => [players, camera.x, camera.y])).toEqual([[[], 70, 80]]);
      expect(faultIn(frame, [])).toBeUndefined();
    },
  });
});

test("a game's callback that throws loses no state", () => {
  let isBroken = false;
  const canMerge = () => !isBroken || expect.fail('from the game');
  const { split, players } = start(
    [
      [0, 0],
      [50, 0],
      [5000, 0],
    ],
    { canMerge },
  );
  const before = snapshot(split);
  isBroken = true;
  expect(() => split.update(1 / 60)).toThrow('from the game');
  isBroken = false;
  expect(faultIn(split.update(1 / 60), players)).toBeUndefined();
  expect(snapshot(split)).toBe(before);
});

test('a full party can turn over faster than views shrink away', () => {
  const { split } = start(farApart(32), { layout: 'grid' });
  for (let turn = 0; turn < 80; turn++) {
    split.removePlayer(split.players[turn % 32]);
    split.addPlayer({ x: 3000 * turn, y: 0 });
    if (turn % 3 === 0) expect(faultIn(split.update(1 / 600), split.players)).toBeUndefined();
  }
  expect(settle(split).views).toHaveLength(32);
});
