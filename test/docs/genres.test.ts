import { sees, SplitScreen, SplitScreen3D } from 'couchcam';
import { expect, test } from 'vitest';
import { play } from '../core/support/setup.js';
import { runSnippets } from './run.js';

async function setUp(page, heading, players, Split = SplitScreen) {
  const split = new Split({ width: 1280, height: 720, players });
  const functions = await runSnippets(page, [heading], { split, topSpeed: 30 });
  split.update(0);
  const viewOf = (player) => split.frame.viewOf(player);
  return { split, viewOf, ...functions };
}

test('top-down: a shared view zooms out by up to a quarter, and then splits', async () => {
  const [anna, ben] = [2000, 2000].map((x) => ({ x, y: 1500 }));
  const { split } = await setUp('top-down', 'Top-down games', [anna, ben]);
  const zooms = [];
  const each = ({ views }) => views.length === 1 && zooms.push(views[0].camera.zoom);
  play(split, 10, { move: () => (ben.x += 3), each });
  expect(zooms[0] / Math.min(...zooms)).toBeCloseTo(1.25, 1);
  expect(split.frame.views).toHaveLength(2);
});

test('platformer: the camera holds its height through a jump, and moves on landing higher', async () => {
  const hero = { x: 2000, y: 700, isOnFloor: true };
  const { split, viewOf } = await setUp('platformer', 'Platformers', [hero]);
  hero.isOnFloor = false;
  play(split, 0.5, { move: (time) => (hero.y = 700 - 200 * time) });
  expect(viewOf(hero).camera.y).toBeCloseTo(660);
  hero.isOnFloor = true;
  play(split, 2);
  expect(viewOf(hero).camera.y).toBeCloseTo(560, 0);
});

test('rooms: one room is one view, and a player in the next sees only that', async () => {
  const [anna, ben] = [100, 600].map((x) => ({ x, y: 180 }));
  const { split, viewOf } = await setUp('rooms', 'Games of rooms', [anna, ben]);
  expect(split.frame.views).toHaveLength(1);
  play(split, 1, { move: () => (ben.x += 2) });
  play(split, 2);
  expect(sees(viewOf(anna), { x: 641, y: 180 })).toBe(false);
  expect(sees(viewOf(ben), { x: 639, y: 180 })).toBe(false);
  expect([anna, ben].map((player) => sees(viewOf(player), player))).toEqual([true, true]);
});

test('racing from behind: cars side by side share a picture until their ways part', async () => {
  const cars = [0, 2].map((x) => ({ x, y: 0, z: 0, heading: 0, speed: 30 }));
  const { split, viewOf } = await setUp('racing', 'From behind, in 3D', cars, SplitScreen3D);
  expect(play(split, 3).views).toHaveLength(1);
  cars[1].heading = -90;
  play(split, 4);
  expect(cars.map((car) => Math.round(viewOf(car).camera.yaw) + 0)).toEqual([0, -90]);
});

test('racing from above: a fast car sees half a second of road', async () => {
  const cars = [0, 100, 200, 300].map((x) => ({ x, y: 0 }));
  const { split, viewOf } = await setUp('racing', 'From above, in 2D or 3D', cars);
  const speed = 1200;
  play(split, 4, { move: () => cars.forEach((car) => (car.y += speed / 60)) });
  for (const car of cars) expect(sees(viewOf(car), { x: car.x, y: car.y + speed / 2 })).toBe(true);
});

test.for([0, 70, -130])('third-person: at a yaw of %d, the stick walks along the camera', async (yaw) => {
  const hero = { x: 0, y: 0, z: 0, yaw, pitch: 0 };
  const { viewOf, walk } = await setUp('third-person', 'Third-person games', [hero], SplitScreen3D);
  const { forward, right } = viewOf(hero).camera;
  walk(hero, { x: 0.6, y: -0.8 }, 1);
  expect(hero.x).toBeCloseTo(0.6 * right.x + 0.8 * forward.x);
  expect(hero.z).toBeCloseTo(0.6 * right.z + 0.8 * forward.z);
});
