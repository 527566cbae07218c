import { SplitScreen3D } from 'couchcam';
import fc from 'fast-check';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import { cullingPlanes } from 'couchcam/adapter';
import { Cameras } from '../../src/adapters/three/cameras.js';

const step = 1 / 60;
const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((part) => min + (part / 1000) * (max - min));

const screens = fc.constantFrom(
  { width: 1920, height: 1080 },
  { width: 800, height: 600 },
  { width: 720, height: 1280 },
);
/** Low chase, top-down, isometric and side-on, and anything between. */
const poses = fc.oneof(
  fc.constantFrom(
    { distance: 6, height: 2 },
    { distance: 0, height: 15 },
    { distance: 10, height: 8 },
    { distance: 12, height: 0 },
  ),
  fc.record({ distance: between(3, 30), height: between(0, 30) }),
);
const rigs = fc
  .tuple(
    poses,
    fc.record({
      yaw: between(-180, 180),
      fov: between(30, 90),
      up: fc.constantFrom('y', 'z'),
      projection: fc.constantFrom('perspective', 'perspective', 'orthographic'),
    }),
  )
  .map(([pose, lens]) => ({ ...pose, ...lens }));
/** A closed curve for one player, as a phase and a rate for each axis. */
const paths = fc.array(fc.record({ phase: between(0, 7), rate: between(0.2, 0.7) }), {
  minLength: 3,
  maxLength: 3,
});
const games = (most, least = 2) =>
  fc.record({ screen: screens, rig: rigs, curves: fc.array(paths, { minLength: least, maxLength: most }) });

const forAll = (arbitrary, numRuns, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 3, numRuns, endOnFailure: true });

function start({ screen, rig, curves }, options = {}) {
  const players = curves.map(() => new THREE.Vector3());
  const split = new SplitScreen3D({ ...screen, rig, players, ...options });
  const cameras = new Cameras();
  const length = Math.hypot(rig.distance, rig.height);
  const cameraOf = (view) => cameras.aim(view.id, split, view, {});
  const toScreen = (point, camera) => {
    const { x, y, z } = point.clone().project(camera);
    return { x: ((x + 1) / 2) * screen.width, y: ((1 - y) / 2) * screen.height, depth: z };
  };
  /** Players roam up to 1.5 rig lengths from the origin, at up to about one a second, and at different heights. */
  const advance = (frameNumber) => {
    for (const [k, curve] of curves.entries()) {
      const [across, along, above] = curve.map(
        ({ phase, rate }) => 1.5 * length * Math.sin(phase + k + rate * frameNumber * step),
      );
      players[k].set(across, 0.15 * above, along);
      if (rig.up === 'z') players[k].set(across, along, 0.15 * above);
    }
    return split.update(step);
  };
  const placeOf = (player) => toScreen(player, cameraOf(split.frame.viewOf(player)));
  return { split, players, length, cameraOf, toScreen, advance, placeOf };
}

function expectEveryoneInView({ split, players, placeOf }) {
  for (const player of players) {
    const view = split.frame.viewOf(player);
    const place = placeOf(player);
    const told = view.worldToScreen(player);
    const isRight =
      view.contains(place) &&
      Math.abs(place.depth) < 1 &&
      Math.hypot(place.x - told.x, place.y - told.y) < 1e-4;
    if (!isRight) expect.fail(`player ${players.indexOf(player)} projects to ${JSON.stringify(place)}`);
  }
}

test('each player projects inside their own view on every frame, where worldToScreen says', () => {
  const layouts = fc.constantFrom('voronoi', 'voronoi', 'grid', 'vertical', 'picture-in-picture');
  forAll(fc.tuple(games(8), layouts, fc.boolean()), 60, ([setting, layout, merge]) => {
    const game = start(setting, { layout, merge });
    for (let frameNumber = 0; frameNumber < 300; frameNumber++) {
      game.advance(frameNumber);
      expectEveryoneInView(game);
    }
  });
});

/** The largest move on screen in one step, of any player, as a part of the screen's diagonal. */
function largestStep(game, advance, steps) {
  let largest = 0;
  let before;
  for (let k = 0; k <= steps; k++) {
    advance(k);
    expectEveryoneInView(game);
    const places = game.players.map(game.placeOf);
    for (const [index, { x, y }] of (before ?? []).entries())
      largest = Math.max(largest, Math.hypot(places[index].x - x, places[index].y - y));
    before = places;
  }
  return largest / Math.hypot(game.split.width, game.split.height);
}

test('nothing jumps: nobody moves a twentieth of the screen in a frame', () => {
  forAll(games(4), 40, (setting) => {
    const game = start(setting);
    expect(largestStep(game, game.advance, 400)).toBeLessThan(0.05);
  });
});

test('a player who runs straight through, and far behind, the others’ camera stays in view and never jumps', () => {
  forAll(fc.tuple(games(3), fc.boolean(), fc.boolean()), 40, ([setting, merge, alongSight]) => {
    const game = start(setting, { merge });
    const { split, players, length } = game;
    const { forward, right } = split.update(0).views[0].camera;
    const direction = new THREE.Vector3().copy(forward);
    const level = direction.clone().setComponent(setting.rig.up === 'y' ? 1 : 2, 0);
    if (!alongSight && level.length() > 0.1) direction.copy(level).normalize();
    players[2]?.copy(right).multiplyScalar(2 * length);
    const advance = (frameNumber) => {
      players[1].copy(direction).multiplyScalar(length * (4 - frameNumber * step));
      split.update(frameNumber === 0 ? 10 : step);
    };
    advance(0);
    expect(largestStep(game, advance, 600)).toBeLessThan(0.05);
  });
});

test('cameras have come together by the frame in which they become one view', () => {
  forAll(games(4), 30, (setting) => {
    const game = start(setting);
    const { split, players, length, cameraOf, toScreen } = game;
    game.advance(0);
    const spread = players.map((player) =>
      player.clone().add({ x: 3 * length * players.indexOf(player), y: 0, z: 0 }),
    );
    const landmark = new THREE.Vector3(0.1 * length, 0, 0);
    let parting;
    for (let frameNumber = 0; frameNumber < 600; frameNumber++) {
      for (const [k, player] of players.entries())
        player.copy(spread[k]).multiplyScalar(Math.max(0.005, 0.98 ** frameNumber));
      const { views } = split.update(step);
      if (views.length === 1) continue;
      const [first, ...others] = views.map((view) => toScreen(landmark, cameraOf(view)));
      parting = Math.max(...others.map(({ x, y }) => Math.hypot(x - first.x, y - first.y)));
    }
    expect(split.frame.views).toHaveLength(1);
    expect(parting).toBeLessThan(0.005 * split.height);
  });
});

test('two players’ divider crosses the centre, square to their direction as a camera aimed between them sees it', () => {
  forAll(fc.tuple(games(2), fc.nat(1000)), 200, ([setting, frameNumber]) => {
    const { players, length, cameraOf, toScreen, advance } = start(setting, { merge: false });
    const { views, dividers, width, height } = advance(frameNumber);
    const middle = players[0].clone().lerp(players[1], 0.5);

    const camera = new THREE.PerspectiveCamera(setting.rig.fov, width / height);
    camera.quaternion.copy(cameraOf(views[0]).quaternion);
    camera.position.copy(middle).addScaledVector(camera.getWorldDirection(new THREE.Vector3()), -10 * length);
    camera.updateMatrixWorld();
    const [a, b] = players.map((player) => toScreen(player, camera));
    const direction = new THREE.Vector2(b.x - a.x, b.y - a.y);
    // Along one line of sight they have no direction.
    fc.pre(direction.length() > 0.02 * height);
    direction.normalize();
    for (const { x, y } of [dividers[0].from, dividers[0].to]) {
      expect(Math.abs(direction.dot({ x: x - width / 2, y: y - height / 2 }))).toBeLessThan(0.5);
    }
  });
});

const points = fc.array(fc.record({ x: between(0.001, 0.999), y: between(0.001, 0.999) }), {
  minLength: 30,
  maxLength: 30,
});

test('a ray from a screen point is a Raycaster’s through that view’s camera', () => {
  forAll(fc.tuple(games(6), points), 50, ([setting, places]) => {
    const game = start(setting);
    const frame = game.advance(0);
    const raycaster = new THREE.Raycaster();
    for (const { x, y } of places) {
      const point = { x: x * frame.width, y: y * frame.height };
      const view = frame.viewAt(point);
      raycaster.setFromCamera(new THREE.Vector2(2 * x - 1, 1 - 2 * y), game.cameraOf(view));
      const { origin, direction } = view.screenToRay(point);
      expect(
        raycaster.ray.origin.distanceTo(origin) + raycaster.ray.direction.distanceTo(direction),
      ).toBeLessThan(1e-6);
    }
  });
});

test('culling planes keep all that a view shows, and for a convex view nothing else', () => {
  forAll(fc.tuple(games(8), points, between(-0.9, 0.999)), 60, ([setting, places, depth]) => {
    const game = start(setting);
    const frame = game.advance(0);
    for (const view of frame.views) {
      const planes = [];
      cullingPlanes(frame, view, 0.01, (normal, constant) =>
        planes.push(new THREE.Plane(new THREE.Vector3().copy(normal), constant)),
      );
      for (const { normal } of planes) expect(normal.length()).toBeCloseTo(1, 9);
      for (const { x, y } of places) {
        const point = new THREE.Vector3(2 * x - 1, 1 - 2 * y, depth).unproject(game.cameraOf(view));
        const isKept = planes.every((plane) => plane.distanceToPoint(point) >= 0);
        const isShown = view.contains({ x: x * frame.width, y: y * frame.height });
        if (isShown || view.polygons.length === 1) expect(isKept).toBe(isShown);
      }
    }
  });
});
