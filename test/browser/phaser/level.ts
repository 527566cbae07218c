import { PhaserSplitScreen } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { afterAll, onTestFinished } from 'vitest';
import { userEvent } from 'vitest/browser';
import { ring, tiles } from '../conformance/suite/world.js';
import { readPixels } from '../support/pixels.js';
import { block, createGame, drawPlainly } from './support.js';

/** Tests with the same config share a game, as compiling its shaders takes longer than they do. */
const games = new Map();
afterAll(() => games.forEach(({ destroy }) => destroy()));

/** Three players, far apart on tiles, in a new scene. */
export async function setUp(options = {}, config = {}, physics = undefined) {
  const key = JSON.stringify(config);
  if (!games.has(key))
    games.set(key, await createGame({ width: 240, height: 160, backgroundColor: '#234', ...config }));
  const { game, step } = games.get(key);
  for (const each of game.scene.getScenes(false)) game.scene.remove(each);
  const scene = game.scene.add('level', physics ? { physics } : {}, true);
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
  return {
    scene,
    main,
    ground,
    players,
    split,
    step,
    shoot,
    click,
    game: { canvas: game.canvas, fullScreen },
  };
}

/** A texture of two tiles, for as long as the scene lasts. */
export function addTiles(scene) {
  const texture = scene.textures.createCanvas('tiles', 32, 16);
  scene.events.once('destroy', () => texture.destroy());
  for (const [index, color] of ['#e33', '#39f'].entries()) {
    texture.context.fillStyle = color;
    texture.context.fillRect(16 * index + 2, 2, 9, 11);
  }
  return texture.refresh();
}

export function addTilemap(scene, orientation = 'ORTHOGONAL', x = -480, y = -480) {
  addTiles(scene);
  const data = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 60 }, (_, column) => ((row * column) % 3) - 1),
  );
  const { Orientation, Parsers, Tilemap } = Phaser.Tilemaps;
  const parsed = Parsers.Parse2DArray('map', data, 16, 16, false);
  const grid = {
    orientation: Orientation[orientation],
    hexSideLength: 8,
    staggerAxis: 'y',
    staggerIndex: 'odd',
  };
  for (const each of [parsed, ...parsed.layers]) Object.assign(each, grid);
  const map = new Tilemap(scene, parsed);
  const layer = map.createLayer(0, map.addTilesetImage('tiles'), x, y);
  layer.forEachTile((tile) => tile.updatePixelXY());
  return layer;
}
