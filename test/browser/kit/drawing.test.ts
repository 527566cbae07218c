import { expect, test } from 'vitest';
import {
  createScratchContext,
  outlineTracer,
  readColor,
  separateOptions,
  traceLines,
} from 'couchcam/adapter';
import { SplitScreen } from 'couchcam';
import { countPixels, pixelRatios, readPixels } from '../support/pixels.js';

test('any CSS colour is read, and a bad one is named', () => {
  expect(readColor('rgb(255 0 0 / 0.2)')).toEqual([1, 0, 0, 0.2]);
  expect(readColor('aqua')).toEqual([0, 1, 1, 1]);
  expect(() => separateOptions({ insets: [{}, { border: { color: 'blurple' } }] }, {})).toThrow(
    "insets[1].border.color must be a CSS colour, but got 'blurple'",
  );
});

test.for(pixelRatios)('at a ratio of %d, each pixel is inside the outline of exactly one view', (ratio) => {
  const players = [0, 1, 2, 3, 4].map((k) => ({ x: 900 * Math.cos(1.3 * k), y: 900 * Math.sin(1.3 * k) }));
  const frame = new SplitScreen({ width: 160, height: 92, players }).update(0);
  const context = createScratchContext();
  const canvas = Object.assign(context.canvas, { width: 160 * ratio, height: 92 * ratio });
  const traceOutline = outlineTracer(frame, canvas);
  expect(frame.views).toHaveLength(5);
  for (const view of frame.views) {
    context.beginPath();
    traceOutline(context, view);
    context.fillStyle = 'rgb(0 0 0 / 0.2)';
    context.fill();
  }
  expect(countPixels(readPixels(canvas), (_red, _green, _blue, alpha) => alpha !== 51)).toBe(0);
});

test("a line's triangles have its colour, a solid core, and a fringe of one pixel", () => {
  const line = { from: { x: 10, y: 20 }, to: { x: 40, y: 20 }, width: 4, color: '#ff000033', opacity: 0.5 };
  const corners = [];
  traceLines({ width: 50, height: 50, lines: [line] }, { width: 100, height: 100 }, (x, y, alpha, color) => {
    expect(color).toEqual([1, 0, 0, 0.2]);
    const distance = Math.hypot(x - Math.min(Math.max(x, 20), 80), y - 40);
    corners.push(`${distance.toFixed(3)} away, alpha ${alpha}`);
  });
  expect(corners.length % 3).toBe(0);
  expect(new Set(corners)).toEqual(new Set(['3.500 away, alpha 0.1', '4.500 away, alpha 0']));
});
