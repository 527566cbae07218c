import { confiner, hasWalls, limitDolly, slantOf } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import type { HalfPlane } from '../geometry/convex.js';
import { Vector } from '../geometry/vector.js';
import type { ReadOnly } from '../support/read-only.js';
import { CELL_MARGIN, MERGE_SPREAD, CLOSE_MARGIN, RECT_MARGIN, THIN_CELL_MARGIN } from '../support/tuning.js';
import type { Group, Placement, Plan } from './plan.js';
import { viewEdges } from './view-edges.js';

/** On screen: from the members to the middles of their dead zones, on average, and how far the one in hand differs. */
const meanToDeadZone = new Vector();
const toDeadZone = new Vector();
const fractions = { toStay: 0.5, toMerge: 0.5 };
/** What `assess` works with, in pixels for the member in hand. */
const trial = {
  spread: 0.5,
  depth: 0.5,
  radius: 0.5,
  margin: 0.5,
  toStay: 0.5,
  toMerge: 0.5,
};

/**
 * How far inside their view `count` players must stand, as a part of its size: to stay together, or to merge.
 * Both are near where the outermost would stand in strips of their own, so that cameras have little way to go.
 * With stated distances, only keeping them in view matters.
 */
export function marginFractions({ settings }: Context, count: number): Readonly<typeof fractions> {
  fractions.toStay = RECT_MARGIN + (settings.byDistance ? 0 : 0.42 / count);
  fractions.toMerge = settings.byDistance ? 0.07 : 0.09 + 0.4 / count;
  return fractions;
}

/**
 * Whether a placed group's members all stand well inside its view, if need be by zooming out. Sets its dolly, and
 * their positions, slack and margins.
 */
export function fit(context: Context, group: Group, plan: Plan): boolean {
  setDollyRange(context, group);
  context.projection.adjustLens?.(context, group);
  let fits = assess(context, group, plan);
  if (group.neededDolly > group.dolly && group.maxDolly > group.dolly) {
    group.dolly = Math.min(group.maxDolly, group.neededDolly);
    fits = assess(context, group, plan);
  }
  const { dolly } = group;
  if (!fits || group.members.length === 1 || !context.projection.shortenArm?.(group)) return fits;
  fits = assess(context, group, plan);
  group.dolly = dolly;
  return assess(context, group, plan) && fits;
}

/** Sets the dolly that a group has when its members need no more room, and the most that it may have. */
function setDollyRange(context: Context, group: Group): void {
  const { members, viewport } = group;
  const { screen, settings } = context;
  const { smallViewZoomOut, maxZoomOut } = settings;
  let logDolly = 0;
  for (const { target } of members) logDolly += target.logDolly;
  const own = Math.exp(logDolly / members.length);
  const share = group.isCells
    ? group.weight
    : (viewport.width * viewport.height) / (screen.width * screen.height);
  const isSmall = smallViewZoomOut > 0 && share > 0;
  const usual = isSmall ? Math.max(own, own * group.magnification * share ** (-smallViewZoomOut / 2)) : own;
  group.dolly = own;
  group.maxDolly = usual * maxZoomOut;
  limitDolly(context, group, viewport, group.leader.target);
  group.dolly = Math.min(usual, group.maxDolly);
}

function assess(context: Context, group: Group, plan: Plan): boolean {
  const { members, isCells, viewport } = group;
  const { target } = group.leader;
  marginFractions(context, isCells ? plan.players.length : Math.max(2, members.length));
  // Walls push a turned view's players toward its edge, but a split would give them no more room.
  const isConfined = hasWalls(context, target) && !isCells && members.length > 1 && slantOf(target) < 1;
  group.placeMembers(context);
  if (isConfined) {
    confiner.load(context, group.leader, group);
    confiner.setRegion(viewport);
    confiner.solveView(members, viewport);
    group.pan(context, confiner.correction);
  }
  meanToDeadZone.clear();
  for (const { target } of members) {
    const { x, y } = target.deadZoneOffset;
    meanToDeadZone.x += x / members.length;
    meanToDeadZone.y += y / members.length;
  }
  trial.spread = 0;
  if (isCells && members.length > 1) measureSpread(group);
  group.neededDolly = 0;
  let fits = context.projection.fitsInDepth?.(context, group) ?? true;
  // Any sooner, and their pictures would have to slide against the way that they are walking.
  fits &&= group.wasTogether || context.settings.byDistance || trial.spread <= MERGE_SPREAD;
  for (const member of members) {
    // Without zoom, nothing more needs to be known of a group that doesn't fit.
    if (!fits && group.maxDolly === group.dolly) break;
    measureMember(context, member, group);
    if (members.length > 1) fits = clearsEdges(context, member, group, isConfined, plan) && fits;
    const { margin, radius } = trial;
    member.margin = Math.min(member.slack, Math.max(margin, radius));
    member.edgeMargin = Math.max(isCells ? margin / 4 : margin, Math.min(radius, member.slack));
  }
  return fits;
}

/** Sets what `trial` says of one member, and the slack that they would have alone. */
function measureMember({ projection, shortSide }: Context, member: Placement, group: Group): void {
  const { viewport, dolly } = group;
  const { point, radius } = member.target;
  trial.depth = Math.max(0.1, 1 + ((point.z - group.aim.z) * projection.foreshortening) / dolly);
  // Splitting would not give a larger body any more room.
  trial.radius = Math.min(shortSide / 5, (radius * group.magnification) / (dolly * trial.depth));
  if (group.isCells) {
    trial.toStay = Math.min(fractions.toStay * shortSide, THIN_CELL_MARGIN.together * member.clearance);
    trial.toMerge = Math.min(fractions.toMerge * shortSide, THIN_CELL_MARGIN.apart * member.clearance);
    trial.margin = CELL_MARGIN * trial.toStay;
    member.slack = member.clearance;
  } else {
    trial.margin = RECT_MARGIN * Math.min(viewport.width, viewport.height);
    member.slack = Math.min(viewport.width, viewport.height) / 2;
  }
}

/** Whether a member of a shared view is far enough from each of its edges. Sets their slack. */
function clearsEdges(
  context: Context,
  member: Placement,
  group: Group,
  isConfined: boolean,
  plan: Plan,
): boolean {
  const { viewport, isCells, wasTogether, centre } = group;
  const { position } = member;
  let clears = true;
  const { deadZoneOffset } = member.target;
  toDeadZone.x = (deadZoneOffset.x - meanToDeadZone.x) * group.scale;
  toDeadZone.y = (deadZoneOffset.y - meanToDeadZone.y) * group.scale;
  const edges = viewEdges(member.target, group, plan);
  member.slack = context.shortSide;
  for (let k = 0; k < edges.length; k++) {
    const { x, y, offset } = edges[k];
    const slack = offset - x * position.x - y * position.y;
    if (!isCells) {
      trial.toStay = fractions.toStay * (k < 2 ? viewport.width : viewport.height);
      trial.toMerge = fractions.toMerge * (k < 2 ? viewport.width : viewport.height);
    }
    // Players who are much closer than their anchors would soon spin their cells, so they need less room.
    const closeness = isCells ? Math.max(CLOSE_MARGIN, Math.min(1, trial.spread / MERGE_SPREAD)) : 1;
    let ample = Math.max(trial.toMerge, 1.2 * trial.radius);
    let least = wasTogether
      ? Math.max(closeness * trial.toStay, trial.radius)
      : Math.max(closeness * trial.toMerge, 1.2 * trial.radius);
    if (isConfined) {
      // There is nothing to see beyond the level's edge, so a player may go as near the view's edge as that.
      const toWall = distanceToWall(member, edges[k]);
      least = Math.min(least, (wasTogether ? 0.5 : 0.999) * toWall - 1e-6);
      ample = Math.min(ample, 0.999 * toWall);
    }
    // Moves within a dead zone count only if they would take a player out of view.
    clears &&=
      slack - x * toDeadZone.x - y * toDeadZone.y >= least && slack >= Math.min(least, trial.margin) / 2;
    member.slack = Math.min(member.slack, slack);
    if (slack >= ample) continue;
    const free = offset - x * centre.x - y * centre.y;
    const crowding = (1.001 * (free - slack)) / Math.max(1 + free / 4, 1, free - ample);
    group.neededDolly = Math.max(group.neededDolly, group.dolly * (1 + (crowding - 1) * trial.depth));
  }
  return clears;
}

/** Pixels from a member to the level's edge, toward an edge of their view. */
function distanceToWall({ position }: Placement, edge: ReadOnly<HalfPlane>): number {
  let least = Infinity;
  for (const { x, y, offset } of confiner.walls) {
    const rate = x * edge.x + y * edge.y;
    const distance =
      offset - x * (position.x - confiner.correction.x) - y * (position.y - confiner.correction.y);
    if (rate > 1e-9) least = Math.min(least, distance / rate);
  }
  return least;
}

/** How many times as far apart one camera would show the members as cameras of their own do. */
function measureSpread({ members, centre }: Group): void {
  let together = 0;
  let apart = 1e-9;
  for (const { position, anchor } of members) {
    together += (position.x - centre.x) ** 2 + (position.y - centre.y) ** 2;
    apart += (anchor.x - centre.x) ** 2 + (anchor.y - centre.y) ** 2;
  }
  trial.spread = Math.sqrt(together / apart);
}
