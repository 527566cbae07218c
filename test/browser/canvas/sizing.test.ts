import { CanvasSplitScreen } from 'couchcam/canvas';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { colorAt, comparePixels, pixelRatios, readPixels } from '../support/pixels.js';
import { drawWorld, expectViewsToMatch, noDividers, makeContext, ring } from './world.js';

const opaque = { background: '#234' };
const splitOn = (context, options = {}) =>
  new CanvasSplitScreen(context, { players: ring(3), drawWorld, ...opaque, ...noDividers, ...options });
const sizeOf = ({ width, height }) => [width, height];

/** A canvas in a parent of 400 by 240. */
function onPage(attributes) {
  document.body.innerHTML = `<div style="width: 400px; height: 240px"><canvas ${attributes}></canvas></div>`;
  const canvas = document.querySelector('canvas');
  return { canvas, context: canvas.getContext('2d'), parent: canvas.parentElement };
}

afterEach(() => vi.unstubAllGlobals());

describe.each([0.75, ...pixelRatios, 3])('on a display of ratio %s', (ratio) => {
  const onDisplay = (attributes) => {
    vi.stubGlobal('devicePixelRatio', ratio);
    return onPage(attributes);
  };

  test.each([
    ['', [300, 150]],
    ['width: 100%; height: 100%', [400, 240]],
    ['width: 100%', [400, 200]],
    ['height: 101px', [202, 101]],
    ['max-width: 50%', [200, 100]],
    ['position: fixed; inset: 0', [300, 150]],
    ['width: 100%; aspect-ratio: 4', [400, 100]],
    ['width: 200px; height: 100px; padding: 10px; border: 3px solid', [200, 100]],
  ])('a canvas with no size but the style "%s" is made sharp, and keeps its place', (style, size) => {
    const { canvas, context } = onDisplay(`style="${style}"`);
    const before = sizeOf(canvas.getBoundingClientRect());
    const split = splitOn(context);
    for (let count = 0; count < 4; count++) split.render(0);
    expect(sizeOf(canvas.getBoundingClientRect())).toEqual(before);
    expect(sizeOf(canvas)).toEqual(size.map((length) => Math.round(length * ratio)));
    expect(Math.abs(split.width - size[0])).toBeLessThan(1);
    expect(split.pixelRatio).toBeCloseTo(ratio);
  });

  test('a canvas with a size of its own keeps it, and its units, however it is stretched', () => {
    const { canvas, context } = onDisplay('width="120" height="90"');
    const split = splitOn(context);
    for (const shown of [120, 480, 120 / ratio]) {
      canvas.style.width = `${shown}px`;
      expect([sizeOf(split.render(0)), sizeOf(canvas)]).toEqual([
        [120, 90],
        [120, 90],
      ]);
    }
  });

  test('a canvas that the game sizes for the display is measured in CSS pixels', () => {
    const { canvas, context } = onDisplay('style="width: 100%; height: 100%"');
    const split = splitOn(context);
    for (const used of [ratio, Math.min(ratio, 2)]) {
      Object.assign(canvas, { width: 400 * used, height: 240 * used });
      expect(sizeOf(split.render(0))).toEqual([400, 240]);
      expect(canvas.width).toBe(400 * used);
    }
  });
});

test('it follows the page and the display, hidden or shown, and keeps the settings of the context', () => {
  const { canvas, context, parent } = onPage('style="width: 100%; height: 100%"');
  Object.assign(context, { imageSmoothingEnabled: false, font: '20px serif' }).setLineDash([1, 2]);
  parent.hidden = true;
  const split = splitOn(context);
  split.render(0);
  parent.hidden = false;
  expect(sizeOf(split.render(0))).toEqual([400, 240]);
  parent.style.width = '200px';
  vi.stubGlobal('devicePixelRatio', 1.5);
  const frame = split.render(0);
  expect([sizeOf(frame), sizeOf(canvas)]).toEqual([
    [200, 240],
    [300, 360],
  ]);
  expectViewsToMatch(context, frame, opaque);
  expect([context.imageSmoothingEnabled, context.font, context.getLineDash()]).toEqual([
    false,
    '20px serif',
    [1, 2],
  ]);
});

test.each([
  ['a getter, as older Safari has', { get: () => 1 }],
  [
    'a getter that follows the size',
    {
      get() {
        return this.canvas.width;
      },
    },
  ],
  ['a constant', { value: 1 }],
])('it sizes and gives back a canvas whose context has %s', (_, descriptor) => {
  const { canvas, context } = onPage('style="width: 100%; height: 100%"');
  Object.defineProperty(context, 'webkitBackingStorePixelRatio', { enumerable: true, ...descriptor });
  context.imageSmoothingEnabled = false;
  const split = splitOn(context);
  expectViewsToMatch(context, split.render(0), opaque);
  expect(sizeOf(canvas)).toEqual([400, 240]);
  split.dispose();
  expect([canvas.width, context.imageSmoothingEnabled]).toEqual([300, false]);
});

test.each(['', 'max-width: 50%', 'padding: 10px', 'width: 100%', 'height: 101px'])(
  'with no contain-intrinsic-size, as in Safari 16, a canvas with the style "%s" keeps its place',
  (style) => {
    vi.stubGlobal('devicePixelRatio', 2);
    const { canvas, context, parent } = onPage(`style="${style}"`);
    parent.insertAdjacentHTML(
      'afterend',
      '<style>canvas { contain-intrinsic-size: none !important }</style>',
    );
    const [size, styles] = [sizeOf(canvas.getBoundingClientRect()), canvas.style.cssText];
    const split = splitOn(context);
    expectViewsToMatch(context, split.render(0), opaque);
    expect(sizeOf(canvas.getBoundingClientRect())).toEqual(size);
    split.dispose();
    expect(canvas.style.cssText).toBe(styles);
  },
);

test('with no OffscreenCanvas, as in Safari 16.3, it mixes backgrounds and fades an inset', () => {
  const colors = ['red', 'rgb(0 0 255 / 50%)'];
  const players = ring(2, 5).map((place, index) => ({ ...place, color: colors[index] }));
  const insets = [{ follow: { x: 900, y: 0 }, opacity: 0.5, zoom: 2 }];
  const [context, expected] = [makeContext(), makeContext()];
  splitOn(expected, { players, insets, background: () => `color-mix(in srgb, ${colors})` }).render(0);
  vi.stubGlobal('OffscreenCanvas', undefined);
  splitOn(context, { players, insets, background: (player) => player.color }).render(0);
  vi.unstubAllGlobals();
  const pictures = [context, expected].map(({ canvas }) => readPixels(canvas));
  expect(comparePixels(...pictures, { tolerance: 2 }).different).toBe(0);
});

test('dispose gives the canvas back, so that another split screen can size it', () => {
  const { canvas, context, parent } = onPage('style="width: 100%;"');
  const before = canvas.outerHTML;
  splitOn(context).dispose();
  expect(canvas.outerHTML).toBe(before);
  const split = splitOn(context);
  parent.style.width = '100px';
  expect(sizeOf(split.render(0))).toEqual([100, 50]);
});

test('the scale of the context sets the units', () => {
  const context = makeContext(300, 240);
  context.scale(1.5, 1.5);
  const frame = splitOn(context).render(0);
  expect(sizeOf(frame)).toEqual([200, 160]);
  expectViewsToMatch(context, frame, opaque);
});

test('a stated size is stretched over the canvas', () => {
  const context = makeContext(300, 200);
  const split = splitOn(context, { width: 150, height: 100 });
  expect(sizeOf(split.render(0))).toEqual([150, 100]);
  expectViewsToMatch(context, split.frame, opaque);
  split.configure({ width: undefined, height: undefined });
  expect(sizeOf(split.render(0))).toEqual([300, 200]);
  split.configure({ zoom: 2 });
  context.canvas.width = 280;
  expect(sizeOf(split.render(0))).toEqual([280, 200]);
  split.resize(600, 400);
  expect(sizeOf(split.render(0))).toEqual([600, 400]);
});

test('a canvas of no size draws nothing, and recovers', () => {
  const context = makeContext(0, 0);
  const split = splitOn(context);
  expect(sizeOf(split.render(0))).toEqual([0, 0]);
  Object.assign(context.canvas, { width: 200, height: 100 });
  expectViewsToMatch(context, split.render(1), opaque);
});

test('it draws on an OffscreenCanvas, and follows its size', () => {
  const context = new OffscreenCanvas(200, 100).getContext('2d');
  const split = splitOn(context, { pixelRatio: 1.5 });
  context.canvas.height = 150;
  expect(split.render(0).height).toBe(100);
  expectViewsToMatch(context, split.frame, opaque);
});

test('it draws in a worker', async () => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const canvas = document.createElement('canvas').transferControlToOffscreen();
  const players = [
    { x: 0, y: 0, color: 'red' },
    { x: 5, y: 0, color: 'blue' },
    { x: 900, y: 0, color: 'lime' },
  ];
  worker.postMessage({ canvas, players }, [canvas]);
  const { data: picture } = await new Promise((onmessage, onerror) =>
    Object.assign(worker, { onmessage, onerror }),
  );
  worker.terminate();
  expect([colorAt(picture, 5, 75), colorAt(picture, 295, 75)]).toEqual([
    [128, 0, 128, 255],
    [0, 255, 0, 255],
  ]);
});
