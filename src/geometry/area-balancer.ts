import { PowerSite, tracePowerCells } from './power-diagram.js';
import type { Rect } from './types.js';

export class WeightedSite extends PowerSite {
  /** The part of the whole area that the cell should have. The shares add up to 1. */
  share = 0;
  /** The linear system of a Newton step: its links to the sites before it, their sum, and the change in its offset. */
  readonly links: number[] = [];
  total = 0;
  step = 0;
}

/** Relative errors of area. While sites move, an error of `GOOD` puts an edge out by a small part of a pixel. */
const EXACT = 1e-10;
const GOOD = 2e-4;
const MOST_STEPS = 60;
const MOST_HALVINGS = 12;

type Sites = readonly WeightedSite[];

/** Of the present cells: the worst relative error, and the least area over its due. */
const traced = { error: 0.5, leanest: 0.5 };

/**
 * Finds the offsets that give each cell of a power diagram its share of the area, by damped Newton steps. With
 * `isWarm`, the sites' offsets are a guess to start from. With `hasCells` too, their cells are those of the last call,
 * and a step from those spares tracing the guess.
 */
export function balanceAreas(sites: Sites, bounds: Readonly<Rect>, isWarm: boolean, hasCells: boolean): void {
  if (isWarm && hasCells) {
    link(sites, bounds);
    // Sites at rest keep exactly the offsets that they have.
    let isExact = true;
    for (const site of sites) isExact &&= Math.abs(site.step) < EXACT * site.cell.area;
    if (!isExact) {
      solve(sites);
      for (const site of sites) site.offset += site.step;
    }
  }
  if (isWarm) trace(sites, bounds);
  // Newton's method cannot revive an empty cell.
  if (!isWarm || !(traced.leanest > 0.05)) {
    guessOffsets(sites, bounds);
    trace(sites, bounds);
  }
  for (let step = 0; step < MOST_STEPS; step++) {
    if (traced.error < (isWarm && (hasCells || step > 0) ? GOOD : EXACT) || !takeStep(sites, bounds)) return;
  }
}

function trace(sites: Sites, bounds: Readonly<Rect>): void {
  tracePowerCells(sites, bounds);
  traced.error = 0;
  traced.leanest = 1;
  for (const site of sites) {
    const ratio = site.cell.area / (site.share * bounds.width * bounds.height);
    traced.error = Math.max(traced.error, Math.abs(ratio - 1));
    traced.leanest = Math.min(traced.leanest, ratio);
  }
}

/** Returns whether it came closer. It can't once the offsets run out of digits. */
function takeStep(sites: Sites, bounds: Readonly<Rect>): boolean {
  const { error, leanest } = traced;
  link(sites, bounds);
  solve(sites);
  let taken = 0;
  for (let halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
    const size = halvings < MOST_HALVINGS ? 1 / (1 << halvings) : 0;
    for (const site of sites) site.offset += (size - taken) * site.step;
    taken = size;
    trace(sites, bounds);
    if (traced.error < error && traced.leanest > leanest / 2) return size > 0;
    if (traced.error < GOOD) break;
  }
  return false;
}

/** Area flows between two cells at the rate: the length of their edge, over the distance between their sites. */
function link(sites: Sites, bounds: Readonly<Rect>): void {
  for (let i = 0; i < sites.length; i++) {
    const site = sites[i];
    const { corners, count, area } = site.cell;
    site.step = area - site.share * bounds.width * bounds.height;
    for (let j = 0; j < i; j++) site.links[j] = 0;
    for (let at = 0; at < 3 * count; at += 3) {
      const j = corners[at + 2] | 0;
      if (j < 0 || j > i) continue;
      const other = sites[j];
      const next = at + 3 < 3 * count ? at + 3 : 0;
      const dx = site.x - other.x;
      const dy = site.y - other.y;
      const edge = (corners[next] - corners[at]) ** 2 + (corners[next + 1] - corners[at + 1]) ** 2;
      site.links[j] = Math.sqrt(edge / (dx * dx + dy * dy));
      // What has flowed across the edge since the cells were traced.
      const middle = (dx * (corners[next] + corners[at]) + dy * (corners[next + 1] + corners[at + 1])) / 2;
      const flow = site.links[j] * (middle - site.offset + other.offset);
      site.step += flow;
      other.step -= flow;
    }
  }
}

/**
 * Solves the Laplacian of the links in place, with the first site pinned. Each site in turn is replaced by links
 * among its neighbours. That never subtracts, so links that differ by many orders of size lose no precision.
 */
function solve(sites: Sites): void {
  for (let i = sites.length - 1; i > 0; i--) {
    const site = sites[i];
    site.total = 0;
    for (let j = 0; j < i; j++) site.total += site.links[j];
    for (let j = 0; j < i; j++) {
      if (site.links[j] === 0) continue;
      const part = site.links[j] / site.total;
      sites[j].step += part * site.step;
      for (let k = 0; k < j; k++) sites[j].links[k] += part * site.links[k];
    }
  }
  for (let i = 0; i < sites.length; i++) {
    const site = sites[i];
    for (let j = 0; j < i; j++) site.step += site.links[j] * sites[j].step;
    site.step = i > 0 && site.total > 0 ? site.step / site.total : 0;
  }
}

/**
 * Offsets under which each cell holds the rectangle where its column, by rank in x, meets its row, by rank in y.
 * So none is empty, however the sites cluster, and sites in one row or column are already balanced.
 */
function guessOffsets(sites: Sites, bounds: Readonly<Rect>): void {
  for (const site of sites) {
    let offset = site.x * bounds.x + site.y * bounds.y;
    for (const { x, y, share } of sites) {
      offset += share * (bounds.width * Math.max(0, site.x - x) + bounds.height * Math.max(0, site.y - y));
    }
    site.offset = offset;
  }
}
