import { expect, test } from 'vitest';
import { colorAt, comparePixels, countPixels, readPixels } from './support/pixels.js';

test('the pixel helpers read WebGL, and notice one wrong pixel', () => {
  const canvas = new OffscreenCanvas(4, 3);
  const gl = canvas.getContext('webgl2');
  gl.clearColor(1, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  const [red, spoilt] = [readPixels(canvas), readPixels(canvas)];
  spoilt.data[1] = 9;
  expect(colorAt(red, 3, 2)).toEqual([255, 0, 0, 255]);
  expect(countPixels(spoilt, (_, green) => green > 0)).toBe(1);
  expect(comparePixels(spoilt, red)).toEqual({ compared: 12, different: 1, worst: 9 });
  expect(comparePixels(spoilt, red, { where: (x) => x > 0 }).different).toBe(0);
  expect(() => comparePixels(spoilt, red, { where: () => false })).toThrow('No pixel');
});
