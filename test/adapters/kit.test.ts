import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  CullingRegion,
  deviceBox,
  effectReach,
  FrameClock,
  isAtLeast,
  PlayerVisibility,
  positive,
  requireEngine,
  separateOptions,
  traceView,
  visitBoundingEdges,
  withOwnCameras,
} from 'couchcam/adapter';
import { SplitScreen } from 'couchcam';

afterEach(() => vi.useRealTimers());

const screen = { width: 321, height: 181 };
const frameOf = (players, options = {}) => new SplitScreen({ ...screen, players, ...options }).update(0);
const coordinate = fc.integer({ min: -900, max: 900 });
const parties = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 7 });
const targets = fc
  .constantFrom(0.5, 1, 1.25, 2)
  .map((ratio) => ({ width: Math.round(ratio * screen.width), height: Math.round(ratio * screen.height) }));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('the clock times frames, yields to a given step, and treats a long gap as a pause', () => {
  vi.useFakeTimers();
  const clock = new FrameClock();
  const after = (milliseconds, step?) => {
    vi.advanceTimersByTime(milliseconds);
    return clock.tick(step);
  };
  expect([after(500), after(20), after(20, 3), after(10), after(9000)]).toEqual([0, 0.02, 3, 0.01, 0.25]);
});

describe('device boxes', () => {
  test('those of rectangular neighbours meet, and that of a slanted view holds it', () => {
    const length = fc.integer({ min: 1, max: 600 }).map((tenths) => tenths / 10);
    const property = fc.property(length, length, targets, (x, width, target) => {
      const boxAt = (start, rectangular) =>
        deviceBox(screen, { box: { x: start, y: start, width, height: width }, rectangular }, target);
      const [first, second, cover] = [boxAt(x, true), boxAt(x + width, true), boxAt(x, false)];
      const [scaleX, scaleY] = [target.width / screen.width, target.height / screen.height];
      expect([first.x + first.width, first.y + first.height]).toEqual([second.x, second.y]);
      expect(cover.x).toBeLessThanOrEqual(x * scaleX + 1e-6);
      expect(cover.y + cover.height).toBeGreaterThanOrEqual((x + width) * scaleY - 1e-6);
      expect(cover.width).toBeLessThan(width * scaleX + 2);
    });
    fc.assert(property);
  });

  test('a reach grows one, as far as the edges of the target', () => {
    const view = { box: { x: 2, y: 20, width: 30, height: 10 }, rectangular: true };
    const boxWith = (reach) =>
      deviceBox({ width: 100, height: 50 }, view, { width: 200, height: 100 }, reach);
    expect(boxWith(5)).toEqual({ x: 0, y: 30, width: 74, height: 40 });
    expect(boxWith(Infinity)).toEqual({ x: 0, y: 0, width: 200, height: 100 });
  });
});

test("views' triangles cover the target once, or when opaque a little more, inside their boxes", () => {
  const property = fc.property(parties, targets, (players, target) => {
    const frame = frameOf(players);
    const areaOf = (view, isOpaque) => {
      const box = deviceBox(frame, view, target);
      const corners = [];
      traceView(frame, view, target, (x, y) => corners.push({ x, y }), isOpaque);
      const beyond = ({ x, y }) =>
        Math.max(box.x - x, x - box.x - box.width, box.y - y, y - box.y - box.height);
      expect(Math.max(...corners.map(beyond))).toBeLessThan(1e-6);
      let area = 0;
      for (let at = 0; at < corners.length; at += 3) {
        const [a, b, c] = corners.slice(at, at + 3);
        area += Math.abs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
      }
      return area;
    };
    const share = (isOpaque) =>
      sum(frame.views.map((view) => areaOf(view, isOpaque))) / target.width / target.height;
    // A rectangular view is snapped to whole pixels, and its slanted neighbour is not.
    expect(Math.abs(share(false) - 1)).toBeLessThan(
      frame.views.some((view) => view.rectangular) ? 0.02 : 1e-6,
    );
    if (frame.views.some((view) => !view.rectangular)) expect(share(true)).toBeGreaterThan(share(false));
    expect(share(true)).toBeLessThan(1.15);
  });
  fc.assert(property);
});

describe('culling in 2D', () => {
  test('bounding edges and regions keep all that a view shows', () => {
    const property = fc.property(parties, fc.integer({ min: 0, max: 6 }), (players, rotation) => {
      const frame = frameOf(players, { rotation, zoom: 1.5 });
      for (const view of frame.views) {
        const corners = view.polygons.flat();
        visitBoundingEdges(view, (edge) =>
          expect(Math.max(...corners.map(({ x, y }) => x * edge.x + y * edge.y))).toBeCloseTo(edge.offset, 1),
        );
        const region = new CullingRegion(frame, view, 0.1);
        for (const { x, y } of corners.map((corner) => view.screenToWorld(corner)))
          expect(region.touches(x, y, 0, 0)).toBe(true);
      }
    });
    fc.assert(property);
  });

  test('a region ends at a slanted divider, or at its margin and reach beyond', () => {
    const players = [
      { x: 0, y: 0 },
      { x: 5000, y: 5000 },
    ];
    const frame = frameOf(players, { zoom: 2 });
    const view = frame.viewOf(players[0]);
    const touchesAt = (distance, margin, reach?) => {
      const step = distance / Math.SQRT2;
      const { x, y } = view.screenToWorld({ x: screen.width / 2 + step, y: screen.height / 2 + step });
      return new CullingRegion(frame, view, margin, reach).touches(x, y, 0, 0);
    };
    expect([touchesAt(-2, 0), touchesAt(2, 0)]).toEqual([true, false]);
    expect([touchesAt(28, 10, 20), touchesAt(32, 10, 20)]).toEqual([true, false]);
    expect([touchesAt(120, 0, Infinity), touchesAt(135, 0, Infinity)]).toEqual([true, false]);
  });
});

test('reaches add up along each axis, and unknown effects count once', () => {
  const frame = { width: 800, height: 400 };
  const half = { width: 400, height: 200 };
  const [across, down, unknown] = [
    { ...half, x: 9, y: 0 },
    { ...half, x: 0, y: 9 },
    { ...frame, x: NaN, y: NaN },
  ];
  expect(effectReach(frame, [])).toBe(0);
  expect(effectReach(frame, [across, down])).toBe(22);
  expect(effectReach(frame, [across, across], 5)).toBe(40);
  expect(effectReach(frame, [across, unknown])).toBe(Infinity);
  expect(effectReach(frame, [across, unknown, unknown], 5)).toBe(26);
});

describe('options', () => {
  const checks = { far: positive };

  test('an adapter checks its own and passes on the rest', () => {
    const { own, core } = separateOptions({ far: 9, zoom: 2 }, checks);
    expect([own, Object.entries(core)]).toEqual([{ far: 9 }, [['zoom', 2]]]);
    expect(() => separateOptions({ far: -1 }, checks)).toThrow(/far must be .* got -1/);
    expect(() => separateOptions({}, checks, 'far')).toThrow(/far must be/);
    expect(() => separateOptions(null, checks)).toThrow(/options must be an object/);
  });

  test("the core's error for a misspelt one offers the adapter's too", () => {
    const { core } = separateOptions({ fra: 9 }, checks);
    expect(() => new SplitScreen(core, screen)).toThrow(/no option 'fra'; the choices are far, /);
  });

  test('`cameraOf` becomes `ownCamera`, and can be taken away again', () => {
    const translate = (own) => withOwnCameras({ own, core: {} }, (camera) => `pose of ${camera}`);
    expect(translate({ cameraOf: (player) => `${player}'s` }).ownCamera('Ann')).toBe("pose of Ann's");
    expect(translate({ cameraOf: undefined })).toStrictEqual({ ownCamera: undefined });
    expect(translate({})).toStrictEqual({});
  });
});

test('an engine is refused for its version, or for the internals that it lacks', () => {
  const engine = { state: { unit: 0 }, target: null };
  const requirement = { adapter: 'mine', needs: 'Engine 2.10', found: '2.9.1', isServed: true };
  const requiring = (paths) => () =>
    requireEngine({ ...requirement, internals: { Engine: [engine, ...paths] } });
  expect(requiring(['state.unit', 'target'])).not.toThrow();
  expect(requiring(['state.bind', 'target.size'])).toThrow('lacks Engine.state.bind and Engine.target.size');
  expect(() => requireEngine({ ...requirement, isServed: false })).toThrow(
    'mine needs Engine 2.10, but this is version 2.9.1',
  );
  expect(['2.9.1', '2.10.0-beta', '3'].map((version) => isAtLeast(version, 2, 10))).toEqual([
    false,
    true,
    true,
  ]);
});

test('an object is hidden from views that follow none of its viewers, until it is destroyed', () => {
  const visibility = new PlayerVisibility((thing) => thing.isDestroyed);
  const key = { isDestroyed: false };
  visibility.set(key, ['Ann']);
  expect(visibility.hiddenFrom({ players: ['Ben', 'Ann'] })).toEqual([]);
  expect(visibility.hiddenFrom({ players: ['Ben'] })).toEqual([key]);
  key.isDestroyed = true;
  expect([visibility.hiddenFrom({ players: ['Ben'] }), visibility.has(key)]).toEqual([[], false]);
});
