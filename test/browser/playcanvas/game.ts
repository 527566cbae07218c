import { PlayCanvasSplitScreen, SplitScreenScript } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import { describe, expect, test, vi } from 'vitest';
import { isRed, shownAt } from '../support/colors.js';
import { comparePixels, countPixels, insideView } from '../support/pixels.js';
import { add, colorOf, unlit } from './engine.js';
import { countCalls, createWorld, size } from './world.js';

const redIn = (image, frame, view) =>
  comparePixels(
    image,
    new ImageData(
      image.data.map((_, at) => [255, 0, 0, 255][at % 4]),
      image.width,
    ),
    {
      where: insideView(frame, view, image),
    },
  );
const countRed = (...values) => redIn(...values).compared - redIn(...values).different;
const viewsWithRed = (image, frame) => frame.views.map((view) => countRed(image, frame, view) > 0);

function mouse(canvas, phase, { x, y }) {
  const { left, top } = canvas.getBoundingClientRect();
  const init = { clientX: left + x, clientY: top + y, buttons: +(phase !== 'up'), bubbles: true };
  canvas.dispatchEvent(new MouseEvent(`mouse${phase}`, init));
}

function addPanel(parent, position, element) {
  const look = { type: 'image', color: colorOf('#ff0000'), pivot: [0.5, 0.5], anchor: [0.5, 0.5, 0.5, 0.5] };
  return add(parent, { element: { ...look, width: 2, height: 1, useInput: true, ...element } }, position);
}

describe('players', () => {
  test('an entity is followed wherever its parents take it, in the frame in which they do', async () => {
    const { app, level, players, start, shoot } = await createWorld();
    const split = start({ follow: { smoothing: 0 } });
    app.once('update', () => level.translate(0.5, 0, 0.25));
    shoot(0.1);
    expect(split.frame.positionOf(players[0])).toEqual({ x: -29.5, y: 0.5, z: -13.75 });
  });

  test("a player's layers are in their view alone", async () => {
    const { players, box, addLayer, start, shoot } = await createWorld();
    const { id } = addLayer({}, []);
    for (const player of players) box(unlit('#ff0000'), [0, 2, 0], [1, 1, 1], { layers: [id] }, player);
    const split = start({ layersOf: (player) => (player === players[1] ? id : undefined) });
    expect(viewsWithRed(shoot(), split.frame)).toEqual([false, true, false]);
    split.configure({ layersOf: () => ['World'] });
    expect(shoot).toThrow("layersOf's result must be a list of layer ids");
  });

  test('a camera of their own gives its pose, lens and background, and draws again when it is let go', async () => {
    const { app, level, players, truth, start, expectViewsToMatch } = await createWorld();
    const usualColor = truth.clearColor.clone();
    const settings = { fov: 70, horizontalFov: true, clearColor: colorOf('#ff0000') };
    const own = add(players[1], { camera: settings }, [0, 3, 9]);
    const split = start({ layout: 'grid', cameraOf: (player) => (player === players[1] ? own : undefined) });
    await expectViewsToMatch(
      split,
      (view) => (truth.clearColor = view.camera.own ? own.camera.clearColor : usualColor),
    );
    const { position, scale } = split.frame.viewOf(players[1]).camera;
    expect(position).toEqual({ x: 26, y: 3.5, z: -17 });
    expect(scale).toBeLessThanOrEqual(size.width / 2 / Math.tan(35 * pc.math.DEG_TO_RAD) + 1e-6);
    const { cameras } = app.scene.layers.getLayerById(pc.LAYERID_WORLD);
    expect(cameras).not.toContain(own.camera);
    split.dispose();
    expect(cameras).toContain(own.camera);
    expect(() => start({ layout: 'grid', cameraOf: () => level }).update(0)).toThrow(
      "cameraOf's result must be a camera",
    );
  });

  test('beforeView can move and hide things for each view', async () => {
    const { players, box, start, shoot } = await createWorld();
    const marker = box(unlit('#ff0000'), [0, 500, 0]);
    const split = start({
      beforeView({ players: [player] }) {
        marker.setPosition(player.getPosition().clone().add(pc.Vec3.UP));
        marker.render.meshInstances[0].visible = player !== players[0];
      },
    });
    const listener = vi.fn();
    const stop = split.onView(listener, { changesScene: false });
    expect(viewsWithRed(shoot(), split.frame)).toEqual([false, true, true]);
    stop();
    shoot();
    expect(listener.mock.calls.map(([view, camera]) => camera === split.cameraFor(view))).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe('UI', () => {
  test('screen-space elements are drawn once, over the dividers, and take clicks', async () => {
    const { app, canvas, level, start, shoot } = await createWorld();
    const split = start({ divider: { width: 6, color: '#00ff00' } });
    const bare = shoot();
    const draws = countCalls(app.graphicsDevice, 'draw', shoot);
    const screen = add(level, { screen: { screenSpace: true } });
    const panel = addPanel(screen, [0, 0, 0], { ...size, opacity: 0.5 });
    expect(countCalls(app.graphicsDevice, 'draw', shoot)).toBe(draws + 1);
    const mixed = bare.data.map((value, at) => (value + [255, 0, 0, 255][at % 4]) / 2);
    const image = shoot();
    for (let at = 3; at < mixed.length; at += 4) mixed[at] = image.data[at];
    expect(comparePixels(image, new ImageData(mixed, bare.width), { tolerance: 2 }).different).toBe(0);
    const onClick = vi.fn();
    panel.element.on('click', onClick);
    for (const view of split.frame.views)
      for (const phase of ['down', 'up'])
        mouse(canvas, phase, view.worldToScreen(view.players[0].getPosition()));
    expect(onClick).toHaveBeenCalledTimes(3);
  });

  test('world-space elements in the UI layer are in each view, and are clicked only where they show', async () => {
    const { canvas, players, start, shoot, expectViewsToMatch } = await createWorld();
    const split = start();
    shoot();
    const panels = players.map((player) => addPanel(player, [0, 2, 0], { width: 60, height: 2 }));
    const image = await expectViewsToMatch(split, () => {});
    expect(viewsWithRed(image, split.frame)).toEqual([true, true, true]);
    let pressed;
    for (const panel of panels) panel.element.on('mousedown', () => (pressed = panel.parent));
    let hits = 0;
    for (let y = 2; y < size.height; y += 4) {
      for (let x = 2; x < size.width; x += 12) {
        const around = [-2, 2].flatMap((dx) => [-2, 2].map((dy) => ({ x: x + dx, y: y + dy })));
        const reds = [{ x, y }, ...around].filter((point) => isRed(...shownAt(image, point))).length;
        const views = new Set(around.map((point) => split.frame.viewAt(point)));
        if ((reds > 0 && reds < 5) || views.size > 1) continue;
        pressed = undefined;
        for (const phase of ['down', 'up']) mouse(canvas, phase, { x, y });
        expect(pressed).toBe(reds ? [...views][0].players[0] : undefined);
        hits += Math.sign(reds);
      }
    }
    expect(hits).toBeGreaterThan(5);
    split.dispose();
    expect(panels[0].element.layers).toEqual([pc.LAYERID_UI]);
  });
});

describe('picking', () => {
  test("the game's camera converts through the view that shows a point", async () => {
    const { camera, players, start, shoot } = await createWorld();
    const split = start();
    const image = shoot();
    for (const player of players) {
      const { x, y, z } = camera.worldToScreen(player.getPosition());
      expect(split.frame.viewAt({ x, y }).players).toEqual([player]);
      expect(shownAt(image, { x, y })).toEqual([255, 255, 255]);
      expect(z).toBeGreaterThan(0);
      const eye = camera.screenToWorld(x, y, 0);
      const hit = camera.screenToWorld(x, y, eye.distance(player.getPosition()));
      expect(hit.distance(player.getPosition())).toBeLessThan(1e-3);
    }
    expect(camera.worldToScreen(new pc.Vec3(900, 0, 0)).z).toBeLessThan(0);
  });

  test("an element's drag goes on through the view that it began in", async () => {
    const { canvas, players, start, shoot } = await createWorld();
    const split = start();
    const panel = addPanel(players[0], [0, 0, 0], {});
    const drag = new pc.ElementDragHelper(panel.element);
    shoot();
    const { views } = split.frame;
    const [from, to] = views.map((view) => view.worldToScreen(view.players[0].getPosition()));
    mouse(canvas, 'down', from);
    mouse(canvas, 'move', to);
    const { x, y } = views[0].worldToScreen(panel.getPosition());
    expect(Math.hypot(x - to.x, y - to.y)).toBeLessThan(3);
    drag.destroy();
  });

  test("a Picker finds what is drawn, through the view's camera", async () => {
    const { app, start, shoot } = await createWorld();
    const split = start();
    shoot();
    const picker = new pc.Picker(app, size.width, size.height);
    for (const view of split.frame.views) {
      const { x, y } = view.worldToScreen(view.players[0].getPosition());
      picker.prepare(split.cameraFor(view), app.scene);
      expect(picker.getSelection(x, y).map(({ node }) => node)).toEqual(view.players);
    }
    picker.destroy();
  });
});

describe('its life', () => {
  const isSplit = (app) => Boolean(app.root.findByName('couchcam'));

  test('a script splits the screen while it is enabled', async () => {
    const { app, camera, usual, players, shoot, expectViewsToMatch } = await createWorld();
    const whole = shoot();
    const { players: _, ...options } = usual;
    camera.entity.addComponent('script');
    const properties = { players: [players[0], null, players[1]], options };
    const script = camera.entity.script.create(SplitScreenScript, { properties });
    await expectViewsToMatch(script.split);
    expect(script.split.frame.views).toHaveLength(2);
    script.enabled = false;
    expect(script.split).toBeUndefined();
    expect(comparePixels(shoot(), whole).different).toBe(0);
    script.enabled = true;
    expect(isSplit(app)).toBe(true);
    camera.entity.script.destroy('splitScreen');
    expect(isSplit(app)).toBe(false);
  });

  test("it draws nothing while the game's camera is disabled, and ends with that", async () => {
    const { app, camera, start, shoot } = await createWorld();
    start();
    const picture = shoot();
    camera.enabled = false;
    expect(countCalls(app.graphicsDevice, 'draw', shoot)).toBe(0);
    camera.enabled = true;
    expect(comparePixels(shoot(), picture).different).toBe(0);
    camera.entity.destroy();
    expect(isSplit(app)).toBe(false);
  });

  test('it can be disposed of in the middle of a frame', async () => {
    const { app, start, shoot } = await createWorld();
    const split = start();
    const picture = shoot();
    split.onView(() => split.dispose());
    expect(comparePixels(shoot(), picture).different).toBe(0);
    await Promise.resolve();
    expect(isSplit(app)).toBe(false);
  });

  test("a later camera of the game's draws over it", async () => {
    const { level, start, shoot } = await createWorld();
    start({ divider: { width: 4 } });
    const settings = { priority: 1, layers: [pc.LAYERID_IMMEDIATE], clearColor: colorOf('#ff0000') };
    add(level, { camera: { ...settings, rect: [0, 0, 1, 0.5] } });
    expect(countPixels(shoot(), isRed)).toBe((size.width * size.height) / 2);
  });

  test('what is not an app or a camera is named, as is a camera that is split already', async () => {
    const { app, camera, level, start } = await createWorld();
    expect(() => new PlayCanvasSplitScreen(camera, app)).toThrow('app must be a running app');
    for (const mistake of [level, undefined])
      expect(() => new PlayCanvasSplitScreen(app, mistake)).toThrow('camera must be a camera component');
    expect(() => start({ overlayLayers: 'UI' })).toThrow('overlayLayers must be a list of layer ids');
    start();
    expect(start).toThrow('the camera has a split screen');
  });
});
