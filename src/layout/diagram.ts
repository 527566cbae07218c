import { AreaBalancer, type WeightedSite } from '../geometry/area-balancer.js';
import { HalfPlane } from '../geometry/convex.js';
import { tracePowerCells } from '../geometry/power-diagram.js';
import { Vector } from '../geometry/vector.js';
import { MOST_PLAYERS } from '../options/settings.js';
import { MOST_SEATS } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import { Sites } from './sites.js';

const line = new HalfPlane();

/** Whether players of the plain diagram keep one picture for as long as they fit half the screen. */
export function isSeamless({ isFlat, settings }: Stage): boolean {
  const { camera } = settings;
  const isExact =
    camera.maxZoomOut === 1 && camera.smallViewZoomOut === 0 && !camera.bounds && !camera.canMerge;
  return isFlat && isExact && settings.merge && !settings.byDistance;
}

/** The plain diagram of two equals is already fair, and calmer: their cameras part just as they split. */
export function balanceOf(stage: Stage): number {
  const { players, settings } = stage;
  if (players.length !== 2 || !isSeamless(stage)) return settings.balance;
  return settings.balance * Math.min(1, 8 * Math.abs(players[0].site.share - players[1].site.share));
}

/**
 * One cell and one anchor for each player. They depend on where the players are, and not on who has merged. So a
 * merge never moves a bystander's divider, and can't undo the reason for which it was made.
 */
export class Diagram {
  private readonly sites = new Sites();
  private readonly list = new Refill<WeightedSite>();
  private readonly balancer = new AreaBalancer(MOST_PLAYERS);
  /** By seat: the offset and centroid of the last fair cell, to start the next from. */
  private readonly fairOffsets = new Float64Array(MOST_SEATS);
  private readonly fairCentroids = Array.from({ length: MOST_SEATS }, () => new Vector());
  private hasFairCells = false;
  private balance = 1;

  /** With `hasHistory`, it was also traced in the last update. */
  trace(stage: Stage, hasHistory: boolean): void {
    this.sites.update(stage, hasHistory);
    this.list.count = 0;
    for (let k = 0; k < stage.players.length; k++) this.list.add(stage.players[k].site);
    const sites = this.list.toArray();
    this.balance = balanceOf(stage);
    const isWarm = hasHistory && this.hasFairCells && !stage.isReshaped && !stage.isResized;
    this.hasFairCells = this.balance > 0;
    if (this.hasFairCells) this.makeFair(sites, stage, isWarm);
    if (this.balance < 1) this.blendWithPlain(sites, stage);
    this.drawLines(stage);
  }

  private makeFair(sites: readonly WeightedSite[], stage: Stage, isWarm: boolean): void {
    const { fairOffsets, fairCentroids } = this;
    // Each site keeps its score at its own centroid.
    for (let k = 0; k < stage.players.length; k++) {
      const { site, index } = stage.players[k];
      const former = this.sites.former[index];
      const { x, y } = fairCentroids[index];
      site.offset = fairOffsets[index] + (site.x - former.x) * x + (site.y - former.y) * y;
    }
    this.balancer.balance(sites, stage.screen, isWarm);
    for (let k = 0; k < stage.players.length; k++) {
      const { site, anchor, index } = stage.players[k];
      fairOffsets[index] = site.offset - sites[0].offset;
      fairCentroids[index].copy(site.cell.centroid);
      anchor.copy(site.cell.centroid);
    }
  }

  /**
   * In the plain diagram, the sites are shrunk to fit half the screen. That an anchor lies in its cell is linear
   * in the anchors and offsets, so it holds for any blend of the two diagrams.
   */
  private blendWithPlain(sites: readonly WeightedSite[], stage: Stage): void {
    const { screen } = stage;
    const { balance } = this;
    let spread = isSeamless(stage) ? 1 : 0;
    for (let k = 0; k < sites.length; k++) {
      const { x, y } = sites[k];
      spread = Math.max(spread, (4 * Math.abs(x)) / screen.width, (4 * Math.abs(y)) / screen.height);
    }
    const centreX = screen.width / 2;
    const centreY = screen.height / 2;
    for (let k = 0; k < stage.players.length; k++) {
      const { site, anchor } = stage.players[k];
      const { x, y } = site;
      const offset = x * centreX + y * centreY + (x * x + y * y) / (2 * spread);
      site.offset = balance * site.offset + (1 - balance) * offset;
      anchor.x = balance * anchor.x + (1 - balance) * (centreX + x / spread);
      anchor.y = balance * anchor.y + (1 - balance) * (centreY + y / spread);
    }
    tracePowerCells(sites, screen);
  }

  private drawLines({ players, lines, screen }: Stage): void {
    for (let i = 0; i < players.length; i++) {
      const a = players[i];
      const { x, y } = a.anchor;
      let room = Math.min(x, y, screen.width - x, screen.height - y);
      for (let j = 0; j < i; j++) {
        const b = players[j];
        const dx = b.site.x - a.site.x;
        const dy = b.site.y - a.site.y;
        const scale = 1 / Math.sqrt(dx * dx + dy * dy);
        line.x = dx * scale;
        line.y = dy * scale;
        line.offset = (b.site.offset - a.site.offset) * scale;
        lines.write(a, b, line);
        room = Math.min(room, line.offset - line.x * x - line.y * y);
        b.room = Math.max(0, Math.min(b.room, line.x * b.anchor.x + line.y * b.anchor.y - line.offset));
      }
      a.room = Math.max(0, room);
    }
  }
}
