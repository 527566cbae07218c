import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, faultIn, groupsIn, settle, standOf, viewArea } from './support/invariants.js';
import { about, farApart, play, start } from './support/setup.js';

const shares = (frame) => frame.views.map((view) => viewArea(view) / (frame.width * frame.height));
const cosineBetween = (a, b, c, d) =>
  Math.abs((b.x - a.x) * (d.x - c.x) + (b.y - a.y) * (d.y - c.y)) / (distance(a, b) * distance(c, d));

const spread = (reach) => fc.double({ min: -reach, max: reach, noNaN: true });
const crowd = (coordinate) =>
  fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 32, size: 'max' });
const crowds = {
  scattered: crowd(fc.integer({ min: -6000, max: 6000 })),
  'on a lattice, with repeats': crowd(fc.integer({ min: -2, max: 2 }).map((k) => 900 * k)),
  'on one line': crowd(fc.integer({ min: -9000, max: 9000 })).map((all) => all.map(([x]) => [x, 0.37 * x])),
  'at any scale': crowd(fc.oneof(spread(1e-6), spread(1000), spread(1e9))),
  'far from the origin': crowd(fc.integer({ min: -3000, max: 3000 }).map((k) => 1e9 + k)),
};
const size = fc.constantFrom([1920, 1080], [3840, 1080], [400, 900], [33.3, 21.7]);

describe.each(Object.entries(crowds))('players %s', (_, positions) => {
  test('tile the screen with convex cells, each in their own view, at any balance', () => {
    const holds = (at, [width, height], balance, merge) => {
      const { split, players, frame } = start(at, { width, height, balance, merge });
      expect(faultIn(frame, players)).toBeUndefined();
      for (const seconds of [0, 1 / 60, 60]) expect(faultIn(split.update(seconds), players)).toBeUndefined();
    };
    fc.assert(fc.property(positions, size, fc.constantFrom(0, 0.5, 1), fc.boolean(), holds), {
      seed: 2,
      numRuns: 50,
    });
  });

  test('get fair areas, behind dividers perpendicular to the way between them', () => {
    const holds = (at, [width, height], merge) => {
      const { players, frame } = start(at, { width, height, merge });
      const fair = frame.views.map((view) => view.players.length / players.length);
      expect(Math.max(...shares(frame).map((share, k) => Math.abs(share / fair[k] - 1)))).toBeLessThan(1e-3);
      for (const { from, to, players: pair } of frame.dividers) {
        if (distance(...pair) > 500 && distance(from, to) > 1)
          expect(cosineBetween(from, to, ...pair)).toBeLessThan(0.05);
      }
    };
    fc.assert(fc.property(positions, size, fc.boolean(), holds), { seed: 3, numRuns: 50 });
  });

  test('keep still while the players do', () => {
    const holds = (at, merge) => {
      const { split, players, frame } = start(at, { merge });
      const [groups, stands] = [groupsIn(frame, players), players.map((player) => standOf(frame, player))];
      play(split, 0.1);
      expect(groupsIn(frame, players)).toEqual(groups);
      expect(
        Math.max(...players.map((player, k) => distance(standOf(frame, player), stands[k]))),
      ).toBeLessThan(0.5);
    };
    fc.assert(fc.property(positions, fc.boolean(), holds), { seed: 4, numRuns: 40 });
  });
});

test('three together and one away is two views, of 3/4 and 1/4', () => {
  const { players, frame } = start([
    [0, 0],
    [90, 30],
    [20, 110],
    [5000, 800],
  ]);
  expect(groupsIn(frame, players)).toEqual([[0, 1, 2], [3]]);
  expect(shares(frame)).toEqual(about(expect, [0.75, 0.25]));
});

test('at balance 0, each pixel belongs to the player nearest on screen', () => {
  const { players, frame } = start([...farApart(5), [5100, 80]], { balance: 0 });
  for (let k = 1; k < 400; k++) {
    const pixel = { x: ((k * 0.754877) % 1) * 1920, y: ((k * 0.56984) % 1) * 1080 };
    const away = (player) => distance(standOf(frame, player), pixel);
    expect(frame.viewAt(pixel).players).toEqual([players.toSorted((a, b) => away(a) - away(b))[0]]);
  }
});

test('more balance gives the least view more', () => {
  const least = [0, 0.4, 0.8, 1].map((balance) => Math.min(...shares(start(farApart(6), { balance }).frame)));
  expect(least).toEqual(least.toSorted((a, b) => a - b));
  expect(least[0]).toBeLessThan(0.6 / 6);
});

test("'angled' has one divider through the centre, which turns as two players circle each other", () => {
  const { split, players } = start(
    [
      [1500, 0],
      [-1500, 0],
    ],
    { layout: 'angled' },
  );
  play(split, 7, {
    move: (time) =>
      players.forEach((player, k) =>
        Object.assign(player, {
          x: 1500 * Math.cos(time + k * Math.PI),
          y: 1500 * Math.sin(time + k * Math.PI),
        }),
      ),
    each({ dividers }) {
      expect(dividers).toHaveLength(1);
      const [{ from, to, strength }] = dividers;
      expect([from.x + to.x, from.y + to.y, strength]).toEqual(about(expect, [1920, 1080, 1]));
      // It ignores small moves, so it trails large ones by a few degrees.
      expect(cosineBetween(from, to, ...players)).toBeLessThan(0.2);
    },
  });
  const [{ from, to }] = settle(split).dividers;
  expect(cosineBetween(from, to, ...players)).toBeLessThan(1e-6);
});

test.each([
  ['by default', {}, 120],
  ['with a limit', { maxTurnRate: 60 }, 60],
  ['with reduced motion', { reducedMotion: true }, 60],
])('with merging off, players who run through each other swing the divider round %s', (_, options, rate) => {
  const { split, players } = start(
    [
      [-300, 0],
      [300, 0],
    ],
    { merge: false, ...options },
  );
  let before = 0;
  const frame = play(split, 6, {
    move: (time) =>
      players.forEach((player, k) => (player.x = (k ? 1 : -1) * Math.max(-100, 300 - 500 * time))),
    each(frame) {
      expect(frame.views).toHaveLength(2);
      const [{ from, to }] = frame.dividers;
      const angle = (Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI;
      expect(Math.abs(((angle - before + 450) % 180) - 90)).toBeLessThan(rate / 60 + 1e-6);
      before = angle;
    },
  });
  expect(players.map((player) => frame.viewOf(player).box.x)).toEqual(about(expect, [960, 0]));
});

test('a crowd that may not merge comes to rest after running through itself', () => {
  const { split, players } = start(
    farApart(8).map(([x, y]) => [x / 100, y / 100]),
    { merge: false },
  );
  const homes = players.map((player) => ({ ...player }));
  const move = (time) =>
    players.forEach((player, k) =>
      Object.assign(player, { x: homes[k].x * (1 - time), y: homes[k].y * (1 - time) }),
    );
  play(split, 2, { move, each: (frame) => expect(faultIn(frame, players)).toBeUndefined() });
  const frame = settle(split, 6);
  const fresh = start(
    players.map(({ x, y }) => [x, y]),
    { merge: false },
  );
  const boxes = ({ views }) => views.map(({ box }) => ({ ...box }));
  expect(boxes(frame)).toEqual(about(expect, boxes(fresh.frame)));
});
