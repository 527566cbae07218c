import { describe, expect, test } from 'vitest';
import { Chaos, layouts } from './support/chaos.js';
import { distance, faultIn, groupsIn, settle, standOf, viewArea } from './support/invariants.js';
import { paths, seeded } from './support/paths.js';
import { about, largestStep, play, start } from './support/setup.js';

const bounds = { x: -2100, y: -1400, width: 4200, height: 2800 };
const overshoot = ({ views }, { x, y, width, height }) =>
  Math.max(
    ...views.flatMap(({ worldBounds: seen }) => [
      x - seen.x,
      y - seen.y,
      seen.x + seen.width - x - width,
      seen.y + seen.height - y - height,
    ]),
  );
const inLevel = ({ x, y }) => ({
  x: Math.max(-2100, Math.min(2100, 1.8 * x)),
  y: Math.max(-1400, Math.min(1400, 1.5 * y)),
});

describe.each([2, 3, 6])('%i players who run along walls and into corners', { timeout: 60_000 }, (count) => {
  test.each([
    ['voronoi', {}],
    ['voronoi', { follow: { smoothing: 0.4, lookAhead: 0.5 }, maxZoomOut: 1.5, yUp: true }],
    ['grid', { merge: true }],
  ])('see nothing outside, and nothing jumps, in %s with %o', (layout, options) => {
    const at = paths.mill(count, seeded(count));
    const { split, players } = start(at(0).map(inLevel).map(Object.values), { layout, bounds, ...options });
    let before = players.map((player) => standOf(split.frame, player));
    let merges = 0;
    split.on('merge', () => merges++);
    play(split, 40, {
      hertz: 120,
      move: (time) => at(time).forEach((point, k) => Object.assign(players[k], inLevel(point))),
      each(frame, time) {
        const stands = players.map((player) => standOf(frame, player));
        const step = Math.max(...stands.map((stand, k) => distance(stand, before[k])));
        const fault =
          faultIn(frame, players) ??
          (overshoot(frame, bounds) > 1e-3 ? 'outside' : step > 35 ? `a step of ${step}` : undefined);
        if (fault) expect.fail(`at ${time} s: ${fault}`);
        before = stands;
      },
    });
    expect(merges).toBeGreaterThan(0);
  });
});

// In a level this small, most views touch a wall most of the time. Each case once moved a player over 130 px.
test.each([
  ['a merge into one view', 3, 6, {}],
  ['the tip of a thin cell', 2, 5, { merge: false }],
  ['the tips of many', 8, 7, { merge: false }],
  ['a turned camera', 4, 7, { rotation: 25 }],
  ['zooming in a crowd', 8, 5, { maxZoomOut: 1.6 }],
])('near walls, nothing jumps for %s', { timeout: 60_000 }, (_, count, seed, options) => {
  const level = { x: -1700, y: -1100, width: 3400, height: 2200 };
  const clamp = (value, most) => Math.max(-most, Math.min(most, value));
  const path = paths.mill(count, seeded(seed));
  const at = (time) => path(time).map(({ x, y }) => ({ x: clamp(1.3 * x, 1690), y: clamp(y, 1090) }));
  const { split, players } = start(at(0).map(Object.values), { bounds: level, ...options });
  let outside = 0;
  const step = largestStep(split, 30, (time) => {
    if (!options.rotation) outside = Math.max(outside, overshoot(split.frame, level));
    at(time).forEach((point, k) => Object.assign(players[k], point));
  });
  expect(step).toBeLessThan(60);
  expect(outside).toBeLessThan(1e-3);
});

test.each(['voronoi', 'grid'])('in %s, a respawn cuts to a camera that is inside the level', (layout) => {
  for (const others of [[], [[0, -1300]]]) {
    const { split, players } = start([[2050, 1350], ...others], { layout, bounds });
    Object.assign(players[0], { x: -2050, y: 1300 });
    const frame = split.update(1 / 60);
    expect(frame.views.map((view) => view.players)).toEqual(players.map((player) => [player]));
    expect(overshoot(frame, bounds)).toBeLessThan(1e-3);
    expect(viewArea(frame.viewOf(players[0])) / (1920 * 1080)).toBeGreaterThan(0.9 / players.length);
  }
});

test('cameras that walls hold apart merge without a jump', () => {
  const level = { x: 0, y: 0, width: 5000, height: 900 };
  for (let seed = 1; seed <= 12; seed++) {
    const path = paths.jump(4, seeded(seed));
    const at = (time) => path(time).map(({ x, y }) => ({ x: 2500 + x / 4, y: 700 + y / 4 }));
    const { split, players } = start(at(0).map(Object.values), { width: 390, height: 844, bounds: level });
    const move = (time) => at(time).forEach((point, k) => Object.assign(players[k], point));
    expect(largestStep(split, 20, move), `seed ${seed}`).toBeLessThan(25);
  }
});

test('under a turned camera, players who stand together by a wall share a view', () => {
  const { frame } = start(
    [
      [0, 1300],
      [30, 1300],
    ],
    { bounds, rotation: 25 },
  );
  expect(frame.views).toHaveLength(1);
});

test('nothing outside shows while the layout changes, or the screen shakes', { timeout: 60_000 }, () => {
  const only = [
    'joinOrLeave',
    'layout',
    'merge',
    'weight',
    'main',
    'follow',
    'zoomOut',
    'smallViews',
    'slots',
    'shake',
  ];
  for (let seed = 1; seed <= 40; seed++) {
    const game = new Chaos(seed, { only, options: { bounds } });
    for (let tick = 0; tick < 300; tick++) {
      if (overshoot(game.step(1 / 60), bounds) > 1e-3) expect.fail(`seed ${seed}, frame ${tick}`);
    }
  }
});

test.each(layouts)('in %s, a level smaller than the view is centred', (layout) => {
  const { frame } = start(
    [
      [10, 10],
      [500, 200],
    ],
    { layout, merge: true, bounds: { x: 0, y: 0, width: 600, height: 300 } },
  );
  expect(frame.views.map(({ camera }) => [camera.x, camera.y])).toEqual(about(expect, [[300, 150]]));
});

test('a level that fits the screen is never split', () => {
  const { frame } = start(
    [
      [5, 5],
      [1915, 1075],
      [900, 20],
    ],
    { bounds: { x: 0, y: 0, width: 1920, height: 1080 } },
  );
  expect(frame.views).toHaveLength(1);
});

test('players in different rooms never merge, and a camera glides to a new room', () => {
  const roomOf = ({ x }) => ({ x: x < 0 ? -3000 : 0, y: -1000, width: 3000, height: 2000 });
  const { split, players, frame } = start(
    [
      [-20, 0],
      [20, 0],
    ],
    { bounds: roomOf },
  );
  expect(groupsIn(frame, players)).toEqual([[0], [1]]);
  for (const player of players)
    expect(overshoot({ views: [frame.viewOf(player)] }, roomOf(player))).toBeLessThan(1e-3);
  const before = standOf(frame, players[0]);
  players[0].x = 1;
  expect(distance(standOf(split.update(1 / 60), players[0]), before)).toBeLessThan(30);
  expect(settle(split).views.map(({ worldBounds }) => worldBounds.x)).toEqual(about(expect, [0]));
});

test('a camera that glides through a door is the only view all the way', () => {
  const roomOf = ({ x }) => ({ x: x < 0 ? -1920 : 0, y: -540, width: 1920, height: 1080 });
  const { split, players } = start([[-100, 0]], { bounds: roomOf });
  play(split, 1.5, {
    move: (time) => (players[0].x = 400 * time - 100),
    each: (frame) => expect(frame.views).toHaveLength(1),
  });
  expect(split.frame.views[0].camera.x).toBeCloseTo(960);
});

test("a player who leaves the level leaves the picture, and moves nobody's camera", () => {
  const { split, players, frame } = start(
    [
      [0, 1300],
      [100, 1300],
    ],
    { bounds },
  );
  const before = standOf(frame, players[0]);
  play(split, 4, {
    move: (time) => (players[1].y = 1300 + 500 * time),
    each: () =>
      expect([standOf(frame, players[0]), overshoot(frame, bounds)]).toEqual(about(expect, [before, 0])),
  });
  expect(standOf(frame, players[1]).y).toBeCloseTo(1080 + 1900);
  expect(frame.positionOf(players[1]).y).toBe(3300);
});

test.each([{}, { layout: 'grid', merge: true }])(
  'bounds that are far away change nothing, with %o',
  (options) => {
    const [free, bounded] = [undefined, { x: -1e5, y: -1e5, width: 2e5, height: 2e5 }].map((far) =>
      [2, 4].flatMap((count) => {
        const at = paths.mill(count, seeded(3));
        const { split, players } = start(at(0).map(Object.values), { bounds: far, ...options });
        const stands = [];
        play(split, 15, {
          move: (time) => at(time).forEach((point, k) => Object.assign(players[k], point)),
          each: (frame) => stands.push(standOf(frame, players[0])),
        });
        return stands;
      }),
    );
    expect(Math.max(...free.map((stand, k) => distance(stand, bounded[k])))).toBeLessThan(0.01);
  },
);

test('friends who pass each other near a wall keep their picture still', () => {
  const level = { x: 0, y: 0, width: 9000, height: 1080 };
  const { split, players, frame } = start(
    [
      [250, 940],
      [340, 940],
      [5000, 940],
    ],
    { bounds: level },
  );
  const before = standOf(frame, players[0]);
  play(split, 2, {
    move: (time) => (players[1].x = 340 - 90 * time),
    each: () => expect(distance(standOf(frame, players[0]), before)).toBeLessThan(45),
  });
});

test('shares at rest are fair in a shaft of one screen', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const random = seeded(seed);
    const positions = [0, 1, 2].map((k) => [1920 * random(), 7990 - 900 * k - 400 * random()]);
    const { split } = start(positions, { bounds: { x: 0, y: 0, width: 1920, height: 8000 } });
    const shares = settle(split).views.map(
      (view) => (3 * viewArea(view)) / (1920 * 1080 * view.players.length),
    );
    expect(Math.min(...shares), `seed ${seed}`).toBeGreaterThan(0.9);
  }
});

test('a smoothed camera eases to a stop at a wall', () => {
  const { split, players } = start([[0, 0]], { bounds, follow: { smoothing: 0.3 } });
  const xs = [];
  play(split, 6, {
    move: (time) => (players[0].x = Math.min(2050, 600 * time)),
    each: ({ views }) => xs.push(views[0].camera.x),
  });
  expect(Math.max(...xs.slice(2).map((x, k) => Math.abs(x - 2 * xs[k + 1] + xs[k])))).toBeLessThan(0.6);
  expect(xs.at(-1)).toBeCloseTo(2100 - 960);
});

test.each([
  ['a room of one screen', { x: -960, y: -540, width: 1920, height: 1080 }],
  ['a corner', { x: -300, y: -300, width: 9000, height: 9000 }],
])('a shake shows in %s, and the outside does not', (_, room) => {
  const { split, players, frame } = start([[0, 0]], { bounds: room });
  const xs = [];
  const rest = standOf(frame, players[0]);
  split.shake({ strength: 30 });
  const each = () => {
    expect(overshoot(frame, room)).toBeLessThan(1e-3);
    expect(frame.views).toHaveLength(1);
    xs.push(standOf(frame, players[0]).x);
  };
  expect(standOf(play(split, 0.5, { each }), players[0])).toEqual(about(expect, rest));
  expect(Math.max(...xs) - Math.min(...xs)).toBeGreaterThan(20);
});

test('with reduced motion, a camera cuts to the next room', () => {
  const roomOf = ({ x }) => ({ x: x < 0 ? -1920 : 0, y: -540, width: 1920, height: 1080 });
  const { split, players } = start([[-3, 0]], { bounds: roomOf, reducedMotion: true });
  players[0].x = 3;
  expect(split.update(1 / 60).views[0].camera.x).toBeCloseTo(960);
});
