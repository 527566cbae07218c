import { PhaserSplitScreen } from 'couchcam/phaser';
import { afterAll, onTestFinished } from 'vitest';
import { userEvent } from 'vitest/browser';
import { ring, tiles } from '../conformance/suite/world.js';
import { readPixels } from '../support/pixels.js';
import { createGame, drawPlainly } from './support.js';

export const block = (scene, tint, x, y, width, height = width) =>
  scene.add.image(x, y, '__WHITE').setOrigin(0).setDisplaySize(width, height).setTint(tint);

/** Tests with the same config share a game, as compiling its shaders takes longer than they do. */
const games = new Map();
afterAll(() => games.forEach(({ destroy }) => destroy()));

/** Three players, far apart on tiles, in a new scene. */
export async function setUp(options = {}, config = {}) {
  const key = JSON.stringify(config);
  if (!games.has(key))
    games.set(key, await createGame({ width: 240, height: 160, backgroundColor: '#234', ...config }));
  const { game, step } = games.get(key);
  for (const each of game.scene.getScenes(false)) game.scene.remove(each);
  const scene = game.scene.add('level', {}, true);
  document.body.append(game.canvas);
  game.scale.refresh();
  onTestFinished(() => game.canvas.remove());
  const ground = tiles.map(({ color, x, y, width, height }) =>
    block(scene, parseInt(color.slice(1), 16), x, y, width, height),
  );
  const players = ring({ dimensions: 2 }, 3).map(({ x, y }) => block(scene, 0xffffff, x, y, 4));
  const split = new PhaserSplitScreen(scene, { players, divider: { width: 0 }, ...options });
  const shoot = (seconds = 0) => (step(seconds), readPixels(game.canvas));
  const fullScreen = (frame, view) => drawPlainly(scene, frame, view);
  const click = (position) => userEvent.click(game.canvas, { position });
  const { main } = scene.cameras;
  return { scene, main, ground, players, split, shoot, click, game: { canvas: game.canvas, fullScreen } };
}

export function addTilemap(scene) {
  const texture = scene.textures.createCanvas('tiles', 32, 16);
  scene.events.once('destroy', () => texture.destroy());
  for (const [index, color] of ['#e33', '#39f'].entries()) {
    texture.context.fillStyle = color;
    texture.context.fillRect(16 * index + 2, 2, 9, 11);
  }
  texture.refresh();
  const data = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, column) => ((row * column) % 3) - 1),
  );
  const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
  return map.createLayer(0, map.addTilesetImage('tiles'), -480, -480);
}
