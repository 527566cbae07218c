import { Convex, HalfPlane } from './convex.js';
import type { Rect } from './types.js';
import { Vector } from './vector.js';

/** A site of a power diagram. Its cell is where the score `site · point - offset` is highest. */
export class PowerSite extends Vector {
  offset = 0;
  readonly cell = new Convex();
}

const plane = new HalfPlane();

/**
 * Fills in the cells. For any offsets they are convex and tile the bounds, and the edge between two of them is
 * perpendicular to the line between their sites. Each such edge is tagged with the index of the site across it.
 */
export function tracePowerCells(sites: readonly PowerSite[], bounds: Readonly<Rect>): void {
  for (let i = 0; i < sites.length; i++) {
    const { x, y, offset, cell } = sites[i];
    cell.setRect(bounds);
    for (let j = 0; j < sites.length; j++) {
      if (j === i) continue;
      const other = sites[j];
      plane.x = other.x - x;
      plane.y = other.y - y;
      plane.offset = other.offset - offset;
      plane.tag = j;
      cell.clip(plane);
    }
    cell.measure();
  }
}
