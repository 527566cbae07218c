import { SplitScreen, SplitScreen3D } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { hasSlant, measureCalm, slideMeter } from './support/calm.js';
import { distance, faultIn, settle, standOf } from './support/invariants.js';
import { dungeon, genres } from './support/games.js';
import { seeded } from './support/paths.js';
import { about, farApart, play, SCREEN, start } from './support/setup.js';

/** The top speed of a slide, in pixels a frame at 1920x1080 and 60 Hz. */
const TOP = 17.3;
const originOf = (frame, player) => frame.viewOf(player).worldToScreen({ x: 0, y: 0 });
const linesOf = ({ dividers }) => dividers.map(({ from, to }) => [from.x, from.y, to.x, to.y]);

describe.each(Object.entries(genres))('in a game of the kind %s', (name, [make, options]) => {
  test.each([2, 4, 8])(
    '%i players are in view, and their pictures slide calmly and come to rest',
    (count) => {
      const game = make(count, count);
      const split = new SplitScreen({ ...SCREEN, players: game.players, ...options });
      const { hidden, slide, settle: rest, slanted } = measureCalm(split, game, 15);
      expect(hidden).toBe(0);
      expect(slide).toBeLessThan(options.layout ? 30 : options.reducedMotion ? TOP / 2 : TOP);
      expect(rest).toBeLessThan(options.reducedMotion ? 4 : 3);
      if (name === 'merging grid') expect(slanted).toBe(0);
    },
  );
});

describe.each([{}, { merge: false }, { follow: { smoothing: 0.3 } }, { layout: 'auto', merge: true }])(
  'with %o',
  (options) => {
    test("no leap of a friend, of any length, makes a bystander's picture jump", () => {
      for (let seed = 1; seed <= 40; seed++) {
        const random = seeded(seed);
        const spot = (reach) => [reach * (random() - 0.5), reach * (random() - 0.5)];
        const { split, players } = start(
          Array.from({ length: 2 + (seed % 3) }, () => spot(seed % 2 ? 500 : 3000)),
          options,
        );
        const [leaper, ...others] = players;
        const slides = slideMeter(others);
        slides(split.frame);
        for (const reach of [600, 2000, 1e5, 300]) {
          [leaper.x, leaper.y] = spot(reach);
          const each = (frame) => {
            expect(faultIn(frame, players), `seed ${seed}`).toBeUndefined();
            expect(Math.max(...slides(frame)), `seed ${seed}`).toBeLessThan(options.layout ? 30 : TOP);
          };
          play(split, 0.7, { each });
        }
      }
    });
  },
);

test('a slide eases in and out', () => {
  const { split, players } = start([
    [0, 0],
    [3000, 0],
  ]);
  const stands = [standOf(split.frame, players[0])];
  Object.assign(players[1], { x: -3000, y: 900 });
  play(split, 4, { each: (frame) => stands.push(standOf(frame, players[0])) });
  const speeds = stands.slice(1).map((stand, k) => distance(stand, stands[k]));
  expect(Math.max(...speeds)).toBeGreaterThan(10);
  expect(Math.max(...speeds.map((speed, k) => Math.abs(speed - (speeds[k - 1] ?? 0))))).toBeLessThan(4.1);
  expect(speeds.at(-1)).toBe(0);
});

test.each([
  ['far off', [2000, 300], {}, 60],
  ['in the same view', [300, 0], {}, 50],
  ['on the same spot, as a rival', [0, 0], { merge: false }, 20],
  ['inside a dead zone', [1100, 0], { follow: { deadZone: { x: 250, y: 250 } } }, 240],
  ['inside a dead zone, in the same view', [0, 300], { follow: { deadZone: { x: 250, y: 250 } } }, 200],
])(
  "a friend's moves to and fro, %s, move neither my picture nor the divider",
  (_, [x, y], options, reach) => {
    const { split, players, frame } = start(
      [
        [0, 0],
        [x, y],
      ],
      options,
    );
    const before = [originOf(frame, players[0]), linesOf(frame)];
    play(split, 3, {
      move: (time) =>
        Object.assign(players[1], { x: x + reach * Math.sin(5 * time), y: y + reach * Math.sin(7 * time) }),
      each: () => expect([originOf(frame, players[0]), linesOf(frame)]).toEqual(about(expect, before)),
    });
  },
);

test.each([{}, { reducedMotion: true }, { maxTurnRate: 45 }])(
  'rivals with %o untangle, and rest behind true dividers',
  (options) => {
    for (let seed = 1; seed <= 5; seed++) {
      const { players, step } = dungeon({ width: 3000, height: 2000, blink: 900 })(6, seed);
      const split = new SplitScreen({ ...SCREEN, players, merge: false, ...options });
      play(split, 6, { move: () => step(1 / 60) });
      const stands = players.map((player) =>
        standOf(player === players[0] ? settle(split, 25) : split.frame, player),
      );
      expect(players.map((player) => standOf(split.update(1 / 60), player))).toEqual(about(expect, stands));
      for (const {
        from,
        to,
        players: [a, b],
      } of split.frame.dividers) {
        const along = (to.x - from.x) * (b.x - a.x) + (to.y - from.y) * (b.y - a.y);
        expect(Math.abs(along) / distance(a, b), `seed ${seed}`).toBeLessThan(0.01 * distance(from, to) + 1);
      }
    }
  },
);

test('the plain diagram stays exact while players move', () => {
  const { split, players } = start(farApart(4), { balance: 0 });
  const homes = players.map((player) => ({ ...player }));
  play(split, 2, {
    move: (time) => players.forEach((player, k) => (player.y = homes[k].y + 300 * Math.sin((k + 1) * time))),
    each(frame) {
      const fresh = start(
        players.map(({ x, y }) => [x, y]),
        { balance: 0 },
      );
      const stands = fresh.players.map((player) => standOf(fresh.frame, player));
      expect(players.map((player) => standOf(frame, player))).toEqual(about(expect, stands));
    },
  });
});

test.each([
  ['alone', [[0, 0]], {}],
  ['in a grid', farApart(4), { layout: 'grid' }],
  [
    'in a shared view',
    [
      [0, 0],
      [200, 0],
    ],
    { splitDistance: 1e5 },
  ],
])('a straight fall, %s, never moves a camera sideways', (_, positions, options) => {
  const follow = { smoothing: 0.6, offset: { x: 150 }, deadZone: { x: 40 } };
  const { split, players, frame } = start(positions, { follow, ...options });
  const { x } = originOf(frame, players[0]);
  play(split, 1.5, {
    move: () => players.forEach((player) => (player.y += 40)),
    each: () => expect(originOf(frame, players[0]).x).toBeCloseTo(x),
  });
});

describe('the same game plays the same', () => {
  function standsIn(hertz, scale) {
    const at = (time) =>
      [0, 1, 2].map((k) => ({
        x: scale * 1100 * Math.sin(0.5 * time + 2 * k),
        y: scale * 500 * Math.cos(0.3 * k * time + k),
      }));
    const { split, players } = start(at(0).map(Object.values), { width: 1920 * scale, height: 1080 * scale });
    const stands = [];
    play(split, 10, {
      hertz,
      move: (time) => at(time).forEach((point, k) => Object.assign(players[k], point)),
      each(frame, time) {
        if (Math.round(time * hertz) % (hertz / 2) === 0)
          stands.push(...players.map((player) => standOf(frame, player)));
      },
    });
    return stands.map(({ x, y }) => ({ x: x / scale, y: y / scale }));
  }
  const worst = (a, b) => Math.max(...a.map((stand, k) => distance(stand, b[k])));

  test.each([1 / 6, 2])('at %d times the resolution', (scale) => {
    expect(worst(standsIn(60, scale), standsIn(60, 1))).toBeLessThan(0.5);
  });

  // A merge can begin only on a frame, and a slide covers 36 pixels in one at 30 Hz.
  test.each([30, 144])('at %i Hz', (hertz) => {
    expect(worst(standsIn(hertz, 1), standsIn(60, 1))).toBeLessThan(36);
  });

  test('with a shake on every frame', () => {
    const swings = [30, 60, 144].map((hertz) => {
      const { split } = start([[0, 0]]);
      return play(split, 0.5, { hertz, move: () => split.shake({ strength: 20 }) }).views[0].camera;
    });
    for (const swing of swings) expect(Math.abs(swing.x)).toBeLessThan(20);
    expect(swings.map(({ x, y }) => [x, y])).toEqual(
      about(
        expect,
        swings.map(() => [swings[0].x, swings[0].y]),
      ),
    );
  });
});

describe.each([
  [60, 60],
  [144, 60],
  [144, 20],
])('on a %i Hz screen, with ticks at %i Hz,', (hertz, ticks) => {
  const tickOf = (time) => Math.floor(time * ticks + 1e-9) / ticks;
  const in3D = () => {
    const split = new SplitScreen3D({ ...SCREEN, players: [{ x: 0, y: 0, z: 0 }] });
    split.update(0);
    return split;
  };
  const in2D = () => start([[0, 0]]).split;
  test.each([
    ['zoom', in2D, (value) => ({ zoom: Math.exp(value) }), (camera) => Math.log(camera.zoom)],
    ['offset', in2D, (value) => ({ follow: { offset: { x: 300 * value } } }), (camera) => camera.x / 300],
    [
      'yaw',
      in3D,
      (value) => ({ rig: { yaw: (180 / Math.PI) * value } }),
      ({ position }) => Math.atan2(position.x, position.z),
    ],
  ])('an animated %s is followed exactly', (_, make, optionsFor, read) => {
    const split = make();
    play(split, 0.3, {
      hertz,
      move: (time) => split.configure(optionsFor(8 * tickOf(time))),
      each: ({ views }, time) =>
        time * ticks >= 2 && expect(read(views[0].camera)).toBeCloseTo(8 * tickOf(time), 6),
    });
  });
});

test('an animated value disturbs nothing else that is under way', () => {
  const [plain, animated] = [false, true].map((animates) => {
    const { split } = start(farApart(3));
    split.configure({ layout: 'grid', zoom: 2 });
    const move = (time) =>
      animates && split.configure({ rotation: 400 * time, follow: { offset: { x: 50 * time } } });
    const zoom = play(split, 0.25, { move }).views[0].camera.zoom;
    return [zoom, hasSlant(play(split, 0.25, { move }))];
  });
  expect(animated).toEqual(plain);
  expect(plain[1]).toBe(false);
});

describe.each(['voronoi', 'grid', 'picture-in-picture'])('in %s', (layout) => {
  const changes = {
    'all leave in one update': (split) => split.configure({ players: [] }),
    'a player is added and spotlit in one update': (split) => {
      const guest = { x: -9000, y: 400 };
      split.addPlayer(guest);
      split.configure({ spotlight: guest });
    },
  };
  test.each(Object.entries(changes))('the screen flows when %s', (_, change) => {
    const { split, frame } = start(farApart(3), { layout });
    const probes = Array.from({ length: 200 }, (__, k) => ({
      x: ((k * 0.754877 + 0.01) % 1) * 1920,
      y: ((k * 0.56984 + 0.01) % 1) * 1080,
    }));
    const seen = () => probes.map((probe) => frame.viewAt(probe).screenToWorld(probe));
    let before = seen();
    change(split);
    const each = () => {
      const now = seen();
      expect(now.filter((point, k) => distance(point, before[k]) > 100).length).toBeLessThan(30);
      before = now;
    };
    expect(play(split, 0.6, { each }).views).toHaveLength(1);
  });
});

test.each([
  { layout: 'horizontal' },
  { zoom: 2 },
  { maxZoomOut: 9 },
  { splitDistance: 100 },
  { follow: { offset: { x: 90 } } },
  { bounds: { x: -50, y: -50, width: 9000, height: 9000 } },
])('a paused game previews %o', (options) => {
  const positions = [
    [0, 0],
    [200, 0],
    [3000, 900],
  ];
  const picture = ({ views }) =>
    views.map(({ box, transform }) => ({ box: { ...box }, transform: { ...transform } }));
  const { split } = start(positions);
  play(split, 0.2);
  split.configure(options);
  expect(picture(split.update(0))).toEqual(about(expect, picture(start(positions, options).frame)));
});

test('the default divider is dark with a light core, and one with a colour is plain', () => {
  const strokes = (divider) =>
    start(farApart(2), { divider }).frame.lines.map(({ color, width }) => [color, width]);
  expect([strokes({}), strokes({ color: 'red' })]).toEqual([
    [
      ['#000', 4],
      ['#fff', 2],
    ],
    [['red', 4]],
  ]);
});
