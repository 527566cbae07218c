import * as PIXI from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { countPixels } from '../../support/pixels.js';
import { isRed, shownAt } from '../../support/colors.js';
import { block, sendPointer, setUp } from '../level.js';

test('the HUD is drawn once, over the dividers, and takes clicks before the world', async () => {
  const { app, ground, shoot, click } = await setUp({ divider: { width: 8 }, layout: 'vertical' });
  const render = vi.fn();
  const button = app.stage.addChild(block('#f00', 60, 20, 120, 30, { eventMode: 'static' }));
  app.stage.addChild(new PIXI.RenderContainer({ render }));
  const [onButton, onGround] = [vi.fn(), vi.fn()];
  button.on('pointertap', onButton);
  Object.assign(ground, { eventMode: 'static', hitArea: { contains: () => true } }).on(
    'pointertap',
    onGround,
  );
  expect(countPixels(shoot(), isRed)).toBe(120 * 30);
  expect(render).toHaveBeenCalledOnce();
  await click({ x: 170, y: 30 });
  await click({ x: 170, y: 100 });
  expect([onButton, onGround].map((spy) => spy.mock.calls.length)).toEqual([1, 1]);
});

test.for('RenderLayer' in PIXI ? [false, true] : [false])(
  'a thing for one player shows, and takes clicks, only in their view (in a layer: %s)',
  async (isLayered) => {
    const { app, world, players, split, shoot, click } = await setUp({ layout: 'vertical' });
    for (const player of players) player.position.set(0, 0);
    const group = world.addChild(new PIXI.Container({ isRenderGroup: !isLayered, x: 10 }));
    const secret = group.addChild(block('#f00', -20, 10, 20, 20, { eventMode: 'static' }));
    if (isLayered) app.stage.addChild(new PIXI.RenderLayer()).attach(secret);
    const onTap = vi.fn();
    secret.on('pointertap', onTap);
    split.showOnlyTo(secret, players[1]);
    const image = shoot();
    const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
    expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
    const taps = [];
    for (const place of places) taps.push((await click(place), onTap.mock.calls.length));
    expect(taps).toEqual([0, 1, 1]);
    split.showOnlyTo(secret, undefined);
    expect(countPixels(shoot(), isRed)).toBe(3 * 400);
  },
);

test('a drag stays with the view that it began in', async () => {
  const { app, world, players, split, shoot } = await setUp();
  let place;
  players[0].eventMode = 'static';
  players[0].on('globalpointermove', (event) => event.buttons && (place = world.toLocal(event.global)));
  shoot();
  const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
  await userEvent.dragAndDrop(app.canvas, app.canvas, { sourcePosition: from, targetPosition: to });
  const shown = split.frame.viewOf(players[0]).worldToScreen(place);
  expect(Math.hypot(shown.x - to.x, shown.y - to.y)).toBeLessThan(2);
  shoot();
  expect(world.x).toBeCloseTo(split.frame.viewOf(players[1]).transform.e);
});

test.for(['a render group', 'a plain container'])(
  'a dynamic thing that is held still across a divider stays in its view, in a world that is %s',
  async (kind) => {
    const { app, world, players, split, shoot } = await setUp();
    if (kind === 'a plain container') world.blendMode = 'add';
    const thing = world.addChild(
      block('#f00', players[0].x, players[0].y, 20, 20, { eventMode: 'dynamic', anchor: 0.5 }),
    );
    const onMove = vi.fn((event) => thing.position.copyFrom(event.getLocalPosition(world)));
    thing.on('pointerdown', () => thing.on('globalpointermove', onMove));
    thing.on('pointerup', () => thing.off('globalpointermove', onMove));
    shoot();
    const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
    const held = split.frame.viewOf(players[0]).screenToWorld(to);
    const distanceFrom = ({ x, y }) => Math.hypot(x - held.x, y - held.y);
    sendPointer(app, 'pointerdown', from);
    sendPointer(app, 'pointermove', to);
    // PixiJS repeats the move by itself.
    await vi.waitUntil(() => onMove.mock.calls.length > 1, 20_000);
    expect(distanceFrom(thing)).toBeLessThan(2);
    sendPointer(app, 'wheel', to);
    shoot();
    expect(distanceFrom(world.toLocal(to))).toBeLessThan(2);
    sendPointer(app, 'pointerup', to);
    shoot();
    expect(distanceFrom(world.toLocal(to))).toBeGreaterThan(100);
  },
);

const secrets = {
  'is cached as a texture': (secret) => secret.cacheAsTexture(true),
  'is in a cached texture': (secret) => secret.parent.cacheAsTexture(true),
  'has a filter that makes it opaque'(secret) {
    const filter = new PIXI.ColorMatrixFilter();
    filter.matrix = [0, 0, 0, 0, 1, ...Array(14).fill(0), 1];
    secret.filters = [filter];
  },
};
test.for(Object.keys(secrets))('a thing for one player shows only in their view, if it %s', async (name) => {
  const { world, players, split, shoot } = await setUp({ layout: 'vertical' });
  for (const player of players) player.position.set(0, 0);
  const children = [block('#f00', -10, 10, 20)];
  const secret = world.addChild(new PIXI.Container()).addChild(new PIXI.Container({ children }));
  secrets[name](secret);
  split.showOnlyTo(secret, players[1]);
  for (const image of [shoot(), shoot()]) {
    const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
    expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
  }
  split.showOnlyTo(secret, undefined);
  expect(countPixels(shoot(), isRed)).toBe(3 * 400);
});
