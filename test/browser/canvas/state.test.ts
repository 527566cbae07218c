import { CanvasSplitScreen } from 'couchcam/canvas';
import { expect, test, vi } from 'vitest';
import { comparePixels, countPixels, readPixels } from '../support/pixels.js';
import { drawWorld, flood, makeContext, ring } from './world.js';

const stateOf = (context) => {
  const { fillStyle, strokeStyle, lineWidth, lineCap, miterLimit, globalAlpha } = context;
  return [
    fillStyle,
    strokeStyle,
    lineWidth,
    lineCap,
    miterLimit,
    globalAlpha,
    String(context.getTransform()),
  ];
};

function pictureOf(options, context = makeContext()) {
  new CanvasSplitScreen(context, { players: ring(3), background: '#234', ...options }).render(0);
  return readPixels(context.canvas);
}

function leakSaves(context) {
  for (let count = 0; count < 500; count++) {
    context.save();
    context.globalAlpha = 0.3;
    context.translate(1, 1);
  }
}

const habits = {
  'is tidy': () => {},
  'leaves saves open': leakSaves,
  'restores once too often': (context) => context.restore(),
  'restores before it saves': (context) => {
    context.restore();
    context.save();
  },
};

test.each([...Object.keys(habits), 'throws'])('the context is left as it was when drawWorld %s', (habit) => {
  const context = makeContext();
  context.lineWidth = 7;
  context.save();
  Object.assign(context, { fillStyle: 'red', lineWidth: 3, miterLimit: 4 }).translate(5, 6);
  const before = stateOf(context);
  const misbehave = (context, view) => {
    expect(context.miterLimit).toBe(4);
    drawWorld(context, view);
    if (habit !== 'throws') return habits[habit](context);
    leakSaves(context);
    throw new Error('from the game');
  };
  if (habit === 'throws') expect(() => pictureOf({ drawWorld: misbehave }, context)).toThrow('from the game');
  else
    expect(
      comparePixels(pictureOf({ drawWorld: misbehave }, context), pictureOf({ drawWorld })).different,
    ).toBe(0);

  expect(stateOf(context)).toEqual(before);
  context.restore();
  expect(context.lineWidth).toBe(7);
  flood(context, 'white');
  expect(countPixels(readPixels(context.canvas), (red) => red !== 255)).toBe(0);
});

test("the game's settings and path do not reach backgrounds and dividers, nor the clip's path the game", () => {
  const context = makeContext();
  const settings = {
    globalAlpha: 0.2,
    globalCompositeOperation: 'xor',
    shadowBlur: 9,
    shadowColor: 'red',
    filter: 'invert(1)',
  };
  Object.assign(context, settings).setLineDash([5, 5]);
  context.rect(0, 0, 99, 99);
  const picture = pictureOf({ drawWorld: (context) => context.fill() }, context);
  expect(comparePixels(picture, pictureOf({ drawWorld() {} })).different).toBe(0);
});

test('one view is one pass with no clip', () => {
  const context = makeContext();
  const spies = ['clip', 'drawImage', 'stroke'].map((method) => vi.spyOn(context, method));
  const draw = vi.fn();
  pictureOf({ players: ring(3, 10), drawWorld: draw }, context);
  expect([draw, ...spies].map((spy) => spy.mock.calls.length)).toEqual([1, 0, 0, 0]);
});

test('a drawWorld that resets the context is told so', () => {
  expect(() => pictureOf({ drawWorld: (context) => context.reset() })).toThrow('drawWorld must not reset');
});

test.each([
  [{ drawWorld: 3 }, /drawWorld must be a function, but got 3/],
  [{ background: 'bleu' }, /background must be a CSS colour, but got 'bleu'/],
  [{ background: 0xff0000 }, /background must be a CSS colour/],
  [{ insets: [{ follow: { x: 0, y: 0 }, border: { color: '' } }] }, /insets\[0\].border.color must be/],
  [{ pixelRatio: 0 }, /pixelRatio must be .* over 0/],
  [{ clear: 'no' }, /clear must be a boolean/],
  [{ backgroundColor: 'red' }, /no option 'backgroundColor'/],
  [{ background: 'red', zoom: -1 }, /zoom/],
  [{ pixelRatio: -1, zoom: 3 }, /pixelRatio/],
])('%o is rejected, and changes nothing', (options, message) => {
  expect(() => pictureOf({ drawWorld, ...options })).toThrow(message);
  const split = new CanvasSplitScreen(makeContext(), { players: ring(3), background: '#234', drawWorld });
  expect(() => split.configure(options)).toThrow(message);
  split.render(0);
  expect(comparePixels(readPixels(split.context.canvas), pictureOf({ drawWorld })).different).toBe(0);
});

test('other mistakes are named', () => {
  expect(() => new CanvasSplitScreen(makeContext().canvas, { drawWorld })).toThrow(/getContext\('2d'\)/);
  expect(() => new CanvasSplitScreen(null, { drawWorld })).toThrow(/context must be/);
  expect(() => new CanvasSplitScreen(makeContext(), {})).toThrow(/drawWorld must be/);
  expect(() => pictureOf({ drawWorld, background: () => 'bleu' })).toThrow(
    /background returns must be a CSS colour/,
  );
  expect(() => new CanvasSplitScreen(makeContext(), { drawWorld }).render(NaN)).toThrow(RangeError);
});

test('it waits out a lost context, and draws as before once that is restored', async () => {
  const context = makeContext();
  const { canvas } = context;
  const insets = [{ follow: { x: 0, y: 0 }, opacity: 0.5 }];
  const split = new CanvasSplitScreen(context, {
    players: ring(3),
    width: 240,
    height: 160,
    insets,
    drawWorld,
  });
  split.render(0);
  const before = readPixels(canvas);
  const next = (name) => new Promise((resolve) => canvas.addEventListener(name, resolve, { once: true }));
  const [lost, restored] = [next('contextlost'), next('contextrestored')];
  // Chromium loses the context in the middle of the frame, when it finds that it cannot have so many pixels.
  canvas.width = canvas.height = 70_000;
  split.render(0);
  await lost;
  split.render(0);
  Object.assign(canvas, { width: 240, height: 160 });
  await restored;
  split.render(0);
  expect(comparePixels(readPixels(canvas), before).different).toBe(0);
});
