import { SplitScreen, SplitScreen3D } from 'couchcam';
import { centredSpread, effectBox, viewFocus } from 'couchcam/adapter';
import { describe, expect, test } from 'vitest';

const screen = { width: 960, height: 540 };
const gap = (a, b) => Math.max(...Object.keys(a).map((key) => Math.abs(a[key] - b[key])));

/** Walks players together and apart again, and returns the most by which a player's `measure` changes in a frame. */
function largestStep(Split, options, count, measure) {
  const reach = Split === SplitScreen ? 900 : 14;
  const players = Array.from({ length: count }, () => ({ x: 0, y: 0, z: 0 }));
  const split = new Split({ ...screen, players, ...options });
  const counts = new Set();
  let [last, largest] = [undefined, 0];
  for (let step = 0; step <= 720; step++) {
    const distance = reach * Math.max(0.03, Math.abs(step - 360) / 300 - 0.2);
    for (const [k, player] of players.entries()) {
      const angle = 0.4 + (2 * Math.PI * k) / count;
      player.x = distance * (1 + k / 5) * Math.cos(angle);
      player[Split === SplitScreen ? 'y' : 'z'] = distance * Math.sin(angle);
    }
    const frame = split.update(1 / 60);
    counts.add(frame.views.length);
    const now = players.map((player) => measure(frame, frame.viewOf(player)));
    if (last) largest = Math.max(largest, ...now.map((each, k) => gap(each, last[k])));
    last = now;
  }
  expect([...counts]).toEqual(expect.arrayContaining([1, count]));
  return largest;
}

describe('the box for a centred effect', () => {
  test('is a rectangular view’s own, whatever minimap lies over it, and however close the players of a fixed split', () => {
    const players = [0, 1, 2, 3].map((k) => ({ x: 480 * (k % 2), y: 270 * (k >> 1) }));
    const frame = new SplitScreen({
      ...screen,
      players,
      layout: 'grid',
      insets: [{ follow: players[0], cornerRadius: 0 }],
    }).update(0);
    expect(frame.views).toHaveLength(5);
    for (const view of frame.views) expect(gap(effectBox(frame, view), view.box)).toBeLessThan(1e-6);
  });

  test('is a picture in a picture’s own, even where the players stand together', () => {
    const players = [0, 1].map((x) => ({ x, y: 0, z: 0 }));
    for (const Split of [SplitScreen, SplitScreen3D]) {
      const frame = new Split({
        ...screen,
        players,
        layout: 'picture-in-picture',
        inset: { cornerRadius: 0 },
      }).update(0);
      expect(gap(effectBox(frame, frame.views[1]), frame.views[1].box)).toBeLessThan(1e-6);
    }
  });

  test('is centred on the player of a slanted view', () => {
    const players = [
      { x: 0, y: 0 },
      { x: 3000, y: 2000 },
      { x: -1000, y: 4000 },
    ];
    const frame = new SplitScreen({ ...screen, players }).update(0);
    for (const view of frame.views) {
      const { x, y, width, height } = effectBox(frame, view);
      expect(gap({ x: x + width / 2, y: y + height / 2 }, view.worldToScreen(view.players[0]))).toBeLessThan(
        10,
      );
    }
  });

  test.for([
    ['2D', 'voronoi', 2],
    ['2D', 'voronoi', 4],
    ['3D', 'voronoi', 3],
    ['2D', 'vertical', 2],
    ['3D', 'grid', 4],
  ])('flows through merges and splits in %s, with the %s layout and %d players', ([kind, layout, count]) => {
    const Split = kind === '2D' ? SplitScreen : SplitScreen3D;
    // A view's own box leaps by a third of the screen or more. One that peels off the party has far to go, in a few frames.
    const limit = screen.width / (layout === 'voronoi' ? 12 : 8);
    expect(largestStep(Split, { layout, merge: true }, count, effectBox)).toBeLessThan(limit);
  });
});

describe('a view’s focus', () => {
  const rigs = {
    low: { distance: 6, height: 2 },
    'top-down': { distance: 0, height: 14 },
    isometric: { distance: 10, height: 8, yaw: 45, projection: 'orthographic' },
    'side-on': { distance: 12, height: 0 },
  };

  test.for(Object.keys(rigs))('holds the nearby ground that a %s view shows, and not much more', (name) => {
    const rig = rigs[name];
    const players = [
      { x: 500, y: 0, z: 0 },
      { x: 560, y: 0, z: 45 },
    ];
    const frame = new SplitScreen3D({ ...screen, players, rig }).update(0);
    const length = Math.hypot(rig.distance, rig.height);
    const between = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
    for (const view of frame.views) {
      const focus = viewFocus(frame, view);
      const corners = view.polygons.flat().map((corner) => view.screenToWorld(corner));
      const near = [view.players[0], ...corners].filter(
        (point) => between(point, view.camera.position) < 4 * length,
      );
      expect(near.length).toBeGreaterThan(1);
      for (const point of near) expect(between(point, focus)).toBeLessThan(focus.radius);
      expect(focus.radius).toBeLessThan((name === 'low' ? 7 : 2) * length);
    }
  });

  test('holds the ground ahead of a first-person camera that looks down, and ends at a stated distance', () => {
    const player = { x: 0, y: 1.7, z: 0 };
    const quaternion = { x: Math.sin(-0.4), y: 0, z: 0, w: Math.cos(-0.4) };
    const ownCamera = () => ({ position: player, quaternion });
    const frame = new SplitScreen3D({ ...screen, players: [player], layout: 'grid', ownCamera }).update(0);
    const { x, y, z, radius } = viewFocus(frame, frame.views[0]);
    expect(Math.hypot(x, y, z + 6)).toBeLessThan(radius);
    expect(viewFocus(frame, frame.views[0], 2).radius).toBeLessThan(radius / 3);
  });

  test.for(['voronoi', 'grid'])(
    'moves no faster than the players through merges in the %s layout',
    (layout) => {
      expect(largestStep(SplitScreen3D, { layout, merge: true }, 4, viewFocus)).toBeLessThan(0.5);
    },
  );
});

test('a centred spread holds its view, has few sizes as dividers turn, and is 1 for the whole screen', () => {
  const players = [0, 1].map(() => ({ x: 0, y: 0, z: 0 }));
  const split = new SplitScreen3D({ ...screen, players, maxTurnRate: Infinity });
  const whole = split.update(0);
  expect(centredSpread(whole, whole.views[0])).toBe(1);
  const spreads = new Set();
  for (let angle = 0; angle < 6.3; angle += 0.05) {
    Object.assign(players[1], { x: 90 * Math.cos(angle), z: 90 * Math.sin(angle) });
    const frame = split.update(0.25);
    for (const view of frame.views) {
      const spread = centredSpread(frame, view);
      const { shift } = view.camera;
      for (const { x, y } of view.polygons.flat())
        expect(Math.hypot(x - 480 - shift.x, y - 270 - shift.y)).toBeLessThan(
          1.02 * spread * Math.hypot(480, 270),
        );
      spreads.add(spread);
    }
  }
  expect(spreads.size).toBeGreaterThan(1);
  expect(spreads.size).toBeLessThan(5);
});
