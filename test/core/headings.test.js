import { SplitScreen, SplitScreen3D } from 'couchcam';
import { chase, racing } from 'couchcam/presets';
import { describe, expect, test } from 'vitest';
import { boxesIn, distance, faultIn, groupsIn, settle, standOf } from './support/invariants.js';
import { CHASE_RIG, headingOf, measureRace, Race, shortWay } from './support/races.js';
import { about, play, SCREEN } from './support/setup.js';

const point = (x, y, z) => ({ x, y, z });

/** Players at `[x, z, yaw]`, each with a chase camera. */
function start(places, options, is3D = true) {
  const players = places.map(([x, z, yaw]) => (is3D ? { x, y: 0, z, yaw } : { x: 100 * x, y: 100 * z, yaw }));
  const split = is3D
    ? new SplitScreen3D({ ...SCREEN, players, rig: CHASE_RIG, rigOf: ({ yaw }) => ({ yaw }), ...options })
    : new SplitScreen({ ...SCREEN, players, rotationOf: ({ yaw }) => yaw, ...options });
  return { split, players, frame: split.update(0) };
}

describe('a rig for each player', () => {
  test.each([{}, { leftHanded: true }, { up: 'z' }, { up: 'z', leftHanded: true }])(
    'gives one player just what the same rig would, with %o',
    ({ up, leftHanded }) => {
      const own = { yaw: 130, height: 5, distance: 9, fov: 45 };
      const common = { ...SCREEN, players: [point(3, 1, -2)], leftHanded };
      const [given, shared] = [{ rig: { up }, rigOf: () => own }, { rig: { up, ...own } }].map(
        (options) => new SplitScreen3D({ ...common, ...options }).update(0).views[0].camera,
      );
      for (const key of ['position', 'forward', 'right', 'scale'])
        expect(given[key]).toEqual(about(expect, shared[key]));
      expect(given.yaw).toBeCloseTo(130);
    },
  );

  test.each([{}, { leftHanded: true }, { up: 'z' }, { up: 'z', leftHanded: true }])(
    'turns the offset with the heading, with %o',
    ({ up, leftHanded }) => {
      const stands = [0, 70, 180].map((yaw) => {
        const { frame, players } = start([[0, 0, yaw]], {
          rig: { up },
          leftHanded,
          follow: { offset: point(0.6, 0.5, 0.4) },
        });
        return standOf(frame, players[0]);
      });
      expect(stands[0].x).toBeLessThan(900);
      for (const stand of stands) expect(stand).toEqual(about(expect, stands[0]));
    },
  );

  test('eases into a camera zone and out again', () => {
    let isInZone = false;
    const { split } = start([[0, 0]], {
      rigOf: () => (isInZone ? { yaw: 90, distance: 2, height: 12, fov: 40 } : undefined),
    });
    for (const end of [point(2, 12, 0), point(0, 3, 7)]) {
      isInZone = !isInZone;
      let before = { ...split.frame.views[0].camera.position };
      const each = ({ views: [{ camera }] }) => {
        expect(
          Math.hypot(...['x', 'y', 'z'].map((axis) => camera.position[axis] - before[axis])),
        ).toBeLessThan(1);
        before = { ...camera.position };
      };
      expect(play(split, 2, { each }).views[0].camera.position).toEqual(about(expect, end));
    }
  });

  test('names a wrong result, and rides out a heading that is lost', () => {
    expect(() => start([[0, 0]], { rigOf: () => ({ fov: 0 }) })).toThrow(/rigOf\(player\).fov must be/);
    expect(() => start([[0, 0]], { rigOf: () => ({ yaw: '9' }) })).toThrow(/rigOf\(player\).yaw must be/);
    expect(() => start([[0, 0]], { rigOf: () => 90 })).toThrow(/rigOf\(player\) must be an object/);
    const { split, players } = start([[0, 0, 40]]);
    players[0].yaw = NaN;
    expect(settle(split).views[0].camera.yaw).toBeCloseTo(40);
  });

  test('gives an own camera a grid too, unless a layout is stated', () => {
    const ownCamera = (player) => ({ position: { ...player, z: 5 }, quaternion: { x: 0, y: 0, z: 0, w: 1 } });
    const owns = (layout) =>
      start(
        [
          [0, 0],
          [50, 50],
        ],
        { rigOf: undefined, ownCamera, layout },
      ).frame.views.map(({ camera }) => camera.own);
    expect([owns(), owns('voronoi')]).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test("holds an own camera's field of view as its arm shortens", () => {
    let arm = 6;
    const ownCamera = (player) => ({
      position: { ...player, y: 1.6, z: arm },
      quaternion: { x: 0, y: 0, z: 0, w: 1 },
    });
    const { split, players, frame } = start(
      [
        [0, 0],
        [50, 0],
      ],
      { rigOf: undefined, ownCamera, layout: 'horizontal' },
    );
    const { scale } = frame.views[0].camera;
    play(split, 1, {
      move: (time) => (arm = 6 - 3 * time),
      each: (now) => expect([now.views[0].camera.scale, faultIn(now, players)]).toEqual([scale, undefined]),
    });
  });
});

describe.each([
  ['3D', true],
  ['2D', false],
])('headings in %s', (_, is3D) => {
  test('get a grid, and are followed exactly', () => {
    const { split, players } = start(
      [
        [0, 0, 10],
        [1, 0, -100],
      ],
      {},
      is3D,
    );
    const frame = play(split, 1, { move: (time) => (players[0].yaw = 10 + 120 * time) });
    expect(boxesIn(frame)).toEqual([
      [0, 0, 960, 1080],
      [960, 0, 960, 1080],
    ]);
    expect(frame.views.map(headingOf)).toEqual(about(expect, [130, -100]));
  });

  test.each([30, 144])('trail a steady turn by turnSmoothing, the short way round, at %i Hz', (hertz) => {
    const { split, players } = start([[0, 0, 0]], { follow: { turnSmoothing: 0.25 } }, is3D);
    const frame = play(split, 4, { hertz, move: (time) => (players[0].yaw = shortWay(60 * time)) });
    expect(Math.abs(shortWay(headingOf(frame.views[0]) - 225))).toBeLessThan(1.1);
  });

  test.each(['grid', 'voronoi'])('merge in %s once they agree, and split when they part', (layout) => {
    const { split, players } = start(
      [
        [-1, 0, 50],
        [1, 0, 0],
      ],
      { layout, merge: true },
      is3D,
    );
    let before = split.frame.views.map(headingOf);
    const each = (frame) => {
      const now = players.map((player) => headingOf(frame.viewOf(player)));
      expect(faultIn(frame, players)).toBeUndefined();
      for (const [k, heading] of now.entries()) expect(Math.abs(heading - before[k])).toBeLessThan(1.5);
      before = now;
    };
    const turnTo = (from, to) =>
      play(split, 6, { each, move: (time) => (players[0].yaw = from + (to - from) * Math.min(1, time)) });
    expect(groupsIn(turnTo(50, 20), players)).toEqual([[0], [1]]);
    expect(turnTo(20, 10).views.map(headingOf)).toEqual(about(expect, [5]));
    expect(turnTo(10, 30).views.map(headingOf)).toEqual(about(expect, [15]));
    expect(turnTo(30, 60).views.map(headingOf)).toEqual(about(expect, [60, 0]));
  });

  test("don't turn a friend's picture when one player spins round at a stroke", () => {
    const { split, players } = start(
      [
        [-1, 0, 0],
        [1, 0, 0],
      ],
      { merge: true },
      is3D,
    );
    expect(settle(split).views).toHaveLength(1);
    // A rig eases round, so they share the turn until they are 35 degrees apart, and for a frame more.
    const each = (frame) =>
      expect(Math.abs(headingOf(frame.viewOf(players[1])))).toBeLessThan(is3D ? 35 / 2 + 3 : 0.01);
    players[0].yaw = 180;
    expect(play(split, 3, { each }).views.map((view) => Math.abs(headingOf(view)))).toEqual(
      about(expect, [180, 0]),
    );
  });

  test('hold Voronoi cells still while they disagree', () => {
    const { split, players, frame } = start(
      [
        [0, 0, 0],
        [30, 10, 90],
        [-20, 40, 200],
      ],
      { layout: 'voronoi' },
      is3D,
    );
    const stands = players.map((player) => standOf(frame, player));
    const move = (time) => Object.assign(players[1], { x: players[1].x * 0.99, yaw: 90 + 40 * time });
    const each = (now) =>
      players.forEach((player, k) => expect(distance(standOf(now, player), stands[k])).toBeLessThan(0.01));
    play(split, 2, { move, each });
  });
});

test('without peel, a car that falls behind gets its half by a sliding divider', () => {
  const { split, players } = start(
    [
      [-1.5, 0, 0],
      [1.5, 0, 0],
    ],
    chase,
  );
  const move = (time) => (players[0].z = -4 * time);
  const frame = play(split, 7, {
    move,
    each: ({ views }) => expect(views.filter(({ overlay }) => overlay)).toEqual([]),
  });
  expect(frame.views).toHaveLength(2);
});

describe('four racers', () => {
  test.each([11, 12, 102, 103])('merge and split calmly, on circuit %i', (seed) => {
    const found = measureRace(new Race(seed, 4), chase, 50);
    expect(found).toMatchObject({ hidden: 0, bystander: expect.closeTo(0) });
    expect(found.merged).toBeGreaterThan(0.2);
    expect(found.step).toBeLessThan(20);
    expect(found.addedTurn).toBeLessThan(60);
  });

  test('see nearly as much of the road from a quarter as from a whole screen', () => {
    const { road, soloRoad } = measureRace(new Race(11, 4), {}, 30);
    expect(road).toBeGreaterThan(Math.max(0.85, soloRoad - 0.06));
  });

  test.each([0.01, 1, 100])(
    'see half a second of road from above, with %d world units to a metre',
    (scale) => {
      const race = Object.assign(new Race(11, 4, { is3D: false, scale }), { secondsAhead: 0.5 });
      expect(measureRace(race, { ...racing, rotationOf: undefined }, 30).road).toBeGreaterThan(0.99);
    },
  );
});
