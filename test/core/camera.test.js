import { describe, expect, test } from 'vitest';
import { distance, distanceToSegment, groupsIn, settle, standOf } from './support/invariants.js';
import { paths, seeded } from './support/paths.js';
import { about, farApart, play, start } from './support/setup.js';

const cameraOf = ({ views: [{ camera }] }) => [camera.x, camera.y];

describe('following', () => {
  test.each([
    [{ smoothing: 0.3 }, [-90, 0]],
    [{ lookAhead: 0.5 }, [150, 0]],
    [{ deadZone: { x: 120 } }, [-120, 0]],
    [{ offset: { y: -70 } }, [0, -70]],
  ])('%o sets where the camera is from a player who runs at 300 a second', (follow, [x, y]) => {
    const { split, players } = start([[0, 0]], { follow });
    expect(cameraOf(play(split, 6, { move: (time) => (players[0].x = 300 * time) }))).toEqual(
      about(expect, [1800 + x, y]),
    );
  });

  test('may differ by axis and by player', () => {
    const follow = {
      smoothing: { x: 0.3 },
      lookAhead: ({ isFirst }) => (isFirst ? { y: 0.5 } : undefined),
      offset: ({ isFirst }) => ({ x: isFirst ? 0 : 40 }),
    };
    const { split, players } = start(
      [
        [0, 0],
        [9000, 0],
      ],
      { layout: 'vertical', follow },
    );
    players[0].isFirst = true;
    const frame = play(split, 6, {
      move: () => players.forEach((player) => ((player.x += 5), (player.y += 5))),
    });
    expect(players.map((player) => standOf(frame, player))).toEqual(
      about(expect, [
        { x: 480 + 90, y: 540 - 150 },
        { x: 1440 + 90 - 40, y: 540 },
      ]),
    );
  });

  test.each([
    [{ smoothing: () => -1 }, /result of follow.smoothing must be a finite number, 0 or more/],
    [{ offset: () => ({ x: '3' }) }, /result of follow.offset.x must be a finite number/],
    [{ offset: () => 5 }, /result of follow.offset must be an object/],
    [{ deadZone: () => ({ y: NaN }) }, /result of follow.deadZone.y must be a finite number/],
  ])('a wrong result of %o is named', (follow, message) => {
    expect(() => start([[0, 0]], { follow })).toThrow(message);
  });

  test('a player moves freely in the dead zone', () => {
    const { split, players } = start([[0, 0]], { follow: { deadZone: { x: 100, y: 50 } } });
    const move = (time) =>
      Object.assign(players[0], { x: 99 * Math.sin(3 * time), y: 49 * Math.sin(5 * time) });
    play(split, 3, { move, each: (frame) => expect(cameraOf(frame)).toEqual(about(expect, [0, 0])) });
  });

  test('30, 60 and 144 Hz give the same path', () => {
    const [slow, ...others] = [30, 60, 144].map((hertz) => {
      const { split, players } = start([[0, 0]], {
        follow: { smoothing: 0.25, lookAhead: 0.4, deadZone: { x: 40 } },
      });
      const path = [];
      const move = (time) => (players[0].x = 400 * (1 - Math.abs((time % 2) - 1)));
      play(split, 4, {
        hertz,
        move,
        each: (frame, time) => Math.round(time * hertz) % (hertz / 6) === 0 && path.push(cameraOf(frame)[0]),
      });
      return path;
    });
    for (const path of others) expect(Math.max(...path.map((x, k) => Math.abs(x - slow[k])))).toBeLessThan(1);
  });

  test.each(['voronoi', 'grid'])(
    'in %s, a lag loses no fast player, moves no divider and splits no party',
    (layout) => {
      const { split, players } = start(
        [
          [0, 0],
          [80, 0],
          [9000, 900],
          [-9000, 5000],
        ],
        { layout, merge: true, follow: { smoothing: 3 }, radius: 40 },
      );
      const seams = () => split.frame.dividers.map(({ from }) => ({ ...from }));
      const before = seams();
      const homes = players.map(({ x }) => x);
      play(split, 2, {
        move: (time) => players.forEach((player, k) => (player.x = homes[k] + 9000 * time)),
        each(frame) {
          expect(groupsIn(frame, players)).toEqual([[0, 1], [2], [3]]);
          expect(seams()).toEqual(about(expect, before));
          for (const stand of players.map((player) => standOf(frame, player))) {
            const clear = frame.dividers.map(({ from, to }) => distanceToSegment(stand, from, to));
            expect(Math.min(1920 - stand.x, ...clear)).toBeGreaterThan(39.99);
          }
        },
      });
    },
  );
});

test('a large radius splits a party before a body leaves the screen', () => {
  const count = (radius) =>
    start(
      [
        [0, 0],
        [0, 900],
      ],
      { radius, splitDistance: 5000 },
    ).frame.views.length;
  expect([0, 120, ({ y }) => y / 8].map(count)).toEqual([1, 2, 2]);
});

describe('zooming', () => {
  test.each(['voronoi', 'vertical'])(
    '%s zooms out smoothly to keep a pair together, and then splits',
    (layout) => {
      const { split, players } = start(
        [
          [0, 0],
          [100, 0],
        ],
        { layout, merge: true, maxZoomOut: 2 },
      );
      let [zoom, least, splitAt] = [1, 1, 0];
      split.on('split', () => (splitAt = players[1].x));
      play(split, 8, {
        move: (time) => (players[1].x = 100 + 400 * time),
        each({ views: [{ camera }] }) {
          expect(Math.abs(camera.zoom - zoom)).toBeLessThan(0.04);
          least = Math.min(least, (zoom = camera.zoom));
        },
      });
      expect([least, zoom]).toEqual(about(expect, [0.5, 1]));
      expect(splitAt / 1920).toBeCloseTo(1, 1);
    },
  );

  test.each(['voronoi', 'grid'])('smaller views zoom out in %s', (layout) => {
    const zooms = [0, 0.5, 1].map(
      (smallViewZoomOut) => start(farApart(4), { layout, smallViewZoomOut }).frame.views[0].camera.zoom,
    );
    expect(zooms).toEqual(about(expect, [1, Math.SQRT1_2, 0.5]));
  });

  test('a player has a zoom of their own in rectangles', () => {
    const { split, players } = start(farApart(2), { layout: 'vertical', zoom: 2 });
    split.setZoom(players[1], 1.5);
    expect(settle(split).views.map(({ camera }) => camera.zoom)).toEqual(about(expect, [2, 3]));
  });
});

test('rivals never merge, not even through a friend of both', () => {
  const at = [
    [0, 0],
    [60, 0],
    [900, 0],
    [960, 0],
  ];
  const teams = start(at, { canMerge: (a, b) => a.x < 500 === b.x < 500 });
  expect(groupsIn(teams.frame, teams.players)).toEqual([
    [0, 1],
    [2, 3],
  ]);
  const chain = start(
    [
      [0, 0],
      [50, 0],
      [110, 0],
    ],
    { canMerge: (a, b) => Math.abs(a.x - b.x) < 100 },
  );
  expect(groupsIn(chain.frame, chain.players)).toEqual([[0, 1], [2]]);
});

test('a thing is kept in frame while it is in reach, takes no share, and lets go gently', () => {
  const ball = { x: 0, y: 0 };
  const { split, players } = start([[0, 0]], { keepInFrame: [ball], maxZoomOut: 1.5 });
  let before = 960;
  const frame = play(split, 14, {
    move: (time) => (ball.x = 400 * time),
    each({ views }) {
      expect(views).toHaveLength(1);
      if (ball.x < 2300) expect(views[0].contains(views[0].worldToScreen(ball))).toBe(true);
      const { x } = views[0].worldToScreen(players[0]);
      expect(Math.abs(x - before)).toBeLessThan(15);
      before = x;
    },
  });
  expect([...cameraOf(frame), frame.views[0].camera.zoom]).toEqual([0, 0, 1]);
});

test.for(['voronoi', 'grid'])('half of a split screen keeps a thing in frame too, in %s', (layout) => {
  for (const boss of [
    { x: 0, y: 750 },
    { x: -600, y: 0 },
  ]) {
    const { split, players } = start(
      [
        [0, 0],
        [5000, 0],
      ],
      { layout, keepInFrame: [boss], maxZoomOut: 2 },
    );
    const view = play(split, 3).viewOf(players[0]);
    expect([boss, players[0]].map((each) => view.contains(view.worldToScreen(each)))).toEqual([true, true]);
  }
});

describe('shake', () => {
  const swings = (split, shake) => {
    const rest = split.frame.views.map(({ camera }) => ({ ...camera }));
    const most = rest.map(() => 0);
    split.shake(shake);
    const each = ({ views }) =>
      views.forEach(({ camera }, k) => (most[k] = Math.max(most[k], distance(camera, rest[k]))));
    expect(play(split, 0.5, { each }).views.map(({ camera }) => camera)).toEqual(about(expect, rest));
    return most;
  };

  test("shakes one player's view, with whoever shares it", () => {
    const { split, players } = start([
      [0, 0],
      [50, 0],
      [9000, 0],
    ]);
    const [shared, other] = swings(split, { player: players[1], strength: 20 });
    expect([shared > 8, shared < 29, other < 1e-6]).toEqual([true, true, true]);
  });

  test('falls off with distance from a point', () => {
    const { split } = start(
      [
        [0, 0],
        [500, 0],
        [2000, 0],
      ],
      { layout: 'vertical' },
    );
    const [near, middle, far] = swings(split, { at: { x: 0, y: 0 }, radius: 1000 });
    expect([middle / near, far]).toEqual(about(expect, [0.5, 0]));
  });

  test('is off with reduced motion', () => {
    expect(swings(start([[0, 0]], { reducedMotion: true }).split, {})).toEqual([0]);
  });
});

test('the shared camera turns with its dividers, and a player with a rotation of their own never merges', () => {
  const shared = start(
    [
      [0, 0],
      [0, 5000],
    ],
    { rotation: 90 },
  );
  expect(shared.players.map((player) => standOf(shared.frame, player).x)).toEqual(about(expect, [480, 1440]));
  const own = start(
    [
      [0, 0],
      [9, 0],
    ],
    {
      layout: 'vertical',
      merge: true,
      rotationOf: ({ x }) => (x ? 180 : undefined),
      follow: { offset: { x: 100 } },
    },
  );
  expect(own.frame.views.map(({ camera }) => Math.abs(camera.rotation))).toEqual(about(expect, [0, Math.PI]));
  expect(own.players.map((player) => standOf(own.frame, player).x)).toEqual(about(expect, [380, 1540]));
});

describe.each([1, 3])('pixel-perfect at zoom %i', (zoom) => {
  const drawn = (frame, player) =>
    frame.viewOf(player).worldToScreen({ x: Math.round(player.x), y: Math.round(player.y) });
  const reversals = (values) => {
    const steps = values
      .slice(1)
      .map((value, k) => Math.sign(value - values[k]))
      .filter(Boolean);
    return steps.filter((step, k) => k > 0 && step !== steps[k - 1]).length;
  };

  test.each([{}, { smoothing: 0.3 }, { deadZone: { x: 40 } }])(
    'neither player nor world flickers, following with %o',
    (follow) => {
      const { split, players } = start(
        [
          [0.3, 0.2],
          [9000, 0],
        ],
        { layout: 'vertical', width: 801, zoom, pixelPerfect: true, follow },
      );
      const [stands, origins] = [[], []];
      play(split, 5, {
        move: (time) => (players[0].x = 0.3 + 37.7 * time),
        each(frame, time) {
          const { e, f } = frame.views[0].transform;
          expect([e, f].every(Number.isInteger)).toBe(true);
          origins.push(e);
          // While a lagging camera gets up to speed, its steps and the player's can't keep in time.
          if (!follow.smoothing || time > 2) stands.push(drawn(frame, players[0]).x);
        },
      });
      expect([reversals(stands), reversals(origins)]).toEqual([0, 0]);
    },
  );

  test('two views with one picture snap alike', () => {
    const { split, players } = start(
      [
        [0, 0],
        [1000 / zoom, 0.4],
      ],
      { zoom, pixelPerfect: true },
    );
    players[1].x = 900.3 / zoom;
    for (const player of players) split.teleport(player);
    settle(split);
    play(split, 1, {
      move: () => players.forEach((player) => (player.x += 0.37)),
      each: ({ views: [left, right] }) => expect(left.transform).toEqual(right.transform),
    });
  });
});

test('a look-ahead holds steady when positions change less often than frames', () => {
  const { split, players } = start([[0, 0]], { follow: { lookAhead: 0.3 } });
  const stands = [];
  play(split, 4, {
    hertz: 144,
    move: (time) => (players[0].x = 5 * Math.floor(60 * time)),
    each: (frame, time) => time > 3 && stands.push(standOf(frame, players[0]).x),
  });
  expect(Math.max(...stands) - Math.min(...stands)).toBeLessThan(1);
  expect(960 - stands[0]).toBeCloseTo(0.3 * 300, -1);
});

test('zooming out to keep a party together never zooms in, or snaps', () => {
  for (let seed = 1; seed <= 4; seed++) {
    const path = paths.mill(4, seeded(seed));
    const at = (time) => path(time).map(({ x, y }) => ({ x: x / 2, y: y / 2 }));
    const { split, players } = start(at(0).map(Object.values), { width: 640, height: 360, maxZoomOut: 2 });
    const zooms = [];
    play(split, 20, {
      move: (time) => at(time).forEach((point, k) => Object.assign(players[k], point)),
      each: (frame) => zooms.push(players.map((player) => frame.viewOf(player).camera.zoom)),
    });
    const changes = zooms
      .slice(1)
      .flatMap((row, at) => row.map((zoom, k) => Math.abs(Math.log(zoom / zooms[at][k]))));
    expect(Math.max(...zooms.flat())).toBeLessThan(1.001);
    expect(Math.max(...changes)).toBeLessThan(0.1);
  }
});
