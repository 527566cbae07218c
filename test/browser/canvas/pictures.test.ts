import { CanvasSplitScreen } from 'couchcam/canvas';
import { describe, expect, test, vi } from 'vitest';
import { Chaos } from '../../core/support/chaos.js';
import { colorAt, comparePixels, countPixels, pixelRatios, readPixels } from '../support/pixels.js';
import { drawWorld, expectViewsToMatch, flood, noDividers, makeContext, ring } from './world.js';

const layouts = ['voronoi', 'vertical', 'horizontal', 'grid'];
const opaque = { background: '#234' };

describe.each(pixelRatios)('at pixel ratio %s', (pixelRatio) => {
  const sized = () => makeContext(Math.round(241 * pixelRatio), Math.round(163 * pixelRatio));

  test.each(layouts)(
    'each %s view is the full-screen render from its camera, right up to its seams',
    (layout) => {
      for (const [count, yUp] of [
        [1, false],
        [2, true],
        [3, false],
        [5, true],
      ]) {
        const context = sized();
        const options = {
          players: ring(count),
          layout,
          pixelRatio,
          yUp,
          zoom: 0.8,
          ...opaque,
          ...noDividers,
        };
        const frame = new CanvasSplitScreen(context, { ...options, drawWorld }).render(0);
        expect(frame.views).toHaveLength(count);
        expectViewsToMatch(context, frame, options);
      }
    },
  );

  test.each(layouts)('each pixel of a %s layout is drawn wholly, and once', (layout) => {
    const context = sized();
    for (const count of [2, 3, 4, 7, 32]) {
      // Eighths of a turn put seams through the centres of pixels.
      for (const phase of [0, Math.PI / 4, Math.PI / 2, 1e-9, 0.01, 1, 2.2]) {
        const players = ring(count, 3000, phase);
        const paint = (context) => flood(context, '#ffffff80');
        new CanvasSplitScreen(context, {
          players,
          layout,
          pixelRatio,
          drawWorld: paint,
          ...noDividers,
        }).render(0);
        expect(
          countPixels(readPixels(context.canvas), (...color) => color[3] !== 128),
          `${count} at ${phase}`,
        ).toBe(0);
      }
    }
  });
});

test.each([1, 2, 3, 4, 5, 6])('taller steps under the dividers change no pixel of game %s', (seed) => {
  const game = new Chaos(seed, {
    options: { divider: { width: 1 + seed, color: seed === 6 ? '#0008' : '#000' } },
  });
  const context = makeContext();
  const paint = (context, view) => flood(context, `hsl(${view.id * 67} 90% 50% / 70%)`);
  const split = new CanvasSplitScreen(context, { drawWorld: paint });
  const traced = vi.spyOn(context, 'lineTo');
  const corners = [0, 0];
  for (let step = 0; step < 40; step++) {
    game.step(0.25);
    game.split.resize(200 + seed, 120 + step);
    const { width, height, views, lines, dividers } = game.split.update(0);
    Object.assign(context.canvas, { width: Math.round(1.25 * width), height: Math.round(1.25 * height) });
    const [quick, exact] = [dividers, []].map((dividers, index) => {
      traced.mockClear();
      split.draw({ width, height, views, lines, dividers });
      corners[index] += traced.mock.calls.length;
      return readPixels(context.canvas);
    });
    expect(comparePixels(quick, exact, { tolerance: 2 }).different, `step ${step}`).toBe(0);
  }
  // The last game's dividers are translucent, and hide nothing.
  expect(corners[0] < corners[1]).toBe(seed !== 6);
});

test('a translucent inset keeps the wide colours under it', () => {
  const context = makeContext(240, 160, { colorSpace: 'display-p3' });
  const insets = [{ follow: { x: 0, y: 0 }, opacity: 0.2, border: { width: 0 } }];
  const background = 'color(display-p3 0 1 0)';
  new CanvasSplitScreen(context, { players: ring(1), insets, background, drawWorld() {} }).render(0);
  expect(countPixels(context.getImageData(0, 0, 240, 160), (red) => red > 2)).toBe(0);
});

test('the last frame is cleared, unless the game wants to keep it', () => {
  const context = makeContext();
  const split = new CanvasSplitScreen(context, { players: ring(2), drawWorld() {} });
  const cornerAfterRed = () => {
    flood(context, 'red');
    split.render(0);
    return colorAt(readPixels(context.canvas), 0, 0);
  };
  expect(cornerAfterRed()).toEqual([0, 0, 0, 0]);
  split.configure({ clear: false });
  expect(cornerAfterRed()).toEqual([255, 0, 0, 255]);
});

test('a sky that is kept shows through every slanted view', () => {
  const context = makeContext();
  flood(context, 'red');
  const paint = (context) => flood(context, '#00f8');
  new CanvasSplitScreen(context, { players: ring(3), clear: false, drawWorld: paint, ...noDividers }).render(
    0,
  );
  expect(countPixels(readPixels(context.canvas), (red) => red !== 255 - 0x88)).toBe(0);
});

test('each player has a background, and it and the divider fade through a merge', () => {
  const context = makeContext();
  const players = [
    { x: 0, y: 0, color: 'red' },
    { x: 500, y: 0, color: 'blue' },
  ];
  const divider = { width: 4, color: 'lime' };
  const split = new CanvasSplitScreen(context, {
    players,
    divider,
    background: (player) => player.color,
    drawWorld() {},
  });
  const samples = [];
  for (; players[1].x > 10; players[1].x -= 1) {
    split.render(1 / 60);
    const picture = readPixels(context.canvas);
    samples.push([...colorAt(picture, 5, 5), ...colorAt(picture, 235, 5), colorAt(picture, 120, 5)[1]]);
  }
  expect(samples[0]).toEqual([255, 0, 0, 255, 0, 0, 255, 255, 255]);
  expect(samples.at(-1)).toEqual([128, 0, 128, 255, 128, 0, 128, 255, 0]);
  const steps = samples
    .slice(1)
    .flatMap((sample, index) => sample.map((value, at) => Math.abs(value - samples[index][at])));
  expect(Math.max(...steps)).toBeLessThan(40);
});

describe.each([
  ['an opaque world', {}, '#234'],
  ['a transparent world', {}, undefined],
  ['a canvas with no alpha', { alpha: false }, '#234'],
])('an overlay on %s', (_, settings, background) => {
  test.each([1, 0.6, 0.1])('is mixed in as one picture, at opacity %s', (opacity) => {
    const context = makeContext(300, 200, settings);
    const split = new CanvasSplitScreen(context, {
      players: ring(2),
      pixelRatio: 1.25,
      background,
      drawWorld,
    });
    const frame = split.update(0);
    const { width, height } = frame;
    const whole = { rectangular: true, overlay: false, opacity: 1, box: { x: 0, y: 0, width, height } };
    const [base, other] = frame.views.map(({ transform }) => {
      const worldBounds = { x: -transform.e, y: -transform.f, width, height };
      return { ...whole, transform, worldBounds };
    });
    const diamond = [
      { x: 120, y: 20 },
      { x: 200, y: 80 },
      { x: 120, y: 140 },
      { x: 40, y: 80 },
    ];
    const box = { x: 40, y: 20, width: 160, height: 120 };
    const inset = { ...other, overlay: true, rectangular: false, polygons: [diamond], box, opacity };
    const draw = (...views) => {
      split.draw({ width, height, views, lines: [], dividers: [] });
      return readPixels(context.canvas);
    };
    const [under, over, mixed] = [draw(base), draw(other), draw(base, inset)];

    const premultiplied = ({ data }) =>
      data.map((value, at) => (at % 4 === 3 ? value : (value * data[at | 3]) / 255));
    const [below, above] = [under, over].map(premultiplied);
    const expected = new ImageData(
      below.map((value, at) => value + opacity * (above[at] - value)),
      300,
    );
    const fromMiddle = (x, y) => Math.abs(x + 0.5 - 150) / 100 + Math.abs(y + 0.5 - 100) / 75;
    const inside = { tolerance: 6, where: (x, y) => fromMiddle(x, y) < 0.999 };
    expect(comparePixels(new ImageData(premultiplied(mixed), 300), expected, inside).different).toBe(0);
    expect(comparePixels(mixed, under, { where: (x, y) => fromMiddle(x, y) > 1.001 }).different).toBe(0);
    if (background) expect(countPixels(mixed, (...color) => color[3] !== 255)).toBe(0);
  });
});
