import type { Context } from '../context/context.js';
import { AreaBalancer, type WeightedSite } from '../geometry/area-balancer.js';
import { HalfPlane } from '../geometry/convex.js';
import { tracePowerCells } from '../geometry/power-diagram.js';
import { Vector } from '../geometry/vector.js';
import { MOST_PLAYERS } from '../options/settings.js';
import { clear } from '../support/lists.js';
import { MOST_TARGETS, type PreviousFrame } from '../targets/target.js';
import type { Plan } from './plan.js';
import { Sites } from './sites.js';

const line = new HalfPlane();

/** Whether players of the plain diagram keep one picture for as long as they fit half the screen. */
function isSeamless({ projection, settings }: Context): boolean {
  const { maxZoomOut, smallViewZoomOut, bounds, canMerge } = settings.camera;
  const isExact = maxZoomOut === 1 && smallViewZoomOut === 0 && typeof bounds !== 'function' && !canMerge;
  return projection.depthScale === 0 && isExact && settings.merge && !settings.byDistance;
}

/** The plain diagram of two equals is already fair, and calmer: their cameras part just as they split. */
function balanceOf({ players }: Plan, context: Context): number {
  const { settings } = context;
  if (players.length !== 2 || !isSeamless(context)) return settings.balance;
  return settings.balance * Math.min(1, 8 * Math.abs(players[0].site.share - players[1].site.share));
}

/** The plain diagram is exact. So are two players' cameras as they near a merge, for that to be seamless. */
function setLooseness(plan: Plan, context: Context): void {
  const { players } = plan;
  const { screen, settings } = context;
  plan.looseness = settings.balance;
  if (players.length !== 2 || !isSeamless(context)) return;
  const a = players[0].target.deadZoned;
  const b = players[1].target.deadZoned;
  const screens = Math.max(Math.abs(a.x - b.x) / screen.width, Math.abs(a.y - b.y) / screen.height);
  plan.looseness *= Math.max(0, Math.min(1, 2 * screens - 1));
}

/**
 * One cell and one anchor for each player. They depend on where the players are, and not on who has merged. So a
 * merge never moves a bystander's divider, and can't undo the reason for which it was made.
 */
export class Diagram {
  private readonly sites: Sites;
  private readonly list: WeightedSite[] = [];
  private readonly balancer = new AreaBalancer(MOST_PLAYERS);
  /** By target: the offset and centroid of the last fair cell, to start the next from. */
  private readonly fairOffsets = new Float64Array(MOST_TARGETS);
  private readonly fairCentroids = Array.from({ length: MOST_TARGETS }, () => new Vector());
  private hasFairCells = false;
  /** Whether the sites still have those cells, and not a blend. */
  private keptFairCells = false;
  private balance = 1;

  constructor(plan: Plan) {
    this.sites = new Sites(plan);
  }

  /** There is a `previous` frame only if it was also traced for that. */
  trace(plan: Plan, previous: PreviousFrame | undefined, context: Context): void {
    setLooseness(plan, context);
    this.sites.update(plan, previous, context);
    clear(this.list);
    for (const player of plan.players) this.list.push(player.site);
    const sites = this.list;
    this.keptFairCells = this.balance === 1;
    this.balance = balanceOf(plan, context);
    const isWarm = !!previous && this.hasFairCells && !plan.hasJumped && !context.isResized;
    this.hasFairCells = this.balance > 0;
    if (this.hasFairCells) this.makeFair(sites, plan, context, isWarm);
    if (this.balance < 1) this.blendWithPlain(sites, plan, context);
    this.drawLines(plan, context);
  }

  private makeFair(sites: readonly WeightedSite[], plan: Plan, context: Context, isWarm: boolean): void {
    const { fairOffsets, fairCentroids } = this;
    // Each site keeps its score at its own centroid.
    for (const player of plan.players) {
      const { site, target } = player;
      const { index } = target;
      const previous = this.sites.previousOf(player);
      const { x, y } = fairCentroids[index];
      site.offset = fairOffsets[index] + (site.x - previous.x) * x + (site.y - previous.y) * y;
    }
    this.balancer.balance(sites, context.screen, isWarm, this.keptFairCells);
    for (const { site, anchor, target } of plan.players) {
      const { index } = target;
      fairOffsets[index] = site.offset - sites[0].offset;
      fairCentroids[index].copy(site.cell.centroid);
      anchor.copy(site.cell.centroid);
    }
  }

  /**
   * In the plain diagram, the sites are shrunk to fit half the screen. That an anchor lies in its cell is linear
   * in the anchors and offsets, so it holds for any blend of the two diagrams.
   */
  private blendWithPlain(sites: readonly WeightedSite[], plan: Plan, context: Context): void {
    const { screen } = context;
    const { balance } = this;
    let spread = isSeamless(context) ? 1 : 0;
    for (const { x, y } of sites) {
      spread = Math.max(spread, (4 * Math.abs(x)) / screen.width, (4 * Math.abs(y)) / screen.height);
    }
    const centreX = screen.width / 2;
    const centreY = screen.height / 2;
    for (const { site, anchor } of plan.players) {
      const { x, y } = site;
      const offset = x * centreX + y * centreY + (x * x + y * y) / (2 * spread);
      site.offset = balance * site.offset + (1 - balance) * offset;
      anchor.x = balance * anchor.x + (1 - balance) * (centreX + x / spread);
      anchor.y = balance * anchor.y + (1 - balance) * (centreY + y / spread);
    }
    tracePowerCells(sites, screen);
  }

  private drawLines({ players, lines }: Plan, { screen }: Context): void {
    for (let i = 0; i < players.length; i++) {
      const a = players[i];
      const { x, y } = a.anchor;
      let clearance = Math.min(x, y, screen.width - x, screen.height - y);
      for (let j = 0; j < i; j++) {
        const b = players[j];
        const dx = b.site.x - a.site.x;
        const dy = b.site.y - a.site.y;
        const scale = 1 / Math.sqrt(dx * dx + dy * dy);
        line.x = dx * scale;
        line.y = dy * scale;
        line.offset = (b.site.offset - a.site.offset) * scale;
        lines.write(a.target, b.target, line);
        clearance = Math.min(clearance, line.offset - line.x * x - line.y * y);
        b.clearance = Math.max(
          0,
          Math.min(b.clearance, line.x * b.anchor.x + line.y * b.anchor.y - line.offset),
        );
      }
      a.clearance = Math.max(0, clearance);
    }
  }
}
