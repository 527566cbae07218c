import { sees, SplitScreen, SplitScreen3D } from 'couchcam';
import { Box3, Sphere, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { anyGame } from './support/games.js';
import { seeded } from '../core/support/paths.js';

const AXES = ['x', 'y', 'z'];
const each = (make) => Object.fromEntries(AXES.map((axis) => [axis, make(axis)]));
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** The distance from a box to the line of sight through a screen point. */
function missBy(view, point, { min, max }) {
  const distanceTo = (at) =>
    Math.hypot(...AXES.map((axis) => (at[axis] ?? 0) - clamp(at[axis] ?? 0, min[axis], max[axis])));
  if (!view.screenToRay) return distanceTo(view.screenToWorld(point));
  const { origin, direction } = view.screenToRay(point);
  const start = view.camera.projection === 'perspective' ? 0 : -300;
  return least((along) => distanceTo(each((axis) => origin[axis] + along * direction[axis])), start, 300, 20);
}

/** The least value of a function that falls and then rises. */
function least(valueAt, from, to, rounds) {
  for (let round = 0; round < rounds; round++) {
    const [a, b] = [0.51 * from + 0.49 * to, 0.49 * from + 0.51 * to];
    if (valueAt(a) < valueAt(b)) to = b;
    else from = a;
  }
  return valueAt((from + to) / 2);
}

/** The gap between a box and all that a view shows, by searching along the view's edges. */
function gapTo(view, box) {
  const center = each((axis) => (box.min[axis] + box.max[axis]) / 2);
  const onScreen = view.worldToScreen(center);
  if (view.contains(onScreen) && missBy(view, onScreen, box) < 0.01) return 0;
  const gaps = view.polygons.flatMap((polygon) =>
    polygon.map((from, k) => {
      const to = polygon[(k + 1) % polygon.length];
      const at = (part) => ({ x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) });
      const coarse = Array.from({ length: 9 }, (_, step) => missBy(view, at(step / 8), box));
      const best = coarse.indexOf(Math.min(...coarse));
      const [start, end] = [Math.max(0, best - 1) / 8, Math.min(8, best + 1) / 8];
      return Math.min(
        coarse[best],
        least((part) => missBy(view, at(part), box), start, end, 10),
      );
    }),
  );
  return Math.min(...gaps);
}

describe.each([false, true])('in random games, 3D: %s', (is3D) => {
  test('points, balls and boxes show just when a line of sight meets them', () => {
    const counts = { true: 0, false: 0 };
    const unit = is3D ? 1 : 100;
    for (let seed = 0; seed < 25; seed++) {
      const [game, random] = [anyGame(seed, is3D), seeded(seed)];
      for (let step = 0; step < (is3D ? 16 : 80); step++) {
        const frame = game.step(0.2);
        const view = frame.views[Math.floor(random() * frame.views.length)];
        const corners = view.polygons.flat();
        if (corners.length === 0 || corners.length > 16) continue;
        // Near a corner of the view, or the eye, where a test of planes alone goes wrong.
        const ray = view.screenToRay?.(corners[step % corners.length]);
        const depth = 10 * random();
        const near = ray
          ? each((axis) => ray.origin[axis] + depth * ray.direction[axis])
          : view.screenToWorld(corners[step % corners.length]);
        const min = each((axis) => (axis in near ? near[axis] + unit * (5 * random() - 3) : 0));
        const max = each((axis) => (axis in near ? min[axis] + 3 * unit * random() : 0));
        const radius = 2 * unit * random();
        const box = is3D ? { min, max } : { x: min.x, y: min.y, width: max.x - min.x, height: max.y - min.y };
        const [toPoint, toBox] = [gapTo(view, { min, max: min }), gapTo(view, { min, max })];
        for (const [shape, gap] of [
          [min, toPoint || -unit],
          [{ ...min, radius }, toPoint - radius],
          [box, toBox || -unit],
        ]) {
          if (Math.abs(gap) < 0.02 * unit) continue;
          expect(sees(view, shape), `seed ${seed}, step ${step}, ${Object.keys(shape)}`).toBe(gap < 0);
          expect(sees(frame, shape)).toBe(frame.views.some((other) => sees(other, shape)));
          counts[gap < 0]++;
        }
      }
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThan(150);
  });
});

test("a view's world bounds cover all that it sees", () => {
  let seen = 0;
  for (let seed = 0; seed < 20; seed++) {
    const [game, random] = [anyGame(seed, false), seeded(seed)];
    for (let step = 0; step < 100; step++) {
      for (const view of game.step(0.1).views) {
        const { x, y, width, height } = view.worldBounds;
        const [across, down] = [1.4 * random() - 0.2, 1.4 * random() - 0.2];
        if (!sees(view, { x: x + across * width, y: y + down * height })) continue;
        expect(Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5))).toBeLessThanOrEqual(0.5);
        seen++;
      }
    }
  }
  expect(seen).toBeGreaterThan(1000);
});

describe('shapes', () => {
  const flat = new SplitScreen({ width: 200, height: 100, zoom: 2, yUp: true, players: [{ x: 0, y: 0 }] });
  const deep = new SplitScreen3D({ width: 200, height: 100, players: [{ x: 0, y: 0, z: 0 }] });
  const [frame, frame3D] = [flat.update(0), deep.update(0)];

  test('a margin grows any shape by world units', () => {
    for (const shape of [
      { x: 60, y: 0 },
      { x: 65, y: 0, radius: 5 },
      { x: 60, y: 0, width: 5, height: 5 },
      { x: 65, y: 0, width: -5, height: 5 },
    ]) {
      expect([sees(frame, shape, 9.9), sees(frame, shape, 10.1)]).toEqual([false, true]);
    }
  });

  test("three.js's shapes fit, and its empty ones never show", () => {
    const behind = new Vector3(0, 4, 12);
    expect(sees(frame3D, { position: new Vector3() })).toBe(true);
    expect([6, 7].map((radius) => sees(frame3D, new Sphere(behind, radius)))).toEqual([false, true]);
    expect(sees(frame3D, new Box3().expandByPoint(behind).expandByScalar(1))).toBe(false);
    expect(sees(frame3D, new Box3().expandByPoint(behind).expandByScalar(100))).toBe(true);
    expect([sees(frame3D, new Box3()), sees(frame3D, new Sphere())]).toEqual([false, false]);
  });

  test('nothing shows at NaN, on an empty screen, or before the first update', () => {
    const point = { x: 0, y: 0 };
    const empty = new SplitScreen({ width: 0, height: 0, players: [point] });
    expect(sees(frame, { x: NaN, y: 0 })).toBe(false);
    expect(sees(empty.frame, point)).toBe(false);
    expect(sees(empty.update(0), point, 10)).toBe(false);
  });

  test('bad input is named', () => {
    expect(() => sees(flat, { x: 0, y: 0 })).toThrow(/a view or a frame/);
    expect(() => sees(frame3D, { x: 0, y: 0 })).toThrow(/shape must be an object with x, y and z/);
    expect(() => sees(frame, { x: 0, y: 0 }, -1)).toThrow(/margin/);
  });
});
