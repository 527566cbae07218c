import type { Context } from '../context/context.js';
import { balanceAreas } from '../geometry/area-balancer.js';
import { HalfPlane } from '../geometry/convex.js';
import { tracePowerCells } from '../geometry/power-diagram.js';
import type { Plan } from './plan.js';
import { moveSites } from './sites.js';

const line = new HalfPlane();

/** Whether players of the plain diagram keep one picture for as long as they fit half the screen. */
function isSeamless({ projection, settings }: Context): boolean {
  const { maxZoomOut, smallViewZoomOut, bounds, canMerge } = settings;
  const isExact = maxZoomOut === 1 && smallViewZoomOut === 0 && typeof bounds !== 'function' && !canMerge;
  return projection.depthScale === 0 && isExact && settings.merge && !settings.byDistance;
}

/** Sets how fair the diagram is, and how much play it allows. The plain one is exact, so it allows none. */
function setBalance(context: Context, plan: Plan): void {
  const { players } = plan;
  const { screen, settings } = context;
  plan.balance = plan.looseness = settings.balance;
  if (players.length !== 2 || !isSeamless(context)) return;
  // The plain diagram of two equals is already fair, and calmer: their cameras part just as they split.
  plan.balance *= Math.min(1, 8 * Math.abs(players[0].site.share - players[1].site.share));
  // Their cameras are exact as they near a merge, for that to be seamless.
  const a = players[0].target.deadZoned;
  const b = players[1].target.deadZoned;
  const screens = Math.max(Math.abs(a.x - b.x) / screen.width, Math.abs(a.y - b.y) / screen.height);
  plan.looseness *= Math.max(0, Math.min(1, 2 * screens - 1));
}

/**
 * Finds each player's cell and anchor. They depend on where the players are, and not on who has merged. So a
 * merge never moves a bystander's divider, and can't undo the reason for which it was made. `wasTraced` says whether
 * they were traced in the last update too.
 */
export function traceDiagram(context: Context, plan: Plan, wasTraced: boolean): void {
  const { players, sites, balance: oldBalance } = plan;
  const hasHistory = wasTraced && !plan.hasJumped;
  setBalance(context, plan);
  moveSites(context, plan, hasHistory);
  if (plan.balance > 0) {
    // Each site keeps its score at its own centroid.
    for (const site of sites) {
      const { previous, fairCentroid } = site;
      site.offset =
        site.fairOffset + (site.x - previous.x) * fairCentroid.x + (site.y - previous.y) * fairCentroid.y;
    }
    const isWarm = hasHistory && oldBalance > 0 && !context.isResized;
    balanceAreas(sites, context.screen, isWarm, oldBalance === 1);
    for (const { site, anchor } of players) {
      site.fairOffset = site.offset - sites[0].offset;
      site.fairCentroid.copy(site.cell.centroid);
      anchor.copy(site.cell.centroid);
    }
  }
  if (plan.balance < 1) blendWithPlain(context, plan);
  drawLines(context, plan);
}

/**
 * In the plain diagram, the sites are shrunk to fit half the screen. That an anchor lies in its cell is linear
 * in the anchors and offsets, so it holds for any blend of the two diagrams.
 */
function blendWithPlain(context: Context, plan: Plan): void {
  const { screen } = context;
  const { balance, sites } = plan;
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

function drawLines({ screen }: Context, { players, lines }: Plan): void {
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
