import { PowerSite, tracePowerCells } from './power-diagram.js';
import type { Rect } from './types.js';

export class WeightedSite extends PowerSite {
  /** The part of the whole area that the cell should have. The shares add up to 1. */
  share = 0;
}

/** Relative errors of area. While sites move, an error of `GOOD` puts an edge out by a small part of a pixel. */
const EXACT = 1e-10;
const GOOD = 2e-4;
const MOST_STEPS = 60;
const MOST_HALVINGS = 12;

/** Finds the offsets that give each cell of a power diagram its share of the area, by damped Newton steps. */
export class AreaBalancer {
  private readonly links: Float64Array;
  private readonly totals: Float64Array;
  private readonly steps: Float64Array;
  /** Of the present cells: the worst relative error, and the least area over its due. */
  private error = 0;
  private leanest = 0;

  constructor(private readonly capacity: number) {
    this.links = new Float64Array(capacity * capacity);
    this.totals = new Float64Array(capacity);
    this.steps = new Float64Array(capacity);
  }

  /**
   * With `isWarm`, the sites' offsets are a guess to start from. With `hasCells` too, their cells are those of the
   * last call, and a step from those spares tracing the guess.
   */
  balance(sites: readonly WeightedSite[], bounds: Readonly<Rect>, isWarm: boolean, hasCells: boolean): void {
    if (isWarm && hasCells) {
      this.link(sites, bounds);
      // Sites at rest keep exactly the offsets that they have.
      let isExact = true;
      for (let i = 0; i < sites.length; i++) isExact &&= Math.abs(this.steps[i]) < EXACT * sites[i].cell.area;
      if (!isExact) this.solve(sites.length);
      for (let i = 0; i < sites.length && !isExact; i++) sites[i].offset += this.steps[i];
    }
    if (isWarm) this.trace(sites, bounds);
    // Newton's method cannot revive an empty cell.
    if (!isWarm || !(this.leanest > 0.05)) {
      guessOffsets(sites, bounds);
      this.trace(sites, bounds);
    }
    for (let step = 0; step < MOST_STEPS; step++) {
      if (this.error < (isWarm && (hasCells || step > 0) ? GOOD : EXACT) || !this.step(sites, bounds)) return;
    }
  }

  private trace(sites: readonly WeightedSite[], bounds: Readonly<Rect>): void {
    tracePowerCells(sites, bounds);
    this.error = 0;
    this.leanest = 1;
    for (const site of sites) {
      const ratio = site.cell.area / (site.share * bounds.width * bounds.height);
      this.error = Math.max(this.error, Math.abs(ratio - 1));
      this.leanest = Math.min(this.leanest, ratio);
    }
  }

  /** Returns whether it came closer. It can't once the offsets run out of digits. */
  private step(sites: readonly WeightedSite[], bounds: Readonly<Rect>): boolean {
    const { error, leanest, steps } = this;
    this.link(sites, bounds);
    this.solve(sites.length);
    let taken = 0;
    for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
      const size = halvings < MOST_HALVINGS ? 1 / (1 << halvings) : 0;
      for (let i = 0; i < sites.length; i++) sites[i].offset += (size - taken) * steps[i];
      taken = size;
      this.trace(sites, bounds);
      if (this.error < error && this.leanest > leanest / 2) return size > 0;
      if (this.error < GOOD) break;
    }
    return false;
  }

  /** Area flows between two cells at the rate: the length of their edge, over the distance between their sites. */
  private link(sites: readonly WeightedSite[], bounds: Readonly<Rect>): void {
    const { links, capacity } = this;
    for (let i = 0; i < sites.length; i++) {
      const site = sites[i];
      const { corners, count, area } = site.cell;
      this.steps[i] = area - site.share * bounds.width * bounds.height;
      for (let j = 0; j < i; j++) links[i * capacity + j] = 0;
      for (let k = 0; k < count; k++) {
        const j = corners[3 * k + 2] | 0;
        if (j < 0 || j > i) continue;
        const next = k + 1 < count ? 3 * k + 3 : 0;
        const dx = site.x - sites[j].x;
        const dy = site.y - sites[j].y;
        const edge = (corners[next] - corners[3 * k]) ** 2 + (corners[next + 1] - corners[3 * k + 1]) ** 2;
        const link = (links[i * capacity + j] = Math.sqrt(edge / (dx * dx + dy * dy)));
        // What has flowed across the edge since the cells were traced.
        const middle =
          (dx * (corners[next] + corners[3 * k]) + dy * (corners[next + 1] + corners[3 * k + 1])) / 2;
        const flow = link * (middle - site.offset + sites[j].offset);
        this.steps[i] += flow;
        this.steps[j] -= flow;
      }
    }
  }

  /**
   * Solves the Laplacian of the links in place, with the first site pinned. Each site in turn is replaced by links
   * among its neighbours. That never subtracts, so links that differ by many orders of size lose no precision.
   */
  private solve(count: number): void {
    const { links, totals, steps, capacity } = this;
    for (let k = count - 1; k > 0; k--) {
      const row = k * capacity;
      let total = 0;
      for (let i = 0; i < k; i++) total += links[row + i];
      totals[k] = total;
      for (let i = 0; i < k; i++) {
        if (links[row + i] === 0) continue;
        const part = links[row + i] / total;
        steps[i] += part * steps[k];
        for (let j = 0; j < i; j++) links[i * capacity + j] += part * links[row + j];
      }
    }
    steps[0] = 0;
    for (let k = 1; k < count; k++) {
      let flow = steps[k];
      for (let i = 0; i < k; i++) flow += links[k * capacity + i] * steps[i];
      steps[k] = totals[k] > 0 ? flow / totals[k] : 0;
    }
  }
}

/**
 * Offsets under which each cell holds the rectangle where its column, by rank in x, meets its row, by rank in y.
 * So none is empty, however the sites cluster, and sites in one row or column are already balanced.
 */
function guessOffsets(sites: readonly WeightedSite[], bounds: Readonly<Rect>): void {
  for (const site of sites) {
    let offset = site.x * bounds.x + site.y * bounds.y;
    for (const { x, y, share } of sites) {
      offset += share * (bounds.width * Math.max(0, site.x - x) + bounds.height * Math.max(0, site.y - y));
    }
    site.offset = offset;
  }
}
