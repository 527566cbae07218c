import { SplitScreen3D } from 'couchcam';
import { expect, test } from 'vitest';
import { faultIn, standOf } from './support/invariants.js';
import { about, play, SCREEN } from './support/setup.js';

const point = (x, y, z) => ({ x, y, z });

function start(positions, options = {}) {
  const players = positions.map((position) => point(...position));
  const split = new SplitScreen3D({ ...SCREEN, players, ...options });
  return { split, players, frame: split.update(0) };
}

test.each([
  [{}, [0, 2, 6]],
  [{ distance: 0, height: 10 }, [0, 10, 0]],
  [{ distance: 9, height: 0 }, [0, 0, 9]],
  [{ yaw: 90 }, [6, 2, 0]],
  [{ up: 'z' }, [0, -6, 2]],
])('the rig %o puts each camera at %o from its player', (rig, [x, y, z]) => {
  const { frame } = start(
    [
      [1, 2, 3],
      [90, 40, -70],
      [-60, -30, 50],
    ],
    { rig },
  );
  for (const {
    camera,
    players: [player],
  } of frame.views) {
    expect(camera.position).toEqual(about(expect, point(player.x + x, player.y + y, player.z + z)));
  }
});

test('a player may have a position, and a merged party has no lens shift', () => {
  const players = [{ position: point(0, 0, 0) }, { position: point(1, 0, 1) }];
  const { views } = new SplitScreen3D({ ...SCREEN, players }).update(0);
  expect(views.map(({ camera }) => [camera.position, camera.shift])).toEqual(
    about(expect, [[point(0.5, 2, 6.5), { x: 0, y: 0 }]]),
  );
});

test.each(['perspective', 'orthographic'])('a %s ray leads back to the point on the ground', (projection) => {
  const { frame } = start(
    [
      [0, 1, 0],
      [50, 1, 9],
      [-20, 1, 60],
    ],
    { rig: { yaw: 20, projection } },
  );
  for (const view of frame.views) {
    const spot = point(view.players[0].x + 1, 1, view.players[0].z - 2);
    expect(view.screenToWorld(view.worldToScreen(spot))).toEqual(about(expect, spot));
    const { origin, direction } = view.screenToRay({ x: 300, y: 20 });
    expect(Math.hypot(direction.x, direction.y, direction.z)).toBeCloseTo(1);
    const far = point(origin.x + 9 * direction.x, origin.y + 9 * direction.y, origin.z + 9 * direction.z);
    expect(view.worldToScreen(far)).toEqual(about(expect, { x: 300, y: 20 }));
    expect(Object.values(view.screenToWorld({ x: 0, y: -5000 })).every(Number.isFinite)).toBe(true);
  }
});

test('players exactly along one line of sight get a view each', () => {
  const { players, frame } = start([0, 1, 2, 3].map((k) => [0, 10 * k, 30 * k]));
  expect(frame.views).toHaveLength(4);
  expect(faultIn(frame, players)).toBeUndefined();
});

test('a camera dollies out to keep a pair together', () => {
  const { frame } = start(
    [
      [-5, 0, 0],
      [5, 0, 0],
    ],
    { maxZoomOut: 3 },
  );
  expect(frame.views).toHaveLength(1);
  const { y, z } = frame.views[0].camera.position;
  expect([z > 9, z / y]).toEqual([true, expect.closeTo(3)]);
});

test('no camera aims outside its bounds, even when its player is far outside them', () => {
  const { split, players, frame } = start([[12, 0, 0]], { bounds: { min: {}, max: { x: 10 } } });
  expect(frame.views[0].camera.position.x).toBeCloseTo(10);
  play(split, 3, {
    move: (time) => (players[0].x = 12 + 9 * time),
    each: (frame) => expect(frame.views[0].camera.position.x).toBeCloseTo(10),
  });
});

test("a player's own camera never merges, and a wide, short view is not stretched", () => {
  const ownCamera = (player) => ({
    position: { ...player, z: 5 },
    quaternion: { x: 0, y: 0, z: 0, w: 1 },
    fov: 60,
  });
  const across = (layout) => {
    const { frame, players } = start(
      [
        [0, 0, 0],
        [0.1, 0, 0],
      ],
      { layout, merge: true, ownCamera },
    );
    const [{ camera, box }] = frame.views;
    expect(standOf(frame, players[0])).toEqual(about(expect, { x: box.width / 2, y: box.height / 2 }));
    return [box.width, box.height].map((size) =>
      Math.round((360 / Math.PI) * Math.atan(size / 2 / camera.scale)),
    );
  };
  expect([across('vertical'), across('horizontal')]).toEqual([
    [54, 60],
    [104, 40],
  ]);
});

test('an inset can be a rear view', () => {
  const follow = point(0, 0, 0);
  const { views } = new SplitScreen3D({
    ...SCREEN,
    players: [follow],
    insets: [{ follow, rig: { yaw: 180 } }],
  }).update(0);
  expect(views.map(({ camera }) => camera.position.z)).toEqual(about(expect, [6, -6]));
  expect(views[1].camera.scale / views[0].camera.scale).toBeCloseTo(0.25);
});

test('a wide, short view keeps a player whom their own camera shows low on the screen', () => {
  const tilt = (degrees) => ({
    x: Math.sin((degrees * Math.PI) / 360),
    y: 0,
    z: 0,
    w: Math.cos((degrees * Math.PI) / 360),
  });
  const viewThrough = (camera) => {
    const players = [0, 1, 2].map(() => ({ x: 0, y: 0, z: 0 }));
    const options = { width: 1280, height: 720, players, layout: 'horizontal', ownCamera: () => camera };
    return new SplitScreen3D(options).update(0).views[0];
  };
  const chase = viewThrough({ position: { x: 0, y: 2, z: 6 }, quaternion: tilt(-5), fov: 50 });
  expect(chase.worldToScreen({ x: 0, y: 0, z: 0 }).y).toBeCloseTo(0.9 * 240);
  // In first person, a look at their feet changes nothing.
  const [ahead, down] = [0, -70].map((degrees) =>
    viewThrough({ position: { x: 0, y: 2, z: 0 }, quaternion: tilt(degrees) }),
  );
  expect(down.camera.scale).toBe(ahead.camera.scale);
  expect(() => viewThrough({ position: { x: 0, y: 2, z: 0 } })).toThrow(
    /ownCamera's result must be .* quaternion/,
  );
});
