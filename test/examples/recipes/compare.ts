import { comparePixels, countPixels, insideView, readPixels } from '../../browser/support/pixels.js';
import { hud, scale3D } from './level.js';

const nextTask = () => new Promise((resolve) => setTimeout(resolve));
const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Starts a game in a window of its own, whose frames are stepped by hand. */
async function openGame(file, isSplit) {
  const iframe = Object.assign(document.createElement('iframe'), { src: 'game.html' });
  await new Promise((resolve) => (document.body.appendChild(iframe).onload = resolve));
  const window = iframe.contentWindow;
  const game = await window.start(file, isSplit);
  const canvas = () => window.document.querySelector('canvas');
  /** Some engines draw in a promise, but WebGL must be read before the next task. */
  const step = async (milliseconds = 20) => {
    window.step(milliseconds);
    for (let turn = 0; turn < 50; turn++) await undefined;
  };
  const play = async (frames, milliseconds) => {
    for (let frame = 0; frame < frames; frame++) await step(milliseconds).then(nextTask);
  };
  await nextPaint();
  await play(3);
  while (isSplit && !window.split?.frame.views.length) await play(1);
  return { window, game, canvas, play, shoot: () => step().then(() => readPixels(canvas())) };
}

/** The lines as a 2D context strokes them, each wider by `extra`, under the HUD if there is one. */
function pictureOfLines(frame, { width, height }, extra, hasHud) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.scale(width / frame.width, height / frame.height);
  context.lineCap = 'round';
  for (const { from, to, width, color, opacity } of frame.lines) {
    Object.assign(context, {
      lineWidth: width + extra,
      strokeStyle: color,
      globalAlpha: extra ? 1 : opacity,
    });
    context.stroke(new Path2D(`M ${from.x} ${from.y} L ${to.x} ${to.y}`));
  }
  Object.assign(context, { globalCompositeOperation: 'source-atop', globalAlpha: hud.opacity });
  context.fillStyle = hud.color;
  if (hasHud) context.fillRect(hud.x, hud.y, hud.width, hud.height);
  return context.getImageData(0, 0, width, height);
}

/** A `where` for the opaque pixels that have the colour of those beside them, and so are not anti-aliased. */
function solidIn({ data, width }) {
  const pixels = new Uint32Array(data.buffer);
  return (x, y) => {
    const at = y * width + x;
    return data[4 * at + 3] === 255 && [1, -1, width, -width].every((by) => pixels[at + by] === pixels[at]);
  };
}

/** Opens a game twice, with the manual's code and with one camera, and gives the means to play and compare them. */
window.openRecipe = async (file) => {
  const [split, plain] = await Promise.all([openGame(file, true), openGame(file, false)]);
  const frameNow = () => split.window.split.frame;
  const is3D = 'position' in frameNow().views[0].camera;

  /** Lets the cameras arrive, without the cost of drawing them on their way. */
  function settle() {
    for (let step = 0; step < 12; step++) split.window.split.update(0.25);
  }

  function place(places) {
    const lists = [split.game.players ?? split.window.split.players, plain.game.players];
    for (const [index, [x, y]] of places.entries()) {
      const point = is3D ? { x: x * scale3D, y: 0, z: y * scale3D } : { x, y };
      for (const { [index]: player } of lists) Object.assign(player.position ?? player.pos ?? player, point);
    }
    settle();
  }

  async function resize(width, height) {
    document.body.style = `--width: ${width}px; --height: ${height}px`;
    await nextPaint();
    await Promise.all([split.play(1), plain.play(1)]);
  }

  async function compare() {
    const picture = await split.shoot();
    const frame = frameNow();
    const nearLines = pictureOfLines(frame, picture, 2, false).data;
    const views = [];
    for (const view of frame.views) {
      plain.game.aim(view.camera);
      const expected = await plain.shoot();
      const inside = insideView(frame, view, picture, 1);
      const where = (x, y) => !nearLines[4 * (y * picture.width + x) + 3] && inside(x, y);
      const { compared, different } = comparePixels(picture, expected, { tolerance: 8, where });
      const colors = new Set(new Uint32Array(expected.data.buffer)).size;
      views.push({ slanted: !view.rectangular, overlay: view.overlay, colors, wrong: different / compared });
    }
    const lines = pictureOfLines(frame, picture, 0, split.game.hasHud);
    const hasSolidLines = countPixels(lines, (_red, _green, _blue, alpha) => alpha === 255) > 0;
    return {
      views,
      lines: hasSolidLines && comparePixels(picture, lines, { tolerance: 8, where: solidIn(lines) }),
      holes: countPixels(picture, (_red, _green, _blue, alpha) => alpha < 255),
      sizes: {
        frame: [frame.width, frame.height],
        shown: [split.canvas().clientWidth, split.canvas().clientHeight],
        pixels: [picture.width, picture.height],
      },
    };
  }

  function configure(changes) {
    split.window.split.configure(changes);
    settle();
  }

  window.recipe = { ...split, place, configure, resize, compare };
};
