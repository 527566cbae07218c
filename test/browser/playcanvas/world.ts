import { PlayCanvasSplitScreen } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import { expectSame, pixelsOf } from '../conformance/suite/world.js';
import { readPixels } from '../support/pixels.js';
import { add, aimAs, colorOf, createApp, createTruthCamera, drawAlone, unlit } from './engine.js';

export const size = { width: 160, height: 104 };
const places = [
  [-30, 0.5, -14],
  [26, 0.5, -26],
  [8, 0.5, 30],
];
const clearColor = colorOf('#204060');

/** Tests of one kind of device share an app, since shaders take long to compile in software. */
const apps = new Map();
afterAll(() => apps.forEach(({ app, canvas }) => (app.destroy(), canvas.remove())));

/**
 * Three players far apart, each on a floor of their own among posts. All that a test adds to the scene goes when it
 * ends, and anything that the engine logs fails it.
 */
export async function createWorld(device = {}) {
  const key = JSON.stringify(device);
  if (!apps.has(key)) apps.set(key, await createApp({ ...size, ...device }));
  const { app, canvas, tick, resize } = apps.get(key);
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const { layers } = app.scene;
  const usualLayers = [...layers.layerList];
  const level = add(app.root, {});
  const { camera } = add(level, { camera: { clearColor } });
  const truth = createTruthCamera(app, { clearColor });
  const box = (material, position, scale, more = {}, parent = level) =>
    add(parent, { render: { type: 'box', material, ...more } }, position, scale);
  const [stone, white] = [unlit('#c0c0a0'), unlit('#ffffff')];
  const players = places.map(([x, y, z], index) => {
    box(unlit(['#804020', '#208040', '#402080'][index]), [x, -0.5, z], [14, 1, 12]);
    for (let k = 0; k < 6; k++) box(stone, [x + 5 * Math.cos(k), 1, z + 5 * Math.sin(k)], [0.6, 2, 0.6]);
    return box(white, [x, y, z]);
  });
  onTestFinished(() => {
    level.destroy();
    truth.entity.destroy();
    for (const layer of layers.layerList.filter((each) => !usualLayers.includes(each))) layers.remove(layer);
    resize(size.width, size.height);
    const said = complaints.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    expect(said).toEqual([]);
  });

  const shoot = (seconds = 0) => (tick(seconds), readPixels(canvas));
  const usual = { players, rig: { distance: 12, height: 8 }, divider: { width: 0 }, transition: 0 };
  return {
    app,
    canvas,
    level,
    camera,
    truth,
    players,
    usual,
    box,
    shoot,
    resize,
    start: (options) => new PlayCanvasSplitScreen(app, camera, { ...usual, ...options }),

    /** A layer after the world's. */
    addLayer(settings, cameras = [camera, truth]) {
      const layer = new pc.Layer({ name: 'added', ...settings });
      layers.insert(layer, layers.getTransparentIndex(layers.getLayerById(pc.LAYERID_WORLD)) + 1);
      for (const each of cameras) each.layers = [...each.layers, layer.id];
      for (const each of layers.layerList) each.removeCamera(truth);
      return layer;
    },

    /** Checks that each view is the full-screen render from its camera. `prepare` readies the scene for that render. */
    async expectViewsToMatch(split, prepare = (_view) => {}) {
      const image = shoot();
      const { frame } = split;
      for (const view of frame.views) {
        aimAs(truth, frame, view);
        prepare(view);
        drawAlone(app, truth);
        await expectSame(image, readPixels(canvas), pixelsOf(frame, view, image), 3);
      }
      expect(new Set(new Uint32Array(image.data.buffer)).size, 'colours on screen').toBeGreaterThan(2);
      return image;
    },
  };
}

/** How many times a method is called in `work`. */
export function countCalls(owner, method, work, counts = (..._parameters) => true) {
  const spy = vi.spyOn(owner, method);
  work();
  const count = spy.mock.calls.filter((parameters) => counts(...parameters)).length;
  spy.mockRestore();
  return count;
}

export function lit(hex, settings = {}) {
  const material = new pc.StandardMaterial();
  Object.assign(material, { diffuse: colorOf(hex) }, settings).update();
  return material;
}
