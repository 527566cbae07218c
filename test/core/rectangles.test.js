import { SplitScreen } from 'couchcam';
import { expect, test } from 'vitest';
import { hasSlant, measureCalm } from './support/calm.js';
import { sidebar } from './support/chaos.js';
import { dungeon, genres } from './support/games.js';
import { boxesIn, faultIn, groupsIn, settle, standOf } from './support/invariants.js';
import { about, farApart, play, SCREEN, start } from './support/setup.js';

const boxes = (count, options) => boxesIn(start(farApart(count), options).frame);

test('of two on a width of 801, the left has 400 and the right 401', () => {
  expect(boxes(2, { layout: 'vertical', width: 801, height: 600 })).toEqual([
    [0, 0, 400, 600],
    [400, 0, 401, 600],
  ]);
  expect(boxes(2, { layout: 'horizontal', width: 600, height: 801 })).toEqual([
    [0, 0, 600, 400],
    [0, 400, 600, 401],
  ]);
});

test.each(['vertical', 'horizontal', 'grid', 'auto'])(
  '%s tiles on whole pixels, with each player centred',
  (layout) => {
    for (let count = 1; count <= 32; count++) {
      const { players, frame } = start(farApart(count), { layout, width: 1237, height: 701 });
      expect(faultIn(frame, players)).toBeUndefined();
      expect(boxesIn(frame).flat().every(Number.isInteger)).toBe(true);
      for (const player of players) {
        const { box, rectangular, polygons } = frame.viewOf(player);
        expect([rectangular, polygons.length]).toEqual([true, 1]);
        expect((box.width * box.height * count) / (1237 * 701)).toBeCloseTo(1, 1);
        expect(standOf(frame, player).x).toBeCloseTo(box.x + box.width / 2);
        expect(standOf(frame, player).y).toBeCloseTo(box.y + box.height / 2);
      }
    }
  },
);

test("a grid suits the screen's shape", () => {
  const rows = (count, width, height) =>
    new Set(boxes(count, { layout: 'grid', width, height }).map(([, y]) => y)).size;
  expect([2, 4, 6, 9].map((count) => rows(count, 1920, 1080))).toEqual([1, 2, 2, 3]);
  expect([2, 3, 4].map((count) => rows(count, 3840, 1080))).toEqual([1, 1, 1]);
  expect([2, 3, 6].map((count) => rows(count, 1080, 1920))).toEqual([2, 3, 3]);
});

test('three players get equal views, or one large one, or quarters with one to spare', () => {
  expect(boxes(3, { layout: 'grid' }).map(([, , width, height]) => width * height)).toEqual(
    Array(3).fill(691_200),
  );
  expect(boxes(3, { layout: 'grid', gridOfThree: 'large-first' })).toEqual([
    [0, 0, 960, 1080],
    [960, 0, 960, 540],
    [960, 540, 960, 540],
  ]);
  const { split, frame } = start(farApart(3), { layout: 'grid', gridOfThree: 'spare' });
  expect(frame.spare).toEqual({ x: 960, y: 540, width: 960, height: 540 });
  expect(boxesIn(frame).map(([, , ...size]) => size)).toEqual(Array.from({ length: 4 }, () => [960, 540]));
  expect(frame.viewAt({ x: 1500, y: 800 }).players).toEqual([]);
  split.addPlayer({ x: 0, y: 0 });
  expect(settle(split).spare).toBeUndefined();
});

test("a group has its members' slots, if those make a rectangle", () => {
  const { players, frame } = start(
    [
      [0, 0],
      [9000, 0],
      [60, 0],
      [0, 60],
    ],
    { layout: 'vertical', merge: true },
  );
  expect(groupsIn(frame, players)).toEqual([[0], [1], [2, 3]]);
  expect(boxesIn(frame)).toEqual([
    [0, 0, 480, 1080],
    [480, 0, 480, 1080],
    [960, 0, 960, 1080],
  ]);
});

test('dividers run along the seams, between the players on their two sides', () => {
  const { players, frame } = start(farApart(4), { layout: 'grid' });
  const seams = frame.dividers.map(({ from, to, players: pair, strength }) =>
    [
      pair.map((player) => players.indexOf(player)).join(''),
      (from.x + to.x) / 2,
      (from.y + to.y) / 2,
      strength,
    ].join(),
  );
  expect(seams.toSorted()).toEqual(['01,960,270,1', '02,480,540,1', '13,1440,540,1', '23,960,810,1']);
});

test('slots by position follow the players, with hysteresis', () => {
  const { split, players } = start(
    [
      [500, 0],
      [0, 0],
    ],
    { layout: 'vertical', slots: 'position' },
  );
  const sides = [500, -60, 60, -300, 60, 300].map((x) => {
    players[0].x = x;
    return settle(split).viewOf(players[0]).box.x;
  });
  expect(sides).toEqual([960, 960, 960, 0, 0, 960]);
  const corners = start(
    [
      [900, 900],
      [0, 900],
      [900, 0],
      [0, 0],
    ],
    { layout: 'grid', slots: 'position' },
  );
  expect(boxesIn(corners.frame).map(([x, y]) => [x, y])).toEqual([
    [960, 540],
    [0, 540],
    [960, 0],
    [0, 0],
  ]);
});

test("'auto' picks vertical or horizontal by itself, with hysteresis", () => {
  const { split, players } = start(
    [
      [0, 0],
      [1600, 0],
    ],
    { layout: 'auto' },
  );
  const widths = [0, 950, 1700, 850, 100].map((y) => {
    players[1].y = y;
    return settle(split).views[0].box.width;
  });
  expect(widths).toEqual([960, 960, 1920, 1920, 960]);
});

test.each(['vertical', 'grid', 'auto', sidebar])('groups in rectangles come to rest: %s', (layout) => {
  for (let seed = 1; seed < 120; seed++) {
    const at = Array.from({ length: 3 + (seed % 5) }, (_, k) => [
      900 * Math.sin(seed * 7 + k * k),
      600 * Math.sin(seed * k + 3),
    ]);
    const { split } = start(at, { layout, merge: true, slots: seed % 2 ? 'order' : 'position' });
    split.update(1);
    const before = boxesIn(split.update(1));
    play(split, 0.1, { each: (frame) => expect(boxesIn(frame), `seed ${seed}`).toEqual(before) });
  }
});

test('a custom layout gets slots to fill, and is held to tiling the screen', () => {
  const { split, frame } = start(farApart(3), { layout: sidebar });
  expect(boxesIn(frame)).toEqual([
    [0, 0, 1152, 1080],
    [1152, 0, 768, 540],
    [1152, 540, 768, 540],
  ]);
  split.configure({
    layout: (slots) => slots.forEach((slot) => Object.assign(slot, { width: 100, height: 100 })),
  });
  expect(() => split.update(0.1)).toThrow(/layout must .* tile the 1920x1080 screen, but got 100x100 at 0,0/);
  split.configure({ layout: 'vertical' });
  expect(boxesIn(settle(split)).map(([x]) => x)).toEqual([0, 640, 1280]);
});

test('a pair merges in place, and no bystander moves', () => {
  const { split, players, frame } = start(
    [
      [0, 0],
      [1500, 0],
      [0, 9000],
      [9000, 9000],
    ],
    { layout: 'grid', merge: true },
  );
  const bystanders = () =>
    players.slice(2).map((player) => [{ ...frame.viewOf(player).box }, standOf(frame, player)]);
  const before = bystanders();
  const counts = new Set();
  play(split, 8, {
    move: (time) => (players[1].x = 1500 * Math.cos((Math.PI * time) / 8)),
    each() {
      expect([bystanders(), hasSlant(frame)]).toEqual([about(expect, before), false]);
      counts.add(frame.views.length);
    },
  });
  expect([...counts]).toEqual([4, 3]);
});

test.each([3, 4, 5, 8])('a whole party of %i merges, whatever the order in which they stand', (count) => {
  for (const options of [
    { layout: 'grid' },
    { layout: 'grid', gridOfThree: 'spare' },
    { layout: 'vertical', peel: false },
  ]) {
    const { split, players } = start(farApart(count), { merge: true, ...options });
    const homes = players.map((player) => ({ ...player }));
    const frame = play(split, 6, {
      move(time) {
        const part = Math.max(0.004, 1 - time / 2) ** 1.1;
        players.forEach((player, k) => Object.assign(player, { x: homes[k].x * part, y: homes[k].y * part }));
      },
      each: (frame) => expect(faultIn(frame, players)).toBeUndefined(),
    });
    expect(boxesIn(frame)).toEqual([[0, 0, 1920, 1080]]);
  }
});

test.each([2, 3, 5, 7, 12])(
  "'auto' with %i players stays rectangles, covers nobody, settles, and undoes no merge",
  (count) => {
    for (let seed = 1; seed <= 3; seed++) {
      const game = genres['top-down'][0](count, seed);
      const split = new SplitScreen({ ...SCREEN, players: game.players, layout: 'auto', merge: true });
      let time = 0;
      const mergedAt = new Map();
      const key = ({ players }) => players.map((player) => game.players.indexOf(player)).join();
      split.on('merge', (event) => mergedAt.set(key(event), time));
      split.on('split', (event) => expect(time - (mergedAt.get(key(event)) ?? -1)).toBeGreaterThan(0.07));
      const step = (seconds) => game.step(((time += seconds), seconds));
      const { hidden, slanted, settle: rest } = measureCalm(split, { ...game, step }, 15);
      expect([hidden, slanted, rest < 3], `seed ${seed}`).toEqual([0, 0, true]);
    }
  },
);

test('in a crowded grid, a view that several share never flies over another player', () => {
  for (let seed = 1; seed <= 5; seed++) {
    const game = dungeon({ width: 2000, height: 1200 })(8, seed);
    const split = new SplitScreen({ ...SCREEN, players: game.players, layout: 'grid', merge: true });
    const { hidden, slanted, slide } = measureCalm(split, game, 15);
    expect([hidden, slanted, slide < 30], `seed ${seed}`).toEqual([0, 0, true]);
  }
});
