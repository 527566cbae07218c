import { Indicators, SplitScreen, SplitScreen3D } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { anyGame } from './support/games.js';
import { distance } from '../core/support/invariants.js';

const screen = { width: 800, height: 600 };
const near = (values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expect.closeTo(value, 3)]));

describe.each([false, true])('in random games, 3D: %s', (is3D) => {
  test('an indicator is in view, on the line to its target, and as near it as the margin allows', () => {
    const [atEdge, inset] = [0, 20].map((margin) => new Indicators({ margin, playerRadius: 0 }));
    let offScreen = 0;
    for (let seed = 0; seed < 25; seed++) {
      const game = anyGame(seed, is3D);
      for (let step = 0; step < 100; step++) {
        const frame = game.step(0.07);
        const from = game.split.players[0];
        const { player } = game.cast[step % game.cast.length];
        // One who is leaving is no longer read, so point at the place.
        const to = game.split.players.includes(player) ? player : { ...player };
        const view = frame.viewOf(from);
        const start = view?.worldToScreen(from);
        if (!view || from === to || frame.viewAt(start) !== view) continue;
        const where = `seed ${seed}, step ${step}`;
        const [edge, arrow] = [atEdge.aim(frame, from, to), inset.aim(frame, from, to)];
        const target = view.worldToScreen(to);
        const along = (length) => ({
          x: start.x + length * Math.cos(arrow.angle),
          y: start.y + length * Math.sin(arrow.angle),
        });
        const [toArrow, toEdge, toTarget] = [arrow, edge, target].map((point) => distance(start, point));
        expect(distance(along(toTarget), target) / toTarget, where).toBeLessThan(1e-6);
        expect(distance(along(toArrow), arrow), where).toBeLessThan(1e-3);
        expect(toArrow, where).toBeLessThanOrEqual(toEdge + 1e-3);
        expect(arrow.distance).toBeCloseTo(
          Math.hypot(to.x - from.x, to.y - from.y, is3D ? to.z - from.z : 0),
        );
        if (toEdge < 0.1) continue;
        const views = [0.2, 0.4, 0.6, 0.8, 0.999].map((part) => frame.viewAt(along(part * toEdge)));
        expect(
          views.every((other) => other.players.includes(from)),
          where,
        ).toBe(true);
        if (!arrow.offScreen) continue;
        expect(frame.viewAt(along(toEdge + 0.001))?.players ?? [], where).not.toContain(from);
        expect(toEdge - toArrow, where).toBeGreaterThanOrEqual(Math.min(20, toEdge / 2, 1) - 1e-3);
        offScreen++;
      }
    }
    expect(offScreen).toBeGreaterThan(500);
  });
});

test('it keeps its margin from the safe area, from insets and from what it is told to avoid', () => {
  const player = { x: 0, y: 0 };
  const insets = [{ follow: player, corner: 'top-right', size: 0.25, margin: 0 }];
  const frame = new SplitScreen({ ...screen, players: [player], insets }).update(0);
  const indicators = new Indicators({ margin: 10, safeArea: { left: 50 } });
  const aim = (x, y) => indicators.aim(frame, player, { x, y });
  expect(aim(-5000, 0)).toMatchObject({ ...near({ x: 60, y: 300, distance: 5000 }), offScreen: true });
  expect(aim(0, 5000)).toMatchObject(near({ x: 400, y: 590, angle: Math.PI / 2 }));
  expect(aim(300, -200)).toMatchObject({ ...near({ x: 610, y: 160 }), offScreen: true });
  expect(aim(100, 50)).toMatchObject({ ...near({ x: 500, y: 350 }), offScreen: false });
  indicators.avoid = [{ x: 300, y: 500, width: 200, height: 90 }];
  expect(aim(0, 5000)).toMatchObject(near({ x: 400, y: 490 }));
});

test('it slides round a slanted view with no jump, as a target circles, in front of the camera and behind', () => {
  const players = [
    { x: 0, y: 0, z: 0 },
    { x: 90, y: 0, z: -60 },
  ];
  const frame = new SplitScreen3D({ ...screen, players }).update(0);
  const indicators = new Indicators();
  const round = Array.from({ length: 3601 }, (_, step) => {
    const angle = (step * Math.PI) / 1800;
    return {
      ...indicators.aim(frame, players[0], { x: 30 * Math.cos(angle), y: 0, z: 30 * Math.sin(angle) }),
    };
  });
  expect(Math.max(...round.slice(1).map((arrow, k) => distance(arrow, round[k])))).toBeLessThan(10);
  expect(round[900]).toMatchObject({ ...near({ angle: Math.PI / 2 }), offScreen: true });
});

test.each([
  ['a wall', 0, 290],
  ['a corner', 390, 290],
])('by %s, it stands aside from its player, in view, and still points true', (_, x, y) => {
  const player = { x, y };
  const bounds = { x: -400, y: -300, ...screen };
  const frame = new SplitScreen({ ...screen, players: [player], bounds }).update(0);
  const start = frame.views[0].worldToScreen(player);
  const indicators = new Indicators();
  const round = Array.from({ length: 721 }, (__, step) => {
    const angle = (step * Math.PI) / 360;
    const arrow = indicators.aim(frame, player, {
      x: x + 5000 * Math.cos(angle),
      y: y + 5000 * Math.sin(angle),
    });
    expect(distance(arrow, start)).toBeGreaterThan(39.99);
    expect(frame.viewAt(arrow)).toBeDefined();
    expect(Math.cos(arrow.angle - angle)).toBeCloseTo(1);
    return { ...arrow };
  });
  // It changes sides once, and not where it points straight down.
  const isNear = (arrow) => distance(arrow, start) < 41;
  const leaps = round.flatMap((arrow, k) =>
    k > 0 && isNear(arrow) && isNear(round[k - 1]) && distance(arrow, round[k - 1]) > 2 ? k / 2 : [],
  );
  expect(leaps.length).toBe(1);
  expect(Math.abs(leaps[0] - 90)).toBeGreaterThan(5);
});

test('it leaves a view that is too small for it, sooner than cover the player', () => {
  const players = [0, 9000].map((x) => ({ x, y: 0 }));
  const options = { ...screen, players, layout: 'picture-in-picture', inset: { size: 0.05 } };
  const frame = new SplitScreen(options).update(0);
  const { x, y } = frame.viewOf(players[1]).worldToScreen(players[1]);
  expect(new Indicators().aim(frame, players[1], players[0])).toMatchObject(near({ x: x - 40, y }));
});

test('a minimap points from its middle, and players are found by positionOf', () => {
  const player = { at: { x: 0, y: 9000 } };
  const insets = [{ follow: { x: 0, y: 0 }, corner: 'top-left', margin: 0 }];
  const frame = new SplitScreen({ ...screen, players: [player], positionOf: ({ at }) => at, insets }).update(
    0,
  );
  const arrow = new Indicators({ margin: 5 }).aim(frame, frame.views[1], player);
  expect(arrow).toMatchObject(near({ x: 100, y: 145, distance: 9000 }));
});

test('a first-person camera points from the middle of its view', () => {
  const player = { x: 0, y: 0, z: 0 };
  const camera = { position: { x: 0, y: 2, z: 0 }, quaternion: { x: 0, y: 0, z: 0, w: 1 }, fov: 60 };
  const split = new SplitScreen3D({ ...screen, players: [player], layout: 'grid', ownCamera: () => camera });
  const arrow = new Indicators().aim(split.update(0), player, { x: -40, y: 2, z: 0 });
  expect(arrow).toMatchObject({ ...near({ x: 24, y: 300 }), offScreen: true });
});

test('there is none from or to a player who has just left', () => {
  const players = [{ at: { x: 0, y: 0 } }, { at: { x: 9000, y: 0 } }];
  const split = new SplitScreen({ ...screen, players, positionOf: ({ at }) => at });
  split.update(0);
  split.removePlayer(players[1]);
  const frame = split.update(0.01);
  expect(frame.viewOf(players[1])).toBeDefined();
  expect(new Indicators().aim(frame, players[0], players[1])).toBeUndefined();
  expect(new Indicators().aim(frame, players[1], players[0])).toBeUndefined();
});

test('there is none without a view or a place, and bad input is named', () => {
  const player = { x: 0, y: 0 };
  const frame = new SplitScreen({ ...screen, players: [player] }).update(0);
  const indicators = new Indicators();
  expect(indicators.aim(frame, { x: 0, y: 0 }, player)).toBeUndefined();
  expect(indicators.aim(frame, player, { x: NaN, y: 0 })).toBeUndefined();
  expect(() => indicators.aim(frame, player, 'exit')).toThrow(/to must be an object with x and y/);
  indicators.avoid = undefined;
  expect(() => indicators.aim(frame, player, player)).toThrow(/avoid must be an array/);
  expect(() => new Indicators({ padding: 3 })).toThrow(/padding/);
});
