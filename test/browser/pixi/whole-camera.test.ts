import { effectBox } from 'couchcam/adapter';
import { centerEffect } from 'couchcam/pixi/addons';
import { splitLabels } from 'couchcam/pixi/addons/dom';
import * as PIXI from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { expectSame, expectViewsToMatch, truthOf } from '../conformance/suite/world.js';
import { shownAt } from '../support/colors.js';
import { acrossMerge } from '../support/merging.js';
import { comparePixels } from '../support/pixels.js';
import { testCentredFilters, vignette } from './centred.js';
import { stripes } from './features.js';
import { block, setUp } from './level.js';

function mergeTwo({ players: [anna, ben], split, shoot }) {
  split.configure({ players: [anna, ben] });
  anna.position.set(0, 0);
  return acrossMerge(split, (part) => ben.position.set(150 * (1 - part), 90 * (1 - part)), shoot);
}

test('beforeView, and then each listener of onView, is told whose view is about to be drawn', async () => {
  const running = await setUp({ transition: 0 });
  const { world, players, split, game } = running;
  const calls = [];
  const marker = world.addChild(block('#f0f', 0, 0, 14));
  game.beforeView = (view) => marker.position.copyFrom(view.players[0]);
  const note = (name) => (view) =>
    calls.push([name, ...view.players.map((each) => players.indexOf(each))].join(''));
  split.configure({ beforeView: note('option') });
  const stops = [split.onView(note('listener')), split.onView(game.beforeView)];
  await expectViewsToMatch(running);
  expect(calls.splice(0)).toEqual(['option0', 'listener0', 'option1', 'listener1', 'option2', 'listener2']);
  for (const stop of stops) stop();
  players[2].position.set(players[0].x + 9, players[0].y);
  split.render(1);
  expect(calls.toSorted()).toEqual(['option02', 'option1']);
  expect(() => split.onView()).toThrow(/the listener must be a function/);
});

test('parallax layers agree as views merge', async () => {
  const running = await setUp();
  const { world, split } = running;
  for (const thing of world.children) thing.visible = false;
  const area = { texture: stripes(), width: 2000, height: 2000, anchor: 0.5, tileScale: { x: 8, y: 8 } };
  const layers = [0.25, 0.5].map((factor) => [
    world.addChild(new PIXI.TilingSprite({ ...area, alpha: factor })),
    factor,
  ]);
  split.onView((view) => layers.forEach(([layer, factor]) => layer.position.copyFrom(view.parallax(factor))));
  const [before, after] = mergeTwo(running);
  expect(new Set(new Uint32Array(after.data.buffer)).size).toBeGreaterThan(3);
  // Views merge when their cameras are within about a pixel.
  await expectSame(before, after, undefined, 8);
});

test('in Voronoi, pixel art holds still on a player who walks', async () => {
  const { world, players, split, shoot } = await setUp({ pixelPerfect: true, zoom: 3, transition: 0 });
  const walkers = players.map(({ x, y }) => ({ x, y }));
  const texture = stripes();
  texture.source.scaleMode = 'nearest';
  const sprites = walkers.map(() =>
    world.addChild(new PIXI.Sprite({ texture, anchor: 0.5, scale: 0.5, zIndex: 1 })),
  );
  world.addChild(block('#000', -900, -900, 1800));
  split.configure({ players: walkers });
  const step = () => {
    for (const [index, walker] of walkers.entries()) {
      Object.assign(walker, { x: walker.x + 0.37, y: walker.y - 0.21 });
      sprites[index].position.set(Math.round(walker.x), Math.round(walker.y));
    }
    return shoot(1 / 60);
  };
  const first = step();
  expect(split.frame.views.some(({ rectangular }) => !rectangular)).toBe(true);
  // Art that lay between pixels would add blended colours.
  expect(new Set(new Uint32Array(first.data.buffer)).size).toBe(2);
  for (let frame = 0; frame < 8; frame++) expect(comparePixels(step(), first).different).toBe(0);
});

describe('centerEffect', () => {
  testCentredFilters({});
  describe('with antialiasing', () => testCentredFilters({ antialias: true, resolution: 2 }, 'a vignette'));

  const setUpVignette = async () => {
    const running = await setUp();
    running.world.addChild(block('#fff', -900, -900, 1800));
    running.app.stage.filters = [vignette()];
    return { ...running, stop: centerEffect(running.split, running.app.stage.filters[0]) };
  };

  test('darkens a slanted view out to its tips, and leaves the HUD centred on the screen', async () => {
    const { app, split, shoot, stop } = await setUpVignette();
    app.stage.addChild(block('#fff', 0, 0, 240, 2));
    const image = shoot();
    const { frame } = split;
    for (const view of frame.views) {
      const { x, y, width, height } = effectBox(frame, view);
      const centre = { x: x + width / 2, y: y + height / 2 };
      for (const tip of view.polygons.flat().filter((corner) => corner.y > 9)) {
        const [middle, half, end] = [0, 0.5, 0.9].map(
          (part) =>
            shownAt(image, {
              x: centre.x + part * (tip.x - centre.x),
              y: centre.y + part * (tip.y - centre.y),
            })[0],
        );
        expect([middle > 250, middle >= half, half > end]).toEqual([true, true, true]);
      }
    }
    stop();
    await expectSame(shoot(), image, (_x, y) => y < 2);
  });

  test('does not jump as views merge', async () => {
    await expectSame(...mergeTwo(await setUpVignette()));
  });

  test('names its mistakes', async () => {
    const { world, split, shoot } = await setUp();
    expect(() => centerEffect(split, world)).toThrow(/filter must be a Filter/);
    expect(() => centerEffect(world, vignette())).toThrow(/split must be/);
    world.filters = [new PIXI.BlurFilter()];
    const stop = centerEffect(split, world.filters[0]);
    expect(shoot).toThrow(/a filter that draws in one pass/);
    stop();
  });
});

describe.runIf('DOMContainer' in PIXI)('splitLabels', () => {
  const tag = (options) => {
    const element = Object.assign(document.createElement('div'), { className: 'tag', textContent: '<b>' });
    element.style.cssText = 'width: 20px; height: 10px; overflow: hidden';
    return new PIXI.DOMContainer({ element, anchor: 0.5, ...options });
  };
  /** The boxes, on the canvas, of the tags that show. */
  const boxesOn = ({ canvas }) => {
    const origin = canvas.getBoundingClientRect();
    return [...document.querySelectorAll('.tag')]
      .map((element) => element.getBoundingClientRect())
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height].map(Math.round));
  };

  test('puts an element in each view where one camera would, and only once when they merge', async () => {
    const running = await setUp({ layout: 'vertical', zoom: 1.5, transition: 0 });
    const { app, world, players, split, shoot, game } = running;
    for (const player of players) player.position.set(0, 0);
    world.addChild(new PIXI.Container({ x: 4, rotation: 0.3, children: [tag({ y: 12 })] }));
    const frame = split.render(0);
    const truths = frame.views.flatMap((view) => (truthOf(game, frame, view), boxesOn(app)));
    expect(truths).toHaveLength(3);
    const stop = splitLabels(split);
    shoot();
    expect(boxesOn(app).toSorted((a, b) => a[0] - b[0])).toEqual(truths);
    expect(document.querySelector('.tag b')).toBe(null);
    split.configure({ layout: 'voronoi' });
    shoot(1);
    const merged = boxesOn(app);
    expect(merged).toHaveLength(1);
    stop();
    shoot();
    expect(boxesOn(app)).toEqual(merged);
  });

  test('shows one in each slanted view, and in a translucent inset', async () => {
    const follow = { x: 900, y: 900 };
    const { app, world, players, split, shoot } = await setUp({
      insets: [
        { follow, opacity: 0.5 },
        { follow, opacity: 0.5 },
      ],
    });
    for (const { x, y } of [...players, follow]) world.addChild(tag({ x, y }));
    splitLabels(split);
    shoot();
    expect(boxesOn(app)).toHaveLength(5);
  });

  test('clips one to its view, and follows showOnlyTo, a move to the HUD, and destruction', async () => {
    const { app, world, players, split, shoot } = await setUp({ layout: 'vertical' });
    for (const player of players) player.position.set(0, 0);
    splitLabels(split);
    const label = world.addChild(tag({ x: 38 }));
    const count = () => (shoot(), boxesOn(app).length);
    expect(count()).toBe(3);
    const { left, top } = app.canvas.getBoundingClientRect();
    expect([76, 84].map((x) => document.elementFromPoint(left + x, top + 80).className)).toEqual(['tag', '']);
    const changes = [
      () => split.showOnlyTo(label, players[1]),
      () => (label.visible = false),
      () => (split.showOnlyTo(label, undefined), (app.stage.addChild(label).visible = true)),
      () => world.addChild(label),
      () => label.destroy(),
    ];
    expect(changes.map((change) => (change(), count()))).toEqual([1, 0, 1, 3, 0]);
    world.addChild(tag());
    shoot();
    world.destroy({ children: true });
    expect(document.querySelectorAll('.tag')).toHaveLength(0);
  });
});
