import type * as Phaser from 'phaser';
import type { Loans } from '../shared/loans.js';
import type { Thing } from './types.js';

/**
 * Phaser culls a tile by its cell of the grid, so a larger one, such as a tree, would be cut off along a divider.
 * This lends each tilemap layer enough padding for its largest tile.
 */
export function padTilemaps(things: readonly Thing[], loans: Loans): void {
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    if (thing.type === 'Layer') padTilemaps(thing.list!, loans);
    else if (thing.type === 'TilemapLayer') pad(thing as unknown as Phaser.Tilemaps.TilemapLayer, loans);
  }
}

function pad(layer: Phaser.Tilemaps.TilemapLayer, loans: Loans): void {
  const grid = layer.tilemap;
  let [columns, rows] = [0, 0];
  for (const { tileWidth, tileHeight, tileOffset } of layer.tileset) {
    columns = Math.max(columns, Math.ceil((tileWidth + Math.abs(tileOffset.x)) / grid.tileWidth) - 1);
    rows = Math.max(rows, Math.ceil((tileHeight + Math.abs(tileOffset.y)) / grid.tileHeight) - 1);
  }
  if (columns > 0) loans.set(layer, 'cullPaddingX', layer.cullPaddingX + columns);
  // The rows of staggered and hexagonal maps are as little as half a tile apart.
  if (rows > 0) loans.set(layer, 'cullPaddingY', layer.cullPaddingY + 2 * rows);
}
