import type { Context } from '../context/context.js';
import { HalfPlane } from '../geometry/convex.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import { SLIDE, TURNING_TIME } from '../support/tuning.js';
import { chooseArcs } from './arcs.js';
import type { PreviousTiling } from './cameras.js';
import { introduce, lift, outline, peel } from './overlay-shapes.js';
import type { Member, ViewCamera } from './view-camera.js';

const line = new HalfPlane();

/** A change that cameras set out on. */
export interface Change {
  readonly plan: ReadOnly<Plan>;
  readonly previous: PreviousTiling;
  /** The cameras that are new, each with the one that it parted from, if any. */
  readonly parents: ReadonlyMap<ViewCamera, ViewCamera | undefined>;
  /** How long a change that the game asked for takes. */
  readonly duration: number;
}

/** Whether the rectangle that a member is shown in is another than in the last update. */
export function hasMoved({ isResized }: Context, { framed: { goal }, viewport: old }: Member): boolean {
  if (!goal || isResized) return false;
  const { x, y, width, height } = goal.viewport;
  return x !== old.x || y !== old.y || width !== old.width || height !== old.height;
}

/**
 * Starts the timed motions: those of a new layout, of rectangles that merge, split or move, of a change of room, and
 * of merges at stated distances. Any other camera slides to its goal.
 */
export function launch(context: Context, cameras: readonly ViewCamera[], change: Change): void {
  const { plan, parents, previous } = change;
  const { settings } = context;
  const hasSlots = !plan.layout.isDiagram;
  const movesSlots =
    hasSlots && cameras.some(({ leader }) => !leader.placement.inset && hasMoved(context, leader));
  const regroups = hasSlots && (plan.isRegrouped || parents.size > 0);
  const timed = cameras.filter((camera) => {
    const { goal, leader, pose, isOverlay } = camera;
    if (!goal) return camera.phase !== 'leaving' || plan.hasJumped;
    if (
      plan.hasJumped ||
      hasMoved(context, leader) ||
      (leader.target.bounds.hasJumped && !leader.target.isCut)
    )
      return true;
    if (parents.has(camera) && parents.get(camera)?.isOverlay !== false) return true;
    // Rectangles that are under way start again with the rest, so that all land together.
    if (goal.group.isNew) return regroups || (settings.byDistance && !settings.reducedMotion) || isOverlay;
    return (regroups || movesSlots) && pose.timeLeft > 0;
  });

  // A change that the game asked for has to end on time. Any other takes as long as it needs to be calm.
  let duration = change.duration;
  for (const { goal, pose, leader } of plan.hasJumped || settings.byDistance ? [] : timed) {
    if (!goal || goal.group.inset || leader.target.bounds.hasJumped) continue;
    const slowing = leader.target.orientation.isSteered ? TURNING_TIME : 1;
    duration = Math.max(
      duration,
      (change.duration * 1.5 * slowing * pose.distanceToGo()) / (SLIDE.speed * context.shortSide),
    );
  }
  // Those that part from a camera start from what it was, so they go first.
  for (const camera of timed.filter((one) => parents.has(one))) {
    const parent = parents.get(camera);
    if (!parent) introduce(camera);
    else if (
      parent.isOverlay ||
      camera.goal?.group.inset ||
      (hasSlots && !slidesApart(context, camera, parent, change))
    )
      peel(context, camera, parent, previous, hasSlots);
  }
  for (const camera of timed.filter((one) => !parents.has(one))) {
    const { goal } = camera;
    // What it had of the screen is the shape to set out from, should it float.
    outline(context, camera.overlay.origin, camera, camera, previous);
    const changesSlot = !plan.hasJumped && !goal?.group.isNew && hasMoved(context, camera.leader);
    if (!goal || goal.group.inset || changesSlot) lift(context, camera);
    if (camera.isOverlay) camera.phase = goal ? 'floating' : 'leaving';
  }
  if (hasSlots) for (const camera of timed) fold(context, camera, cameras, change);
  for (const camera of timed) camera.pose.restart(duration);
  if (duration > 0 && (plan.hasJumped || movesSlots))
    chooseArcs(
      context,
      timed.filter(({ isOverlay }) => plan.hasJumped || isOverlay),
    );
}

/** In a rectangle that several cameras are bound for, all but one fold into that one. */
function fold(context: Context, camera: ViewCamera, cameras: readonly ViewCamera[], change: Change): void {
  const [host] = cameras
    .filter(({ goal }) => goal === camera.goal)
    .toSorted((a, b) => +a.isOverlay - +b.isOverlay || b.members.length - a.members.length);
  const isNewcomer = change.parents.has(camera) && !change.parents.get(camera);
  if (
    !camera.goal ||
    host === camera ||
    isNewcomer ||
    (!camera.isOverlay && slidesApart(context, camera, host, change))
  )
    return;
  lift(context, camera);
  camera.phase = 'folding';
}

/** Whether a level or upright divider can slide between two cameras' players, in place of one peeling or folding. */
function slidesApart(
  { settings }: Context,
  camera: ViewCamera,
  other: ViewCamera,
  { plan }: Change,
): boolean {
  const isInOrder = (a: Member, b: Member): boolean => {
    plan.layout.lineBetween(a, b, line);
    // As they stand in the picture that they shared, or will share.
    const [from, to] = [a, b].map((member) => (camera.goal === other.goal ? member.framed : member).position);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return line.x * dx + line.y * dy > Math.hypot(dx, dy) / 2;
  };
  const others = other.members;
  return (
    !settings.peel && (plan.hasJumped || camera.members.every((a) => others.every((b) => isInOrder(a, b))))
  );
}
