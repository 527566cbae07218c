import { PointerRouter, SplitScreen } from 'couchcam';
import { expect, test } from 'vitest';
import { anyGame } from './support/games.js';
import { distance, settle } from '../core/support/invariants.js';
import { seeded } from '../core/support/paths.js';

/** A canvas that fills a window of 1000 by 500. Real ones, with their styles, are in the browser's tests. */
const canvas = {
  getBoundingClientRect: () => ({ x: 0, y: 0, width: 1000, height: 500 }),
  ownerDocument: {
    defaultView: {
      getComputedStyle: () => ({ getPropertyValue: (name) => ({ width: '1000px', height: '500px' })[name] }),
    },
  },
};
const event = (phase, clientX, clientY = 250, pointerId = 1) => ({
  type: `pointer${phase}`,
  clientX,
  clientY,
  pointerId,
  buttons: phase === 'up' ? 0 : 1,
});

function game(options) {
  const players = [
    { x: -3000, y: 0 },
    { x: 3000, y: 0 },
  ];
  const split = new SplitScreen({ width: 1000, height: 500, players, ...options });
  split.update(0);
  const router = new PointerRouter(split, canvas);
  const whose = (event) => router.route(event)?.view.players.map((player) => players.indexOf(player));
  return { players, split, router, whose };
}

test.each([false, true])('the view that gets a click is the last to draw that point, 3D: %s', (is3D) => {
  let inOverlays = 0;
  for (let seed = 0; seed < 25; seed++) {
    const [chaos, random] = [anyGame(seed, is3D), seeded(seed)];
    const router = new PointerRouter(chaos.split, canvas);
    for (let step = 0; step < 100; step++) {
      const frame = chaos.step(0.07);
      const [across, down] = [random(), random()];
      const point = { x: across * frame.width, y: down * frame.height };
      const { view, world, ray } = router.route(event('down', 1000 * across, 500 * down));
      expect(view.id, `seed ${seed}, step ${step}`).toBe(
        frame.views.findLast((other) => other.contains(point)).id,
      );
      expect(distance(view.worldToScreen(world), point)).toBeLessThan(0.01);
      expect(ray !== undefined).toBe(is3D);
      inOverlays += view.overlay;
    }
  }
  expect(inOverlays).toBeGreaterThan(30);
});

test('each pointer drags in the view that it was pressed in, until its release', () => {
  const { router, whose } = game();
  expect([whose(event('down', 100)), whose(event('down', 900, 250, 2))]).toEqual([[0], [1]]);
  expect([whose(event('move', 900)), whose(event('move', -50, 250, 2))]).toEqual([[0], [1]]);
  expect(router.route(event('up', 900))).toMatchObject({ dragging: true, world: { x: -2350, y: 0 } });
  expect(router.route(event('move', 900))).toMatchObject({ dragging: false, world: { x: 3150, y: 0 } });
  router.route(event('cancel', 0, 0, 2));
  expect(whose(event('move', -50, 250, 2))).toBeUndefined();
});

test('a drag lasts while any button is down, and ends if its release was missed', () => {
  const { whose } = game();
  const mouse = (phase, clientX, buttons) => whose({ type: `mouse${phase}`, clientX, clientY: 9, buttons });
  mouse('down', 100, 1);
  expect([mouse('down', 900, 3), mouse('up', 900, 1), mouse('move', 900, 1)]).toEqual([[0], [0], [0]]);
  expect(mouse('move', 900, 0)).toEqual([1]);
});

test('a move that a script makes up, with no buttons, does not end a drag', () => {
  const { whose } = game();
  whose({ type: 'pointerdown', clientX: 100, clientY: 9, buttons: 1, isTrusted: true });
  const move = (isTrusted) => whose({ type: 'pointermove', clientX: 900, clientY: 9, buttons: 0, isTrusted });
  expect([move(false), move(true)]).toEqual([[0], [1]]);
});

test('through a merge and a split, a drag stays with the player whom it began nearest', () => {
  const { players, split, whose } = game();
  const moveTo = (x) => {
    [players[0].x, players[1].x] = [-x, x];
    settle(split);
  };
  const press = event('down', 900);
  whose(press);
  moveTo(50);
  expect([whose(event('move', 100)), whose(event('down', 600, 250, 2))]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  moveTo(-3000);
  expect([whose(press), whose(event('move', 900, 250, 2))]).toEqual([[1], [1]]);
  split.removePlayer(players[1]);
  settle(split);
  expect(whose(event('move', 100))).toEqual([0]);
});

test('a drag stays with a minimap', () => {
  const { whose } = game({ insets: [{ follow: { x: 0, y: 0 } }] });
  expect([whose(event('down', 900, 50)), whose(event('up', 100)), whose(event('move', 100))]).toEqual([
    [],
    [],
    [0],
  ]);
});

test('bad input is named', () => {
  const { split, router } = game();
  expect(() => new PointerRouter(split.frame, canvas)).toThrow(/split must be a split screen/);
  expect(() => new PointerRouter(split)).toThrow(/canvas must be a canvas element/);
  expect(() => router.route({ touches: [] })).toThrow(/event.clientX/);
});
