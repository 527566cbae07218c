import { describe, expect, test } from 'vitest';
import { layouts } from './support/chaos.js';
import {
  boxesIn,
  distance,
  faultIn,
  groupsIn,
  settle,
  shows,
  standOf,
  viewArea,
} from './support/invariants.js';
import { about, farApart, play, start } from './support/setup.js';

const areaOf = (frame, player) => (frame.viewOf(player) ? viewArea(frame.viewOf(player)) / (1920 * 1080) : 0);
const outlines = (frame) =>
  frame.views.map(({ polygons }) => polygons.map((polygon) => polygon.map(({ x, y }) => [x, y])));

describe.each(layouts)('in %s', (layout) => {
  test('a view grows from nothing and shrinks away', () => {
    const { split } = start(farApart(2), { layout });
    const guest = { x: -9000, y: -9000 };
    for (const [change, sign] of [
      ['addPlayer', 1],
      ['removePlayer', -1],
    ]) {
      const areas = [areaOf(split.frame, guest)];
      split[change](guest);
      play(split, 0.5, { each: (frame) => areas.push(areaOf(frame, guest)) });
      const steps = areas.slice(1).map((area, k) => sign * (area - areas[k]));
      expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
      expect(Math.max(...steps)).toBeLessThan(0.03);
      expect(Math.max(...areas)).toBeGreaterThan(0.05);
    }
    expect(split.frame.views).toHaveLength(2);
  });

  test.each(layouts)('a change to %s ends just where a fresh start does, on time at any rate', (next) => {
    const expected = outlines(start(farApart(4), { layout: next }).frame);
    const midway = [30, 60, 144].map((hertz) => {
      const { split, players } = start(farApart(4), { layout });
      split.configure({ layout: next });
      const stands = players.map((player) =>
        standOf(play(split, player === players[0] ? 1 / 6 : 0, { hertz }), player),
      );
      expect(outlines(play(split, 1 / 3, { hertz }))).toEqual(about(expect, expected));
      return stands;
    });
    expect(midway.slice(1)).toEqual(about(expect, [midway[0], midway[0]]));
  });

  test("a teleport cuts that player's camera, and others glide", () => {
    const { split, players, frame } = start(farApart(4), { layout });
    const before = players.map((player) => standOf(frame, player));
    players[0].x -= 40_000;
    split.update(1 / 60);
    for (const [k, player] of players.entries())
      expect(distance(standOf(frame, player), before[k])).toBeLessThan(10);
  });

  test('a spotlight takes the whole screen, and gives it back', () => {
    const { split, players, frame } = start(farApart(3), { layout });
    const before = outlines(frame);
    split.configure({ spotlight: players[1] });
    expect([groupsIn(settle(split), players), boxesIn(frame)]).toEqual([[[1]], [[0, 0, 1920, 1080]]]);
    split.configure({ spotlight: undefined });
    expect(outlines(settle(split))).toEqual(about(expect, before));
  });
});

test('the first to join an empty screen has it at once', () => {
  const { split } = start([]);
  const player = { x: 70, y: 80 };
  split.addPlayer(player);
  expect(groupsIn(split.update(1 / 60), [player])).toEqual([[0]]);
});

test('a player who rejoins gets their slot and weight back', () => {
  const { split, players } = start(farApart(3), { layout: 'vertical' });
  split.setWeight(players[0], 2);
  split.removePlayer(players[0]);
  settle(split);
  split.addPlayer({ x: 0, y: 0 });
  split.addPlayer(players[0]);
  expect(groupsIn(settle(split), players)).toEqual([[0], [1], [2], [-1]]);
  expect(boxesIn(split.frame)[0]).toEqual([0, 0, 768, 1080]);
});

test('one who joins beside the party steps into its view, and one who has left is not read', () => {
  const { split, players } = start([[0, 0]]);
  players.push({ x: 200, y: 0 });
  split.addPlayer(players[1]);
  expect(groupsIn(split.update(1 / 60), players)).toEqual([[0, 1]]);
  split.removePlayer(players[1]);
  Object.defineProperty(players[1], 'x', { get: () => expect.unreachable() });
  expect(standOf(settle(split), players[0])).toEqual({ x: 960, y: 540 });
});

test.each([
  ['a jump of over a screen', 2000, 1 / 60, {}, true],
  ['a dash', 1500, 1 / 60, {}, false],
  ['a long frame', 2000, 0.1, {}, false],
  ['a short jump, under a low setting', 500, 1 / 60, { teleportScreens: 0.2 }, true],
  ['a short jump that the game announces', 500, 1 / 60, { isSaid: true }, true],
])('%s', (_, jump, seconds, { isSaid, ...options }, isTeleport) => {
  const { split, players } = start([[0, 0]], { follow: { smoothing: 0.5 }, ...options });
  if (isSaid) split.teleport(players[0]);
  players[0].x += jump;
  expect(standOf(split.update(seconds), players[0]).x === 960).toBe(isTeleport);
});

test.each(['voronoi', 'vertical', 'horizontal', 'grid'])(
  'weights set the shares in %s, and ease',
  (layout) => {
    const { split, players } = start(farApart(4), { layout });
    split.setWeight(players[1], 3);
    expect(areaOf(split.update(1 / 60), players[1])).toBeCloseTo(0.25, 1);
    expect(players.map((player) => areaOf(settle(split), player))).toEqual(
      about(expect, [1 / 6, 1 / 2, 1 / 6, 1 / 6]),
    );
    split.setWeight(players[1], 0);
    expect(players.map((player) => areaOf(settle(split), player))).toEqual(
      about(expect, [1 / 3, 0, 1 / 3, 1 / 3]),
    );
  },
);

test('a weight that the game animates on every frame is followed', () => {
  const { split, players } = start(farApart(2), { layout: 'vertical' });
  const frame = play(split, 3, { move: (time) => split.setWeight(players[0], 1 + time) });
  expect(areaOf(frame, players[0])).toBeGreaterThan(0.76);
});

test('a peeling rectangle starts as a seamless cut-out, and never covers the one left behind', () => {
  const { split, players } = start(
    [
      [0, 0],
      [-699, 10],
    ],
    { layout: 'vertical', splitDistance: 700 },
  );
  players[1].x = -701;
  const [host, peel] = split.update(1 / 240).views;
  expect([host.overlay, peel.overlay, peel.rectangular]).toEqual([false, true, true]);
  expect(distance(host.camera, peel.camera)).toBeLessThan(3);
  expect(peel.box.width).toBeGreaterThan(200);
  const each = (frame) => expect(shows(frame.viewOf(players[1]), standOf(frame, players[0]))).toBe(false);
  expect(boxesIn(play(split, 0.5, { each }))).toEqual([
    [0, 0, 960, 1080],
    [960, 0, 960, 1080],
  ]);
  players[1].x = -500;
  expect(play(split, 0.25).viewOf(players[1]).overlay).toBe(true);
  expect(play(split, 0.25).views).toHaveLength(1);
});

test('with reduced motion, a change of layout cuts', () => {
  const { split } = start(farApart(2), { reducedMotion: true });
  split.configure({ layout: 'horizontal' });
  expect(boxesIn(split.update(1 / 60))).toEqual([
    [0, 0, 1920, 540],
    [0, 540, 1920, 540],
  ]);
});

test('resizing takes effect at once, and minimising loses nothing', () => {
  const { split, players } = start(
    [
      [0, 0],
      [301, 0],
    ],
    { layout: 'vertical', mergeDistance: 220, splitDistance: 300 },
  );
  split.on('merge', () => expect.unreachable());
  players[1].x = 250;
  split.resize(0, 0);
  expect(boxesIn(settle(split))).toEqual([
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ]);
  expect(split.frame.viewAt({ x: 0, y: 0 })).toBeUndefined();
  split.resize(801, 1400);
  expect(boxesIn(split.update(1 / 60))).toEqual([
    [0, 0, 400, 1400],
    [400, 0, 401, 1400],
  ]);
  expect(faultIn(split.frame, players)).toBeUndefined();
});

test('players whom a resize pushes into one corner all stay in view', () => {
  const { split, players } = start(farApart(24), { layout: 'vertical', width: 3840, height: 2160 });
  split.configure({ layout: 'grid' });
  play(split, 0.1);
  split.resize(300, 200);
  play(split, 0.4, { each: (frame) => expect(faultIn(frame, players)).toBeUndefined() });
});

test('a resize in the middle of a change of layout keeps everyone at their part of the screen', () => {
  const [kept, resized] = [undefined, [480, 270]].map((size) => {
    const { split, players } = start(farApart(4), { layout: 'vertical' });
    split.configure({ layout: 'horizontal' });
    play(split, 0.1);
    if (size) split.resize(...size);
    const frame = play(split, 0.1);
    return players
      .map((player) => standOf(frame, player))
      .map(({ x, y }) => [x / frame.width, y / frame.height]);
  });
  expect(resized).toEqual(about(expect, kept));
});

test('a new zoom eases in, but one that the game animates is followed exactly', () => {
  const { split } = start([[0, 0]]);
  split.configure({ zoom: 2 });
  expect(split.update(1 / 60).views[0].camera.zoom).toBeLessThan(1.01);
  expect(settle(split).views[0].camera.zoom).toBe(2);
  split.configure({ zoom: 2.02 });
  expect(split.update(1 / 60).views[0].camera.zoom).toBe(2.02);
  split.configure({ worldHeight: 270 });
  expect(settle(split).views[0].camera.zoom).toBe(4);
});

test('when everybody teleports, the screen cuts to its new layout', () => {
  const { split, players } = start(farApart(3));
  for (const [k, player] of players.entries()) Object.assign(player, { x: 20 * k, y: 0 });
  expect(groupsIn(split.update(1 / 60), players)).toEqual([[0, 1, 2]]);
});

test('null ends a spotlight, and stands for no main player or bounds', () => {
  const { split, players } = start(farApart(2), { layout: 'vertical', main: null, bounds: null });
  split.configure({ spotlight: players[1] });
  expect(settle(split).views).toHaveLength(1);
  split.configure({ spotlight: null });
  expect(settle(split).views).toHaveLength(2);
});
