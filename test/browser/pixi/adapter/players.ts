import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { expect, test } from 'vitest';
import { countPixels, readPixels } from '../../support/pixels.js';
import { isRed, shownAt } from '../../support/colors.js';
import { block, setUp } from '../level.js';

test('the stage itself can be the world', async () => {
  const running = await setUp();
  const { app, world, players } = running;
  const split = new PixiSplitScreen(app, app.stage, { players });
  const image = (split.render(0), readPixels(app.canvas));
  expect(world.x).toBe(0);
  for (const player of players) {
    const place = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
    expect(shownAt(image, place)).toEqual([255, 255, 255]);
  }
});

test('players are found in nested containers, under a stage that is moved and scaled', async () => {
  const { app, world, players, split, shoot } = await setUp();
  Object.assign(app.stage, { x: 30, scale: 0.5 });
  world.addChild(new PIXI.Container({ x: 90, scale: 2, children: [players[0]] }));
  players[0].position.set(100, 50);
  const place = (shoot(), split.frame.viewOf(players[0]).worldToScreen({ x: 294, y: 104 }));
  expect(split.frame.viewOf(players[0]).contains(place)).toBe(true);
  expect(shownAt(shoot(), place)).toEqual([255, 255, 255]);
});

test('a world is aimed rightly under several containers that are moved and scaled', async () => {
  const { app, world, players, split, shoot } = await setUp();
  Object.assign(app.stage, { x: 30, scale: 0.5 });
  app.stage.addChild(new PIXI.Container({ y: 50, scale: 3, children: [world] }));
  const image = shoot();
  for (const player of players) {
    const place = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
    expect(shownAt(image, place)).toEqual([255, 255, 255]);
  }
});

test('what is kept in frame is found in nested containers too', async () => {
  const { world, players, split, shoot } = await setUp({ transition: 0, maxZoomOut: 2 });
  const ball = block('#f00', 0, 0, 4);
  world.addChild(new PIXI.Container({ x: players[0].x + 130, y: players[0].y, children: [ball] }));
  split.configure({ players: [players[0]], keepInFrame: [ball] });
  shoot();
  expect(countPixels(shoot(1), isRed)).toBeGreaterThan(0);
});

test('a player that is destroyed stands still, with a warning', async () => {
  const { players, split, shoot } = await setUp();
  shoot();
  const before = { ...split.frame.views[1].camera };
  console.warn.mockImplementation(() => {});
  players[1].destroy();
  shoot(0.1);
  expect(split.frame.views[1].camera).toEqual(before);
  expect(console.warn).toHaveBeenLastCalledWith(expect.stringContaining('player 2'));
  console.warn.mockClear();
});
