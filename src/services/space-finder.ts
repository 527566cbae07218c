import { Convex, HalfPlane } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import { type Obstacle, Obstacles } from './obstacles.js';

/** Screen units by which things that only touch may seem to overlap. */
const TOUCHING = 1e-4;

const nearest = new Vector();
const plane = new HalfPlane();

/**
 * Finds the clear place for a rectangle that is nearest to a preferred one, exactly, by branch and bound: where the
 * nearest point of a convex region is in an obstacle, the rest of the region is cut into convex parts and each is tried.
 */
export class SpaceFinder {
  readonly obstacles = new Obstacles();
  readonly halfSize = new Vector();
  /** For the rectangle's centre, as is `found`. */
  readonly preferred = new Vector();
  readonly found = new Vector();
  /** From the preferred place to what was found, squared. */
  distanceSquared = 0.5;
  private readonly regions = [new Convex()];

  /** Whether there is such a place. */
  find(): boolean {
    const { freeBox } = this.obstacles;
    const { halfSize } = this;
    if (freeBox.width < 2 * halfSize.x || freeBox.height < 2 * halfSize.y) return false;
    const region = this.regions[0];
    const { corners } = region;
    region.count = 4;
    corners[0] = corners[9] = freeBox.x + halfSize.x;
    corners[1] = corners[4] = freeBox.y + halfSize.y;
    corners[3] = corners[6] = freeBox.x + freeBox.width - halfSize.x;
    corners[7] = corners[10] = freeBox.y + freeBox.height - halfSize.y;
    this.distanceSquared = Infinity;
    this.search(0);
    return this.distanceSquared < Infinity;
  }

  private search(depth: number): void {
    const region = this.regions[depth];
    this.findNearest(region);
    const distanceSquared = (nearest.x - this.preferred.x) ** 2 + (nearest.y - this.preferred.y) ** 2;
    if (!(distanceSquared < this.distanceSquared)) return;
    const obstacle = this.obstacleAtNearest();
    if (!obstacle) {
      this.distanceSquared = distanceSquared;
      return this.found.copy(nearest);
    }
    const part = (this.regions[depth + 1] ??= new Convex());
    for (let k = 0; k < obstacle.items.length && region.count > 0; k++) {
      this.grow(obstacle.items[k]);
      part.copy(region);
      region.clip(plane);
      plane.oppose(plane);
      part.clip(plane);
      if (part.count > 0) this.search(depth + 1);
    }
  }

  /** Sets `plane` to a side of an obstacle, moved out to where the centre of a rectangle that touches it is. */
  private grow({ x, y, offset }: HalfPlane): void {
    plane.x = x;
    plane.y = y;
    plane.offset = offset + Math.abs(x) * this.halfSize.x + Math.abs(y) * this.halfSize.y;
  }

  private obstacleAtNearest(): Obstacle | undefined {
    const { x, y } = nearest;
    for (const obstacle of this.obstacles.items) {
      let isInside = true;
      for (let side = 0; side < obstacle.items.length && isInside; side++) {
        this.grow(obstacle.items[side]);
        isInside = plane.x * x + plane.y * y < plane.offset - TOUCHING;
      }
      if (isInside) return obstacle;
    }
    return undefined;
  }

  private findNearest({ corners, count }: Convex): void {
    const { preferred } = this;
    let least = Infinity;
    let isInside = true;
    let twiceArea = 0;
    for (let k = 0, last = 3 * count - 3; k < 3 * count; last = k, k += 3) {
      const dx = corners[k] - corners[last];
      const dy = corners[k + 1] - corners[last + 1];
      const x = preferred.x - corners[last];
      const y = preferred.y - corners[last + 1];
      const inward = dx * y - dy * x;
      twiceArea += inward;
      if (inward < 0) isInside = false;
      const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy + 1e-18)));
      const distanceSquared = (x - along * dx) ** 2 + (y - along * dy) ** 2;
      if (distanceSquared >= least) continue;
      least = distanceSquared;
      nearest.x = corners[last] + along * dx;
      nearest.y = corners[last + 1] + along * dy;
    }
    if (isInside && twiceArea > TOUCHING) nearest.copy(preferred);
  }
}
