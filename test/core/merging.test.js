import { describe, expect, test } from 'vitest';
import { distance, groupsIn, settle, standOf } from './support/invariants.js';
import { about, play, start } from './support/setup.js';

function listen(split, players) {
  const log = [];
  for (const name of ['merge', 'split']) {
    split.on(name, ({ groups }) =>
      log.push([name, groups.map((group) => group.map((one) => players.indexOf(one)))]),
    );
  }
  return log;
}

describe.each(['voronoi', 'angled', 'vertical', 'horizontal', 'grid', 'auto', 'picture-in-picture'])(
  '%s',
  (layout) => {
    test.each([0, 0.5])('follows stated distances, with a transition of %d', (transition) => {
      const { split, players } = start(
        [
          [0, 0],
          [299, 0],
        ],
        { layout, transition, mergeDistance: 220, splitDistance: 300 },
      );
      const counts = [299, 301, 290, 250, 219, 250, 301].map((gap) => {
        players[1].x = gap;
        return (transition ? settle(split, 0.5) : split.update(1 / 60)).views.length;
      });
      expect(counts).toEqual([1, 2, 2, 2, 1, 1, 2]);
    });

    test("puts a merged pair's camera on their midpoint", () => {
      const { frame } = start(
        [
          [100, 40],
          [300, -80],
        ],
        { layout, merge: true },
      );
      expect(frame.views).toHaveLength(1);
      expect(frame.views[0].screenToWorld({ x: 960, y: 540 })).toEqual({ x: 200, y: -20 });
      expect(frame.dividers).toEqual([]);
    });

    test('always splits with merging off', () => {
      expect(
        start(
          [
            [0, 0],
            [0, 0],
            [5, 0],
          ],
          { layout, merge: false },
        ).frame.views,
      ).toHaveLength(3);
    });

    test('splits to keep players in view, whatever the distances say', () => {
      expect(
        start(
          [
            [0, 0],
            [0, 1500],
          ],
          { layout, mergeDistance: 4000, splitDistance: 5000 },
        ).frame.views,
      ).toHaveLength(2);
    });

    test.each([{ merge: true }, { mergeDistance: 500, splitDistance: 600 }])(
      'parts and meets seamlessly: %o',
      (options) => {
        const { split, players } = start(
          [
            [0, 0],
            [100, 30],
          ],
          { layout, ...options },
        );
        const log = listen(split, players);
        let before = { apart: 0, ink: 0 };
        play(split, 12, {
          hertz: 240,
          move: (time) => (players[1].x = 100 + 1500 * Math.sin((Math.PI * time) / 12) ** 2),
          each({ views, lines }) {
            const now = {
              apart: distance(views[0].camera, views.at(-1).camera),
              ink: Math.max(0, ...lines.map((line) => line.opacity)),
            };
            expect(Math.abs(now.apart - before.apart)).toBeLessThan(25);
            expect(Math.abs(now.ink - before.ink)).toBeLessThan(0.1);
            before = now;
          },
        });
        expect(log).toEqual([
          ['split', [[0], [1]]],
          ['merge', [[0], [1]]],
        ]);
      },
    );

    test.each(['x', 'y'])('does not chatter at a threshold, along %s', (axis) => {
      const { split, players } = start(
        [
          [0, 0],
          [0, 0],
        ],
        { layout, merge: true },
      );
      const log = listen(split, players);
      for (const [pace, count] of [
        [2, 1],
        [-2, 2],
      ]) {
        while (log.length < count) {
          players[1][axis] += pace;
          split.update(1 / 60);
        }
        const threshold = players[1][axis];
        play(split, 3, { move: (time) => (players[1][axis] = threshold + 25 * Math.sin(4 * time)) });
        expect(log).toHaveLength(count);
      }
    });
  },
);

test('only Voronoi merges by default', () => {
  const count = (layout) =>
    start(
      [
        [0, 0],
        [9, 9],
      ],
      { layout },
    ).frame.views.length;
  expect(['voronoi', 'angled', 'vertical', 'horizontal', 'grid'].map(count)).toEqual([1, 1, 2, 2, 2]);
});

test('the default thresholds follow the zoom and the screen', () => {
  const count = (options) =>
    start(
      [
        [0, 0],
        [700, 0],
      ],
      options,
    ).frame.views.length;
  expect([{}, { zoom: 2 }, { worldHeight: 540 }, { width: 960 }].map(count)).toEqual([1, 2, 2, 2]);
});

test('events name the whole and its parts, and joining is not a merge', () => {
  const { split, players } = start(
    [
      [0, 0],
      [50, 0],
      [1200, 0],
    ],
    { transition: 0, splitDistance: 400 },
  );
  const log = listen(split, players);
  players[2].x = 100;
  split.update(0.1);
  players.push({ x: 20, y: 20 });
  split.addPlayer(players[3]);
  expect(groupsIn(split.update(0.1), players)).toEqual([[0, 1, 2, 3]]);
  players[0].x = -600;
  split.update(0.1);
  expect(log).toEqual([
    ['merge', [[0, 1], [2]]],
    ['split', [[0], [1, 2, 3]]],
  ]);
});

test('a listener can stop, and one that throws loses no state or event', () => {
  const { split, players } = start(
    [
      [0, 0],
      [50, 0],
    ],
    { transition: 0 },
  );
  const stop = split.on('split', () => {
    stop();
    throw new Error('from the game');
  });
  const log = listen(split, players);
  players[1].x = 1500;
  expect(() => split.update(0.1)).toThrow('from the game');
  expect(players.map((player) => standOf(split.update(0.1), player).x)).toEqual(about(expect, [480, 1440]));
  expect(log).toHaveLength(1);
});

test('cameras that hurry to merge always arrive', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { split, players } = start(
      [0, 1, 2, 3].map((k) => [1500 * Math.cos(k * seed + k), 1500 * Math.sin(k * seed + k)]),
    );
    const homes = players.map((player) => ({ ...player }));
    const place = (player, k, part) =>
      Object.assign(player, { x: homes[k].x * part + 9 * k, y: homes[k].y * part });
    play(split, 3.6, {
      move: (time) => players.forEach((player, k) => place(player, k, Math.max(0, 1 - time / (2.5 + k / 7)))),
    });
    expect(split.frame.views).toHaveLength(1);
  }
});
