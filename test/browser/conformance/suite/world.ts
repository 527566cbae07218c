import { expect, onTestFinished, vi } from 'vitest';
import { comparePixels, countPixels, insideView, readPixels, savePicture } from '../../support/pixels.js';

export const layouts = ['voronoi', 'vertical', 'horizontal', 'grid', 'picture-in-picture'];

const across = 18;
const hex = (value) => (40 + (value % 200)).toString(16);

/** No two have the same colour, and the background shows between them. */
export const tiles = Array.from({ length: across ** 2 }, (_, index) => {
  const [column, row] = [index % across, Math.floor(index / across)];
  const color = `#${hex(column * 77)}${hex(row * 53)}${hex(index * 31)}`;
  return { x: (column - across / 2) * 60 + 3, y: (row - across / 2) * 60 + 3, width: 55, height: 52, color };
});

export const channelsOf = (color) => [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));

/** A place on the ground, in the form that the driver's players have. */
export const place = (driver, x, y) => (driver.dimensions === 2 ? { x, y } : { x, y: 0, z: y });

export function ring(driver, count, radius = 300, phase = 0.4, centreX = 0) {
  return Array.from({ length: count }, (_, index) => {
    const angle = phase + (2 * Math.PI * index) / count;
    return place(driver, centreX + radius * Math.cos(angle), radius * Math.sin(angle));
  });
}

/** Starts an engine, which ends with the test. Anything that it logs fails the test. */
export async function createGame(driver, options, changes = {}) {
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const rig = driver.dimensions === 3 && { rig: { distance: 50, height: 200, fov: 45 } };
  const setup = {
    width: 244,
    height: 164,
    pixelRatio: 1,
    tiles,
    background: '#ff00ff',
    options: { ...rig, divider: { width: 0 }, ...options },
    onPass: vi.fn(),
    onClick: vi.fn(),
    ...changes,
  };
  const game = await driver.create(setup);
  if (!game.canvas.isConnected) document.body.append(game.canvas);
  onTestFinished(async () => {
    await game.destroy();
    game.canvas.remove();
    const said = complaints.flatMap((spy) => spy.mock.calls);
    vi.restoreAllMocks();
    expect(said).toEqual([]);
  });
  return { game, setup };
}

/** Starts a split screen. `shoot` draws a frame and returns its pixels. */
export async function attach(game) {
  const split = await game.attach();
  const shoot = (seconds = 0) => {
    game.render(seconds);
    return readPixels(game.canvas);
  };
  return { game, split, shoot };
}

export async function start(driver, options, changes) {
  const { game, setup } = await createGame(driver, options, changes);
  return { setup, ...(await attach(game)) };
}

export function expectAll(image, color, message) {
  const [red, green, blue] = channelsOf(color);
  const isOff = (r, g, b, a) =>
    Math.max(Math.abs(r - red), Math.abs(g - green), Math.abs(b - blue), 255 - a) > 1;
  expect(countPixels(image, isOff), message).toBe(0);
}

/** A `where` for a view's pixels away from its seams, unless it has none. */
export function pixelsOf(frame, view, image) {
  const isInside = insideView(frame, view, image, 1.5);
  const mask = new Uint8Array(image.width * image.height);
  const scale = image.width / frame.width;
  const { x, y, width, height } = view.box;
  for (let row = Math.floor(y * scale); row < Math.min((y + height) * scale, image.height); row++) {
    for (let column = Math.floor(x * scale); column < Math.min((x + width) * scale, image.width); column++)
      mask[row * image.width + column] = Number(isInside(column, row));
  }
  return mask.includes(1) ? (column, row) => mask[row * image.width + column] === 1 : undefined;
}

/** Cameras that differ in their last bits may tip a few pixels on the edges of tiles. One pixel's shift tips 3%. */
export async function expectSame(image, truth, where, tolerance = 2) {
  const { compared, different, worst } = comparePixels(image, truth, { where, tolerance });
  const allowed = 2 + compared / 1000;
  if (different > allowed) {
    const name = expect.getState().currentTestName.replaceAll(/\W+/g, '-');
    await savePicture(name, image);
    await savePicture(`${name}-truth`, truth);
  }
  expect(different, `pixels off by up to ${worst}`).toBeLessThanOrEqual(allowed);
  return compared;
}

export function truthOf(game, frame, view) {
  game.fullScreen(frame, view);
  return readPixels(game.canvas);
}

/** Draws a frame, and checks that each view, away from its seams, is the full-screen render from its camera. */
export async function expectViewsToMatch({ game, split, shoot }, seconds = 0) {
  const image = shoot(seconds);
  const { frame } = split;
  let compared = 0;
  for (const view of frame.views) {
    const where = pixelsOf(frame, view, image);
    const tolerance = view.camera.rotation ? game.toleranceWhenTurned : undefined;
    if (where) compared += await expectSame(image, truthOf(game, frame, view), where, tolerance);
  }
  expect(compared / (image.width * image.height)).toBeGreaterThan(0.7);
  expect(new Set(new Uint32Array(image.data.buffer)).size, 'colours on screen').toBeGreaterThan(4);
  return frame;
}
