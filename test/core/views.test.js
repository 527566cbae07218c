import { SplitScreen } from 'couchcam';
import { describe, expect, test } from 'vitest';
import { standOf } from './support/invariants.js';
import { about, farApart, SCREEN, start } from './support/setup.js';

describe.each([
  {},
  { zoom: 2.5 },
  { yUp: true, worldHeight: 30 },
  { rotation: 30 },
  { rotation: -100, yUp: true },
])('with %o', (options) => {
  test('conversions, the camera and the world bounds agree', () => {
    for (const view of start(farApart(5), options).frame.views) {
      const { camera, worldBounds: bounds } = view;
      expect(view.worldToScreen(camera)).toEqual(about(expect, { x: 960, y: 540 }));
      const corners = view.polygons.flat().map((corner) => view.screenToWorld(corner));
      expect(corners.map((corner) => view.worldToScreen(corner))).toEqual(
        about(expect, view.polygons.flat()),
      );
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      const [x, y] = [Math.min(...xs), Math.min(...ys)];
      expect(bounds).toEqual(
        about(expect, { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }),
      );
    }
  });
});

test('with y up, the higher player is at the top', () => {
  const { players, frame } = start(
    [
      [0, 0],
      [0, 100],
    ],
    { yUp: true, worldHeight: 20 },
  );
  expect(players.map((player) => standOf(frame, player).y)).toEqual(about(expect, [810, 270]));
  expect(frame.views[0].worldToScreen({ x: 1, y: 1 })).toEqual(about(expect, { x: 1014, y: 756 }));
});

test('conversions write to `out`, which may be the input', () => {
  const [view] = start([[0, 0]], { rotation: 90 }).frame.views;
  const point = { x: 0, y: 10 };
  expect(view.worldToScreen(point, point)).toBe(point);
  expect(point).toEqual(about(expect, { x: 970, y: 540 }));
  expect(view.screenToWorld(point, point)).toEqual(about(expect, { x: 0, y: 10 }));
});

test("viewAt finds a view on seams and at the screen's corners, and none beyond", () => {
  const { frame } = start(farApart(7));
  const points = [...frame.dividers.map(({ from }) => from), { x: 0, y: 0 }, { x: 1920, y: 1080 }];
  for (const point of points) expect(frame.viewAt(point)).toBeDefined();
  expect(
    [
      { x: -1, y: 5 },
      { x: NaN, y: 5 },
    ].map((point) => frame.viewAt(point)),
  ).toEqual([undefined, undefined]);
});

test('players are never written, and may keep their position elsewhere', () => {
  const player = Object.freeze({ body: Object.freeze({ x: 3, y: 4 }) });
  const frame = new SplitScreen({
    ...SCREEN,
    players: Object.freeze([player]),
    positionOf: ({ body }) => body,
  }).update(0);
  expect(frame.views[0].camera).toMatchObject({ x: 3, y: 4 });
  expect(frame.positionOf(player)).toEqual({ x: 3, y: 4, z: 0 });
});

test('parallax layers are right in each view', () => {
  for (const view of start(farApart(3), { zoom: 2 }).frame.views) {
    expect(view.worldToScreen(view.parallax(0))).toEqual(about(expect, { x: 960, y: 540 }));
    expect(view.parallax({ x: 1, y: 0.25 })).toEqual(about(expect, { x: 0, y: 0.75 * view.camera.y }));
  }
});

test("dividers thicken with distance, and take the players' colours", () => {
  const divider = { width: 4, farWidth: 16, colorOf: ({ x }) => (x === 0 ? 'red' : 'blue') };
  const lines = (x) =>
    start(
      [
        [0, 0],
        [x, 0],
      ],
      { divider },
    ).frame.lines.map(({ from, width, color }) => [Math.round(from.x), width, color]);
  expect(lines(1900)).toEqual([
    [959, 2, 'red'],
    [961, 2, 'blue'],
  ]);
  expect(lines(9000)).toEqual([
    [956, 8, 'red'],
    [964, 8, 'blue'],
  ]);
});
