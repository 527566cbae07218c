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
    if (thing.type !== 'TilemapLayer') continue;
    const layer = thing as unknown as Phaser.Tilemaps.TilemapLayer;
    const { tilemap, tileset } = layer;
    const spans = tileset.flatMap((each) => [
      (each.tileWidth + Math.abs(each.tileOffset.x)) / tilemap.tileWidth,
      (each.tileHeight + Math.abs(each.tileOffset.y)) / tilemap.tileHeight,
    ]);
    const cells = Math.ceil(Math.max(1, ...spans)) - 1;
    // The rows of staggered and hexagonal maps are as little as half a tile apart.
    overrides.assign(layer, {
      cullPaddingX: layer.cullPaddingX + cells,
      cullPaddingY: layer.cullPaddingY + 2 * cells,
    });
  }
}
