import * as PIXI from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { countPixels } from '../../support/pixels.js';
import { isRed } from '../../support/colors.js';
import { block, setUp } from '../level.js';

test('what is cullable is drawn only in the views that show it', async () => {
  const { split, shoot, world, ground, players } = await setUp();
  for (const tile of ground.children) tile.cullable = true;
  const render = vi.fn();
  const cullArea = new PIXI.Rectangle(-2, -2, 4, 4);
  const probe = world.addChild(new PIXI.RenderContainer({ render, cullable: true, cullArea }));
  const drawsAt = ({ x, y }) => (
    probe.position.set(x, y),
    render.mockClear(),
    shoot(),
    render.mock.calls.length
  );
  expect(drawsAt(players[1])).toBe(1);
  // In the corner of a view's box, which is not in its polygon.
  const [view] = split.frame.views;
  const { x, y, width, height } = view.box;
  const corners = [x + 3, x + width - 3].flatMap((x) => [y + 3, y + height - 3].map((y) => ({ x, y })));
  expect(drawsAt(view.screenToWorld(corners.find((corner) => !view.contains(corner))))).toBe(0);
  split.configure({ cull: false });
  expect(drawsAt(players[1])).toBe(3);
});

test('a few cullable things do not make PixiJS rebuild a large world for each view', async () => {
  const { world, players, shoot } = await setUp();
  for (const player of players) player.cullable = true;
  shoot();
  const builds = vi.spyOn(world.renderGroup.instructionSet, 'reset');
  shoot();
  expect(builds).not.toHaveBeenCalled();
});

test('a world with nothing cullable is seldom searched, but a thing that turns cullable is found', async () => {
  const { world, split } = await setUp();
  const far = world.addChild(block('#f00', 9000, 0, 10));
  split.configure({ players: [{ x: 0, y: 0 }], transition: 0 });
  split.render(0);
  far.cullable = true;
  split.render(0);
  expect(far.culled).toBe(false);
  for (let frame = 0; frame < 60; frame++) split.render(0);
  expect(far.culled).toBe(true);
});

test('a culled thing shows when it moves to the HUD', async () => {
  const { app, world, shoot } = await setUp();
  const key = world.addChild(block('#f00', 9000, 0, 10, 10, { cullable: true }));
  shoot();
  expect(key.culled).toBe(true);
  app.stage.addChild(key).position.set(20, 20);
  expect(countPixels(shoot(), isRed)).toBe(100);
});

test('a cullable chunk is measured anew when something in it moves, grows or joins', async () => {
  const { world, players, shoot } = await setUp();
  const chunk = world.addChild(new PIXI.Container({ cullable: true, x: players[0].x + 9, y: players[0].y }));
  const thing = chunk.addChild(new PIXI.Container()).addChild(block('#f00', 9000, 0, 10));
  const changes = [
    () => {},
    () => (thing.x = 0),
    () => (thing.x = 9000),
    () => (thing.anchor.x = 900),
    () => (thing.anchor.x = 0),
    () => chunk.addChild(block('#f00', 0, 0, 10)),
  ];
  const results = changes.map((change) => (change(), [countPixels(shoot(), isRed) > 0, !chunk.culled]));
  expect(results).toEqual(changes.map((_, index) => Array(2).fill(index % 2 === 1)));
});
