import { SplitScreen, SplitScreen3D } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { boxesIn, distance, faultIn, groupsIn, settle, standOf } from './support/invariants.js';
import { about, farApart, play, SCREEN, start } from './support/setup.js';

const MIDDLE = { x: 960, y: 540 };
const door = { x: 900, y: -700 };
const APART = [
  [-1500, -900],
  [1500, -900],
  [-1500, 900],
  [1500, 900],
];
/** What a promise has given so far. */
const now = (promise) => Promise.race([promise, Promise.resolve().then(() => 'pending')]);

describe.each(['voronoi', 'grid', 'horizontal', 'auto', 'picture-in-picture'])('in %s', (layout) => {
  test('the screen flows to one view of a place, and back to the same slots', async () => {
    const { split, players, frame } = start(APART, {
      layout,
      follow: { offset: { y: -80 }, deadZone: 40 },
      canMerge: () => false,
    });
    const before = boxesIn(frame);
    let places = players.map((player) => frame.viewOf(player).worldToScreen(door));
    const each = (current) => {
      expect(faultIn(current, [])).toBeUndefined();
      const next = players.map((player) => current.viewOf(player).worldToScreen(door));
      for (const [k, place] of next.entries()) expect(distance(place, places[k])).toBeLessThan(110);
      places = next;
    };
    const { arrived, release } = split.focus(door);
    play(split, 0.5, { each });
    expect(await now(arrived)).toBe('pending');
    play(split, 3, { each });
    expect(await now(arrived)).toBe(true);
    expect(groupsIn(split.frame, players)).toEqual([[0, 1, 2, 3]]);
    expect(places[0]).toEqual(about(expect, MIDDLE));
    release();
    play(split, 5, { each });
    expect(faultIn(split.frame, players)).toBeUndefined();
    for (const [k, box] of boxesIn(split.frame).entries())
      for (const [side, value] of box.entries()) expect(Math.abs(value - before[k][side])).toBeLessThan(1);
  });
});

test('it follows a moving boss, zoomed, while the players walk off', () => {
  const { split, players } = start(farApart(3));
  const boss = { position: { x: 0, y: 0 } };
  split.focus(boss, { zoom: 2 });
  const move = (time) => [(boss.position.x = 200 * time), (players[0].x += 9)];
  const { views } = play(split, 4, { move });
  expect(views.map((view) => [view.worldToScreen(boss.position), view.camera.zoom])).toEqual(
    about(expect, [[MIDDLE, 2]]),
  );
});

test('an area is centred and made to fit, but a sprite is a point', () => {
  const cameraFor = (place) => {
    const { split } = start([[0, 0]]);
    split.focus(place);
    const { x, y, zoom } = settle(split, 2).views[0].camera;
    return [x, y, zoom];
  };
  const room = { x: 100, y: 200, width: 3840, height: 1000 };
  expect([room, { ...room, width: 400 }, { ...room, rotation: 0 }].map(cameraFor)).toEqual(
    about(expect, [
      [2020, 700, 0.5],
      [300, 700, 1],
      [100, 200, 1],
    ]),
  );
});

test('in 3D it takes a rig, from cameras of any kind, and shows the whole of a box', () => {
  const players = [0, 1, 2].map((k) => ({ x: 30 * k, y: 0, z: 0, yaw: 120 * k }));
  const ownCamera = (player) =>
    player.x > 50 ? { position: player, quaternion: { x: 0, y: 0, z: 0, w: 1 } } : undefined;
  const split = new SplitScreen3D({ ...SCREEN, players, rigOf: ({ yaw }) => ({ yaw }), ownCamera });
  split.update(0);
  const shot = split.focus({ x: 5, y: 0, z: -20 }, { rig: { yaw: 90, distance: 10, height: 4 } });
  expect(settle(split, 4).views.map(({ camera }) => camera.position)).toEqual(
    about(expect, [{ x: 15, y: 4, z: -20 }]),
  );
  shot.release();
  split.focus({ min: { x: -20, y: 0, z: -20 }, max: { x: 20, y: 5, z: 20 } });
  const [view] = settle(split, 4).views;
  for (let k = 0; k < 8; k++)
    expect(
      view.contains(view.worldToScreen({ x: k & 1 ? 20 : -20, y: k & 2 ? 5 : 0, z: k & 4 ? 20 : -20 })),
    ).toBe(true);
});

test("for some players, it leaves the others' pictures alone", () => {
  const { split, players, frame } = start(APART, { layout: 'grid' });
  const stand = standOf(frame, players[3]);
  split.focus(door, { players: players.slice(0, 2) });
  play(split, 4, { each: (current) => expect(standOf(current, players[3])).toEqual(stand) });
  expect(groupsIn(split.frame, players)).toEqual([[0, 1], [2], [3]]);
  expect(split.frame.views[0].worldToScreen(door)).toEqual(about(expect, { x: 960, y: 270 }));
});

test('calls overlap, and every promise settles', async () => {
  const { split } = start([[0, 0]]);
  const xAfter = (seconds) => play(split, seconds).views[0].camera.x;
  const [first, second, third] = [100, 200, 300].map((x) => split.focus({ x, y: 0 }));
  xAfter(0.2);
  third.release();
  third.release();
  expect(xAfter(2)).toBeCloseTo(200);
  expect(await Promise.all([first, second, third].map(({ arrived }) => now(arrived)))).toEqual([
    false,
    false,
    false,
  ]);
  second.release();
  expect(xAfter(2)).toBeCloseTo(100);
  first.release();
  expect(xAfter(2)).toBeCloseTo(0);
  const empty = start([]).split;
  const { arrived } = empty.focus(door);
  empty.update(0);
  expect(await now(arrived)).toBe(false);
});

test.each([
  [{}, { transition: 0 }],
  [{ reducedMotion: true }, {}],
])('it cuts with %o and %o', (options, focusOptions) => {
  const { split } = start(APART, options);
  const { release } = split.focus(door, focusOptions);
  expect(split.update(1 / 60).views.map((view) => view.worldToScreen(door))).toEqual(about(expect, [MIDDLE]));
  release();
  expect(faultIn(split.update(1 / 60), split.players)).toBeUndefined();
});

test('it reaches into another room, but keeps to the level', () => {
  const xFor = (bounds) => {
    const { split } = start([[500, 500]], { bounds });
    split.focus({ x: 5900, y: 500 });
    return settle(split, 3).views[0].camera.x;
  };
  const level = { x: 0, y: 0, width: 6000, height: 1080 };
  expect([xFor(() => ({ ...level, width: 1920 })), xFor(level)]).toEqual(about(expect, [5900, 5040]));
});

test("a spectator sees through a friend's rig, and pans back on respawning", () => {
  const players = [0, 1].map((k) => ({ x: 40 * k, y: 0, z: 0, yaw: 100 * k }));
  const [anna, ben] = players;
  const split = new SplitScreen3D({ ...SCREEN, players, rigOf: ({ yaw }) => ({ yaw }) });
  split.update(0);
  const { release } = split.focus(ben, { players: [anna] });
  const frame = play(split, 3, { move: (time) => Object.assign(ben, { z: -time, yaw: 100 + 10 * time }) });
  expect(frame.viewOf(anna).camera.position).toEqual(about(expect, { ...frame.viewOf(ben).camera.position }));
  anna.x = -15;
  release();
  expect(faultIn(settle(split, 2), players)).toBeUndefined();
  expect(split.frame.viewOf(anna).camera.yaw).toBeCloseTo(0);
});

test('the picture stays when the last player dies, and all get their slots back', () => {
  const { split, players, frame } = start(APART.slice(0, 2), { layout: 'grid' });
  const before = boxesIn(frame);
  split.removePlayer(players[0]);
  const stand = standOf(settle(split), players[1]);
  split.removePlayer(players[1]);
  play(split, 1, {
    each: ({ views }) => expect(views.map((view) => view.worldToScreen(players[1]))).toEqual([stand]),
  });
  for (const player of players.toReversed()) split.addPlayer(player);
  expect([boxesIn(settle(split)), groupsIn(split.frame, players)]).toEqual([before, [[0], [1]]]);
});

test.each([
  [[undefined], /place must be an object/],
  [[{ name: 'door' }], /place must be an object with the numbers x and y.*positionOf/],
  [[door, { zoom: 0 }], /focus.zoom must be/],
  [[door, { rig: {} }], /no option 'focus.rig'/],
  [[door, { players: [door] }], /focus.players must be one of the players/],
])('a wrong call %o is named, and changes nothing', (parameters, message) => {
  const { split } = start([[0, 0]]);
  expect(() => split.focus(...parameters)).toThrow(message);
  expect(settle(split).views[0].camera.x).toBe(0);
});

test('whatever can be a player can be focused on', () => {
  const body = (x) => ({ translation: () => ({ x, y: 0 }) });
  const split = new SplitScreen({ ...SCREEN, players: [body(0)], positionOf: (each) => each.translation() });
  for (const place of [body(700), { x: 700, y: 0 }]) {
    split.focus(place);
    expect(settle(split).views[0].camera.x).toBeCloseTo(700);
  }
});

test.each(['voronoi', 'grid'])('in %s, a teleport on release cuts back to the player', (layout) => {
  const { split, players } = start(APART.slice(0, 2), { layout });
  const { release } = split.focus(players[1], { players: [players[0]] });
  settle(split, 3);
  release();
  split.teleport(players[0]);
  play(split, 1, { each: (frame) => expect(faultIn(frame, players)).toBeUndefined() });
});
