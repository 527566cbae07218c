import { CompositeTilemap } from '@pixi/tilemap';
import { PixiSplitScreen } from 'couchcam/pixi';
import { attachCamera } from 'couchcam/pixi/addons';
import * as filters from 'pixi-filters';
import { Viewport } from 'pixi-viewport';
import * as PIXI from 'pixi.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectSame, expectViewsToMatch, pixelsOf, truthOf } from '../conformance/suite/world.js';
import { isRed, shownAt } from '../support/colors.js';
import { readPixels } from '../support/pixels.js';
import { stripes, testFeatures } from './features.js';
import { block, sendPointer, setUp } from './level.js';

function layTiles(tilemap, from = -400, to = 400) {
  const texture = stripes();
  for (let x = from; x < to; x += 23) for (let y = from; y < to; y += 29) tilemap.tile(texture, x, y);
  return tilemap;
}
const tilemap = (...range) => layTiles(new CompositeTilemap(), ...range);

const tilemaps = {
  'a tilemap': ({ world }) => world.addChild(tilemap()),
  'a zoomed and turned tilemap'({ world, split }) {
    world.addChild(Object.assign(tilemap(), { x: 13, scale: 2 }));
    split.configure({ zoom: 0.7, rotation: 20 });
  },
  'a tilemap under a filter': ({ world }) =>
    (world.addChild(tilemap()).filters = [new PIXI.AlphaFilter({ alpha: 0.5 })]),
  'a tilemap in the HUD': ({ app }) => app.stage.addChild(tilemap(0, 60)),
  'a cullable tilemap that is laid anew'({ world, shoot }) {
    const map = world.addChild(Object.assign(tilemap(5000, 5050), { cullable: true }));
    shoot();
    layTiles(map.clear());
  },
};

describe('@pixi/tilemap', () => {
  testFeatures({}, tilemaps);

  test.for(['the stage', 'a render group'])('is right in a world that is %s already', async (kind) => {
    const { app, world, players, game, split: first } = await setUp();
    first.dispose();
    world.addChild(tilemap());
    world.isRenderGroup = kind !== 'the stage';
    const split = new PixiSplitScreen(app, world.isRenderGroup ? world : app.stage, {
      players,
      divider: { width: 0 },
    });
    const frame = split.render(0);
    const image = readPixels(app.canvas);
    split.dispose();
    for (const view of frame.views)
      await expectSame(image, truthOf(game, frame, view), pixelsOf(frame, view, image));
  });

  test('leaves the world a render group', async () => {
    const { world, shoot } = await setUp();
    world.addChild(tilemap());
    shoot();
    expect(world.isRenderGroup).toBe(true);
  });
});

describe('pixi-filters', () => {
  const cullAndFilter =
    (makeFilter) =>
    ({ world, ground, game }) => {
      for (const tile of ground.children) tile.cullable = true;
      // These depend on the area of the filter, which culling changes with one camera too.
      game.culler = PIXI.Culler.shared;
      world.filters = [makeFilter()];
    };
  testFeatures(
    {},
    {
      'a pixelated world': cullAndFilter(() => new filters.PixelateFilter(7)),
      'a shock wave': cullAndFilter(
        () => new filters.ShockwaveFilter({ center: { x: 120, y: 80 }, time: 0.1 }),
      ),
      'shadows that fall from inside cullable things, across dividers'({ world, ground }) {
        const shadow = new filters.DropShadowFilter({
          offset: { x: 40, y: 40 },
          blur: 0,
          quality: 1,
          alpha: 1,
        });
        for (const { x, y } of ground.children.filter((_, index) => index % 2)) {
          const children = [block('#fff', 0, 0, 12, 12, { filters: [shadow] })];
          world.addChild(new PIXI.Container({ x, y, cullable: true, children }));
        }
      },
    },
  );
  testFeatures(
    { useBackBuffer: true },
    {
      'glass that blurs what is behind it'({ world, ground, shoot }) {
        for (const tile of ground.children) tile.cullable = true;
        const glass = new filters.BackdropBlurFilter({ strength: 8, quality: 1 });
        world.addChild(block('#fff', -500, -500, 1000, 1000, { alpha: 0.2, filters: [glass] }));
        // The filter never lets go of a texture of PixiJS's pool, which warns when that is destroyed.
        onTestFinished(() => glass._blendPass.destroy());
        shoot();
      },
    },
  );
});

describe('a pixi-viewport as the world', () => {
  const makeWorld = ({ renderer: { events }, ticker }) =>
    new Viewport({ screenWidth: 240, screenHeight: 160, events, ticker });

  test('is drawn rightly, whatever its plugins do', async () => {
    const running = await setUp({}, {}, makeWorld);
    running.world.follow(running.players[0]).clampZoom({ minScale: 2 }).update(16);
    await expectViewsToMatch(running);
  });

  test('with attachCamera, zooms every view as it would zoom one camera', async () => {
    const running = await setUp({ transition: 0 }, {}, makeWorld);
    const { app, world, split, shoot } = running;
    const plain = makeWorld(app);
    onTestFinished(() => plain.destroy());
    const stop = attachCamera(split, world);
    const zooms = () => (shoot(0.1), split.frame.views.map(({ camera }) => camera.zoom));
    const wheel = new WheelEvent('wheel', { deltaY: -100 });
    for (const change of [
      (viewport) => viewport.setZoom(2, true),
      (viewport) => viewport.zoomPercent(-0.25).zoomPercent(-0.5),
      (viewport) => viewport.fitWidth(200),
      (viewport) => viewport.wheel().plugins.wheel(wheel),
      (viewport) => viewport.animate({ scale: 3, time: 100 }).update(50),
      (viewport) => viewport.update(50),
      (viewport) => viewport.clampZoom({ maxScale: 1.5 }),
    ]) {
      const before = plain.scaled;
      [world, plain].forEach(change);
      // A pointer aims the world anew.
      sendPointer(app, 'pointermove', { x: 9, y: 9 });
      expect(plain.scaled).not.toBe(before);
      expect(zooms()).toEqual(Array(3).fill(expect.closeTo(plain.scaled)));
    }
    await expectViewsToMatch(running);
    stop();
    world.setZoom(0.5);
    expect(zooms()).toEqual([1.5, 1.5, 1.5]);
    expect(() => attachCamera(split, plain)).toThrow(/viewport must be a pixi-viewport that is the split/);
  });

  test('takes a touch in every view', async () => {
    const { app, world, players, split, shoot } = await setUp({}, {}, makeWorld);
    const onPress = vi.fn();
    for (const player of players)
      Object.assign(player, { eventMode: 'static' }).on('pointerdown', () => onPress(player));
    for (const [index, player] of players.entries()) {
      shoot();
      world.update(16);
      const place = split.frame.viewOf(player).worldToScreen({ x: player.x + 2, y: player.y + 2 });
      for (const type of ['pointerdown', 'pointerup'])
        sendPointer(app, type, place, { pointerType: 'touch' });
      expect(onPress.mock.calls.map(([pressed]) => players.indexOf(pressed)).slice(index)).toEqual([index]);
    }
  });
});

const { createElement: h, StrictMode, useEffect, useRef, version } = await import('react');

// It needs React 19.
test.skipIf(parseInt(version) < 19)('@pixi/react: a split screen comes and goes with an effect', async () => {
  const { Application, extend, useApplication } = await import('@pixi/react');
  const { createRoot } = await import('react-dom/client');
  extend({ Container: PIXI.Container, Sprite: PIXI.Sprite });
  let app, split;
  function Level() {
    ({ app } = useApplication());
    const world = useRef(null);
    useEffect(() => {
      const made = (split = new PixiSplitScreen(app, world.current, {
        players: [...world.current.children],
      }));
      return () => made.dispose();
    }, []);
    const look = { texture: PIXI.Texture.WHITE, tint: '#f00', anchor: 0.5, width: 9, height: 9 };
    return h('pixiContainer', { ref: world }, ...[-900, 900].map((x) => h('pixiSprite', { ...look, x })));
  }
  const root = createRoot(document.createElement('div'));
  const options = { width: 120, height: 80, autoStart: false, preference: 'webgl' };
  const show = (level) => root.render(h(StrictMode, null, h(Application, options, level)));
  show(h(Level));
  await vi.waitUntil(() => split, 20_000);
  app.render();
  const image = readPixels(app.canvas);
  const places = split.frame.views.map((view) => view.worldToScreen(view.players[0]));
  expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([true, true]);
  show(null);
  await vi.waitUntil(() => app.render === PIXI.Application.prototype.render);
  root.unmount();
});
