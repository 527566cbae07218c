import { SplitScreen } from 'couchcam';
import { expect, test } from 'vitest';
import { genres } from './support/games.js';
import { boxesIn, groupsIn, settle, standOf, viewArea } from './support/invariants.js';
import { about, farApart, play, SCREEN, start } from './support/setup.js';

const layout = 'picture-in-picture';

test.each([
  [4, 1920, 1080],
  [5, 1920, 1080],
  [4, 1080, 1920],
])(
  'a minimap over a grid of %i at %ix%i covers nobody, though every corner has a player',
  (count, width, height) => {
    const insets = [{ follow: { x: 0, y: 0 } }];
    const { split, players } = start(farApart(count), { layout: 'grid', width, height, insets });
    for (const frame of [split.frame, settle(split)])
      for (const player of players) expect(frame.viewAt(standOf(frame, player))).toBe(frame.viewOf(player));
  },
);

test('picture-in-picture has one full view, and insets in order that win the pointer', () => {
  const { players, frame } = start(farApart(3), { layout });
  expect(boxesIn(frame)).toEqual([
    [0, 0, 1920, 1080],
    [1424, 16, 480, 270],
    [928, 16, 480, 270],
  ]);
  expect(frame.views.map(({ overlay }) => overlay)).toEqual([false, true, true]);
  for (const player of players) expect(frame.viewAt(standOf(frame, player)).players).toEqual([player]);
});

test('an inset has a corner, size, border, rounded corners, opacity and scale', () => {
  const border = { width: 6, color: 'gold' };
  const inset = {
    corner: 'bottom-left',
    size: 0.2,
    aspect: 1,
    margin: 20,
    border,
    cornerRadius: 30,
    opacity: 0.7,
    scale: 0.5,
  };
  const { frame } = start(farApart(2), { layout, inset });
  const [main, small] = frame.views;
  expect(boxesIn(frame)[1]).toEqual(about(expect, [20, 844, 216, 216]));
  expect([small.opacity, small.camera.zoom]).toEqual([0.7, 0.5]);
  expect(viewArea(small) / (216 ** 2 - (4 - Math.PI) * 30 ** 2)).toBeCloseTo(1, 2);
  expect(frame.viewAt({ x: 22, y: 846 })).toBe(main);
  expect(new Set(frame.lines.map(({ width, color, opacity }) => [width, color, opacity].join()))).toEqual(
    new Set(['6,gold,1']),
  );
});

test('insets overlap, later over earlier, with a negative margin', () => {
  const { players, frame } = start(farApart(3), { layout, inset: { margin: -100 } });
  expect(frame.viewAt({ x: 1480, y: 100 }).players).toEqual([players[2]]);
  expect(frame.lines.some(({ from, to }) => from.x === 1440 && to.x === 1440)).toBe(false);
});

test('the main view can be swapped', () => {
  const { split, players } = start(farApart(3), { layout });
  split.configure({ main: players[2] });
  expect(groupsIn(settle(split), players)).toEqual([[2], [0], [1]]);
});

test.each([2, 5, 9, 17, 32])('with %i players, no inset covers anyone', (count) => {
  for (const [width, height] of [
    [1920, 1080],
    [720, 1280],
  ]) {
    const { players, frame } = start(farApart(count), { layout, width, height });
    for (const player of players) expect(frame.viewAt(standOf(frame, player)).players).toEqual([player]);
  }
});

test('an inset follows anything, over any layout, and cuts the dividers beneath it', () => {
  const boss = { body: { x: 7, y: 9 } };
  const insets = [{ follow: boss, positionOf: () => boss.body, zoom: 0.1, size: 0.6, avoidPlayers: false }];
  const { split, frame } = start(
    [
      [0, 0],
      [5000, 0],
    ],
    { insets },
  );
  const map = frame.views.at(-1);
  expect([map.players, map.camera.zoom]).toEqual([[], 0.1]);
  expect(map.worldToScreen(boss.body)).toEqual(about(expect, { x: 1328, y: 340 }));
  const spans = frame.dividers.map(({ from, to }) => [from.y, to.y].toSorted((a, b) => a - b));
  expect(spans).toEqual(
    about(expect, [
      [0, 16],
      [664, 1080],
    ]),
  );
  split.configure({ insets: [] });
  expect(settle(split).views).toHaveLength(2);
});

test('a map shows the same part of the world on any screen, and says what it follows', () => {
  const follow = { x: 500, y: 500 };
  const { split } = start([[0, 0]], { insets: [{ follow, worldHeight: 1000, aspect: 1 }] });
  split.resize(800, 600);
  const [main, map] = split.update(1 / 60).views;
  expect([main.follows, map.follows]).toEqual([undefined, follow]);
  expect(map.worldBounds).toEqual(about(expect, { x: 0, y: 0, width: 1000, height: 1000 }));
});

test('an inset moves aside sooner than cover a player, and comes back', () => {
  const { split, players } = start(
    [
      [0, 0],
      [0, 0],
    ],
    { splitDistance: 5000, insets: [{ follow: { x: 0, y: 0 } }] },
  );
  const places = new Set();
  const frame = play(split, 12, {
    move(time) {
      const part = Math.sin((Math.PI * time) / 12) ** 2;
      Object.assign(players[1], { x: 1500 * part, y: -800 * part });
    },
    each(frame) {
      places.add(Math.round(frame.views.at(-1).box.x));
      for (const player of players) expect(frame.viewAt(standOf(frame, player)).players).toContain(player);
    },
  });
  expect(places).toContain(16);
  expect(frame.views.at(-1).box.x).toBe(16);
  expect(settle(split, 8).views.at(-1).box.x).toBe(1424);
});

test('insets keep off a player whom the walls of a level have put in a corner', () => {
  const bounds = { x: 0, y: 0, width: 9000, height: 9000 };
  const { split, players } = start(
    [
      [8800, 100],
      [100, 4000],
      [4000, 8000],
    ],
    { layout, bounds },
  );
  const frame = settle(split);
  expect(frame.viewAt(standOf(frame, players[0]))).toBe(frame.viewOf(players[0]));
});

test('by default a square inset takes a quarter of the width of an upright screen', () => {
  const insets = [{ follow: { x: 0, y: 0 }, aspect: 1 }];
  const { frame } = start([[0, 0]], { width: 400, height: 800, insets });
  expect(boxesIn(frame)[1].slice(2)).toEqual([100, 100]);
});

test.each([
  ['eight in picture-in-picture', 8, { layout, bounds: { x: 0, y: 0, width: 4000, height: 2200 } }, 20],
  [
    'a minimap on a portrait phone',
    4,
    { width: 390, height: 844, zoom: 0.4, insets: [{ follow: { x: 0, y: 0 }, aspect: 1 }] },
    12,
  ],
  ['two maps over a crowd', 6, { insets: [0, 1].map((x) => ({ follow: { x, y: 0 }, aspect: 1 })) }, 12],
])(
  '%s: insets never overlap, keep to the edges and off players, and seldom move',
  (_, count, options, mostMoves) => {
    const { players, step } = genres['top-down'][0](count, 2);
    const split = new SplitScreen({ ...SCREEN, players, ...options });
    const [places, wasMoving] = [new Map(), new Map()];
    let [moves, covered] = [0, 0];
    const each = (frame) => {
      const insets = frame.views.filter(({ overlay }) => overlay);
      covered += players.some((player) => frame.viewAt(standOf(frame, player)) !== frame.viewOf(player));
      for (const { id, box } of insets) {
        const place = Object.values(box).join();
        const isMoving = places.has(id) && places.get(id) !== place;
        moves += isMoving && !wasMoving.get(id);
        places.set(id, place);
        wasMoving.set(id, isMoving);
        const overlaps = ({ box: other }) =>
          other !== box &&
          Math.min(
            box.x + box.width - other.x,
            other.x + other.width - box.x,
            box.y + box.height - other.y,
            other.y + other.height - box.y,
          ) > 1e-3;
        expect(insets.some(overlaps)).toBe(false);
        const fromEdge = Math.min(
          box.x,
          box.y,
          frame.width - box.x - box.width,
          frame.height - box.y - box.height,
        );
        if (!isMoving && !options.layout) expect(fromEdge).toBeLessThan(17);
      }
    };
    play(split, 60, { move: () => step(1 / 60), each });
    expect(moves / places.size).toBeLessThan(mostMoves);
    expect(covered).toBe(0);
  },
);

test("a player's inset folds into the main view as they meet, and the other insets stay", () => {
  const { split, players, frame } = start(
    [
      [0, 0],
      [3000, 0],
      [9000, 0],
    ],
    { layout, merge: true },
  );
  const before = { ...frame.viewOf(players[2]).box };
  play(split, 4, {
    move: (time) => (players[1].x = Math.max(100, 3000 - 1000 * time)),
    each: () => expect({ ...frame.viewOf(players[2]).box }).toEqual(about(expect, before)),
  });
  expect(groupsIn(frame, players)).toEqual([[0, 1], [2]]);
});
