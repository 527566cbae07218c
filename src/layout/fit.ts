import { Confiner, hasWalls, limitDolly, slantOf } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import {
  CLOSE_MARGIN,
  DEPTH_RANGE,
  MERGE_COOLDOWN,
  RECT_MARGIN,
  THIN_CELL_MARGIN,
} from '../support/tuning.js';
import type { Group, Placement, Plan } from './plan.js';
import { ViewEdges } from './view-edges.js';

const edges = new ViewEdges();
const confiner = new Confiner();
const fractions = { toStay: 0.5, toMerge: 0.5 };
/** What `assess` works with, in pixels for the member in hand. It finds the dolly at which all have room to merge. */
const trial = {
  closeness: 0.5,
  depth: 0.5,
  radius: 0.5,
  margin: 0.5,
  toStay: 0.5,
  toMerge: 0.5,
  neededDolly: 0.5,
};

/**
 * How far inside their view `count` players must stand, as a part of its size: to stay together, or to merge.
 * Both are near where the outermost would stand in strips of their own, so that cameras have little way to go.
 * With stated distances, only keeping them in view matters.
 */
export function marginFractions(count: number, { settings }: Context): Readonly<typeof fractions> {
  fractions.toStay = RECT_MARGIN + (settings.byDistance ? 0 : 0.42 / count);
  fractions.toMerge = settings.byDistance ? 0.07 : 0.09 + 0.4 / count;
  return fractions;
}

/**
 * Whether a placed group's members all stand well inside its view, if need be by zooming out. Sets its dolly, and
 * their positions, slack and margins.
 */
export function fit(group: Group, plan: Plan, context: Context): boolean {
  setDollyRange(group, context);
  const fits = assess(group, plan, context);
  if (!(trial.neededDolly > group.dolly && group.maxDolly > group.dolly)) return fits;
  group.dolly = Math.min(group.maxDolly, trial.neededDolly);
  return assess(group, plan, context);
}

/** Sets the dolly that a group has when its members need no more room, and the most that it may have. */
function setDollyRange(group: Group, context: Context): void {
  const { members, viewport } = group;
  const { screen, settings } = context;
  const { smallViewZoomOut, maxZoomOut } = settings.camera;
  let zoom = 0;
  for (let k = 0; k < members.count; k++) zoom += settings.hasOwnCameras ? members.items[k].target.zoom : 1;
  const own = members.count / zoom;
  const share = group.isCells
    ? group.weight
    : (viewport.width * viewport.height) / (screen.width * screen.height);
  const isSmall = smallViewZoomOut > 0 && share > 0;
  const usual = isSmall ? Math.max(own, own * group.magnification * share ** (-smallViewZoomOut / 2)) : own;
  group.dolly = own;
  group.maxDolly = usual * maxZoomOut;
  limitDolly(group, viewport, group.leader.target, context);
  group.dolly = Math.min(usual, group.maxDolly);
}

function assess(group: Group, plan: Plan, context: Context): boolean {
  const { members, isCells, viewport } = group;
  const { target } = group.leader;
  marginFractions(isCells ? plan.players.length : Math.max(2, members.count), context);
  // Walls push a turned view's players toward its edge, but a split would give them no more room.
  const isConfined = hasWalls(target, context) && !isCells && members.count > 1 && slantOf(target) < 1;
  group.placeMembers(context);
  if (isConfined) {
    confiner.load(members, target.bounds.limits, group, context);
    confiner.setRegion(viewport);
    confiner.solveView(members, viewport);
    group.pan(confiner.correction, context);
  }
  trial.closeness = 1;
  if (isCells && members.count > 1) measureCloseness(group);
  let fits = fitsInDepth(group, context);
  for (let m = 0; m < members.count; m++) {
    const member = members.items[m];
    measureMember(member, group, context);
    if (members.count > 1) fits = clearsEdges(member, group, isConfined, plan, context) && fits;
    const { margin, radius } = trial;
    member.margin = Math.max(margin, Math.min(radius, member.slack));
    member.edgeMargin = Math.max(isCells ? margin / 2 : margin, Math.min(radius, member.slack));
  }
  return fits;
}

/** Sets what `trial` says of one member, and the slack that they would have alone. */
function measureMember(member: Placement, group: Group, { projection, shortSide }: Context): void {
  const { viewport, dolly } = group;
  const { point, radius } = member.target;
  trial.depth = Math.max(0.1, 1 + ((point.z - group.aim.z) * projection.foreshortening) / dolly);
  // Splitting would not give a larger body any more room.
  trial.radius = Math.min(shortSide / 5, (radius * group.magnification) / (dolly * trial.depth));
  if (group.isCells) {
    trial.toStay = Math.min(fractions.toStay * shortSide, THIN_CELL_MARGIN.together * member.clearance);
    trial.toMerge = Math.min(fractions.toMerge * shortSide, THIN_CELL_MARGIN.apart * member.clearance);
    trial.margin = CLOSE_MARGIN.least * trial.toStay;
    member.slack = member.clearance;
  } else {
    trial.margin = RECT_MARGIN * Math.min(viewport.width, viewport.height);
    member.slack = Math.min(viewport.width, viewport.height) / 2;
  }
}

/** Whether a member of a shared view is far enough from each of its edges. Sets their slack. */
function clearsEdges(
  member: Placement,
  group: Group,
  isConfined: boolean,
  plan: Plan,
  context: Context,
): boolean {
  const { viewport, isCells, wasTogether, centre } = group;
  const { position } = member;
  const cooldown = isCells ? 1 + MERGE_COOLDOWN.room * Math.min(1, 3 * member.mergeCooldown) : 1;
  let clears = true;
  edges.load(member.target, group, plan);
  member.slack = context.shortSide;
  for (let k = 0; k < edges.count; k++) {
    const { x, y, offset } = edges.planes[k];
    const slack = offset - x * position.x - y * position.y;
    if (!isCells) {
      trial.toStay = fractions.toStay * (k < 2 ? viewport.width : viewport.height);
      trial.toMerge = fractions.toMerge * (k < 2 ? viewport.width : viewport.height);
    }
    let ample = Math.max(trial.toMerge, 1.2 * trial.radius);
    let least = wasTogether
      ? Math.max(trial.closeness * trial.toStay, trial.radius)
      : Math.max(trial.closeness * cooldown * trial.toMerge, 1.2 * trial.radius);
    if (isConfined) {
      // There is nothing to see beyond the level's edge, so a player may go as near the view's edge as that.
      const toWall = distanceToWall(member, group.leader, k);
      least = Math.min(least, (wasTogether ? 0.5 : 0.999) * toWall - 1e-6);
      ample = Math.min(ample, 0.999 * toWall);
    }
    clears &&= slack >= least;
    member.slack = Math.min(member.slack, slack);
    if (slack >= ample) continue;
    const free = offset - x * centre.x - y * centre.y;
    const crowding = (1.001 * (free - slack)) / Math.max(1 + free / 4, 1, free - ample);
    trial.neededDolly = Math.max(trial.neededDolly, group.dolly * (1 + (crowding - 1) * trial.depth));
  }
  return clears;
}

/** Pixels from a member to the level's edge, toward edge `k` of their view. */
function distanceToWall({ position }: Placement, leader: Placement, k: number): number {
  let least = Infinity;
  for (let side = 0; side < 4; side++) {
    const { x, y, offset } = confiner.walls[side];
    const rate = x * edges.planes[k].x + y * edges.planes[k].y;
    const distance = offset - x * (position.x - leader.position.x) - y * (position.y - leader.position.y);
    if (rate > 1e-9) least = Math.min(least, distance / rate);
  }
  return least;
}

function fitsInDepth(
  { members, aim, dolly, wasTogether }: Group,
  { projection, settings }: Context,
): boolean {
  const extra = settings.byDistance ? DEPTH_RANGE.stated : 0;
  let deepest = 0;
  for (let k = 0; k < members.count; k++) {
    const depth = (members.items[k].target.point.z - aim.z) * projection.depthScale;
    deepest = Math.max(deepest, -depth, depth / 2);
  }
  trial.neededDolly = (1.001 * deepest) / (extra + DEPTH_RANGE.apart);
  return deepest <= dolly * (extra + (wasTogether ? DEPTH_RANGE.together : DEPTH_RANGE.apart));
}

/**
 * Players who are closer in the world than their anchors are on screen would soon spin their cells. So the closer
 * they are, the less room they need to merge.
 */
function measureCloseness({ members, centre }: Group): void {
  let together = 0;
  let apart = 1e-9;
  for (let k = 0; k < members.count; k++) {
    const { position, anchor } = members.items[k];
    together += (position.x - centre.x) ** 2 + (position.y - centre.y) ** 2;
    apart += (anchor.x - centre.x) ** 2 + (anchor.y - centre.y) ** 2;
  }
  trial.closeness = Math.max(
    CLOSE_MARGIN.least,
    Math.min(1, Math.sqrt(together / apart) / CLOSE_MARGIN.from),
  );
}
