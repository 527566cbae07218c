import { expect } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels.js';

export const noDividers = { divider: { width: 0 } };

/** On an element, since Chromium does not anti-alias the clips of an `OffscreenCanvas`, and no seam could leak. */
export function makeContext(width = 240, height = 160, settings = {}) {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings);
}

/** Players in a ring. */
export function ring(count, radius = 900, phase = 0.4) {
  return Array.from({ length: count }, (_, index) => {
    const angle = phase + (2 * Math.PI * index) / count;
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
  });
}

/** Tiles that differ from all their neighbours, with gaps and translucent parts. It draws those that touch `bounds`. */
export function drawTiles(context, bounds) {
  for (let row = Math.floor(bounds.y / 20); row * 20 < bounds.y + bounds.height; row++) {
    for (let column = Math.floor(bounds.x / 20); column * 20 < bounds.x + bounds.width; column++) {
      context.fillStyle = `hsl(${column * 47 + row * 113} 80% 50% / ${(row + column) % 3 ? 1 : 0.5})`;
      context.fillRect(column * 20 + 2, row * 20 + 2, 16, 13);
    }
  }
}

export const drawWorld = (context, view) => drawTiles(context, view.worldBounds);

/** The whole screen from a view's camera, worked out from the camera alone. */
export function fullScreen(frame, view, { width, height }, { yUp = false, background = 'transparent' } = {}) {
  const context = makeContext(width, height);
  const { x, y, zoom, rotation } = view.camera;
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.translate(width / 2, height / 2);
  context.scale((zoom * width) / frame.width, ((yUp ? -zoom : zoom) * height) / frame.height);
  context.rotate(-rotation);
  context.translate(-x, -y);
  const reach = Math.hypot(frame.width, frame.height) / zoom / 2;
  drawTiles(context, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
  return readPixels(context.canvas);
}

export function expectViewsToMatch(context, frame, settings = {}) {
  const picture = readPixels(context.canvas);
  let compared = 0;
  for (const view of frame.views) {
    const where = insideView(frame, view, picture, 0.01);
    if (
      !picture.data.some(
        (_, at) => at % 4 === 0 && where((at / 4) % picture.width, Math.floor(at / 4 / picture.width)),
      )
    )
      continue;
    const result = comparePixels(picture, fullScreen(frame, view, picture, settings), {
      where,
      tolerance: 6,
    });
    expect(result).toMatchObject({ different: 0 });
    compared += result.compared;
  }
  expect(compared / (picture.width * picture.height)).toBeGreaterThan(0.98);
}

/** Fills all that the clip lets through. */
export function flood(context, color) {
  context.resetTransform();
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}
