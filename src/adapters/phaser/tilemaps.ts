import type * as Phaser from 'phaser';
import type { Overrides } from '../../adapter/index.js';
import type { Thing } from './types.js';

/**
 * Phaser culls a tile by its cell of the grid, so a larger one, such as a tree, would be cut off along a divider.
 * This gives each tilemap layer enough padding for its largest tile, until `overrides` are restored.
 */
export function padTilemaps(things: readonly Thing[], overrides: Overrides): void {
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (thing.type === 'Layer') padTilemaps(thing.list!, overrides);
    else if (thing.type === 'TilemapLayer') pad(thing as unknown as Phaser.Tilemaps.TilemapLayer, overrides);
  }
}

function pad(layer: Phaser.Tilemaps.TilemapLayer, overrides: Overrides): void {
  const grid = layer.tilemap;
  let [columns, rows] = [0, 0];
  for (const { tileWidth, tileHeight, tileOffset } of layer.tileset) {
    columns = Math.max(columns, Math.ceil((tileWidth + Math.abs(tileOffset.x)) / grid.tileWidth) - 1);
    rows = Math.max(rows, Math.ceil((tileHeight + Math.abs(tileOffset.y)) / grid.tileHeight) - 1);
  }
  if (columns > 0) overrides.set(layer, 'cullPaddingX', layer.cullPaddingX + columns);
  // The rows of staggered and hexagonal maps are as little as half a tile apart.
  if (rows > 0) overrides.set(layer, 'cullPaddingY', layer.cullPaddingY + 2 * rows);
}
