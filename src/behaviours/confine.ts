import type { Context } from '../context/context.js';
import type { Goal } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { confiner, hasWalls, slantOf } from '../confiner/confiner.js';
import { viewEdges } from '../layout/view-edges.js';
import { PerTarget } from '../targets/target.js';
import type { ViewCamera } from '../transition/view-camera.js';

/** Pixels by which a clip plane stands back: for rounding, and where it is not to count. */
const ROUNDING = 1e-6;
const OPEN = 1e9;

class History {
  /** Where on screen their camera had each wall, along its normal. */
  readonly walls = new Float64Array(4).fill(Infinity);
  /** Whether their camera is on its way from one room to the next, and shows both. */
  isCrossing = false;
  /** The axes along which their view is larger than the level, or was when its camera set out. */
  overflow = 0;
}

/** The `bounds` option: keeps a 2D view inside the level. */
export class Confine implements Behaviour {
  private readonly history = new PerTarget(() => new History());

  begin({ settings }: Context, { players }: ReadOnly<Targets>): boolean {
    for (let k = 0; k < players.length && settings.bounds; k++) {
      const { isCut, bounds } = players[k];
      const history = this.history.of(players[k]);
      for (let side = 0; side < 4 && isCut; side++) history.walls[side] = Infinity;
      history.isCrossing = !isCut && (history.isCrossing || bounds.hasJumped);
    }
    return !!settings.bounds;
  }

  frame(context: Context, goal: Goal, plan: ReadOnly<Plan>): void {
    const { leader, members, viewport } = goal;
    if (!hasWalls(context, leader.target)) return;
    goal.placeMembers(context);
    confiner.load(context, leader, goal);
    confiner.setRegion(viewport);
    if (goal.group.isCells) confiner.setCells(members);
    confiner.solveView(members, viewport);
    goal.wallShift.copy(confiner.correction);
    goal.pan(context, confiner.correction);
    for (const member of members) {
      const { x, y } = member.position;
      // There is nothing to see beyond a wall, so a player needs no more margin than they have from it.
      let room = Infinity;
      const edges = viewEdges(member.target, goal.group, plan);
      for (let k = 0; k < edges.length; k++) {
        const edge = edges[k];
        // And where a wall pushes them toward a divider, a fair share matters more than half of it.
        room = Math.min(room, Math.max(k < 4 ? 0 : member.margin / 2, edge.offset - edge.x * x - edge.y * y));
      }
      for (const wall of confiner.walls) {
        room = Math.min(
          room,
          wall.offset - wall.x * (x - confiner.correction.x) - wall.y * (y - confiner.correction.y),
        );
      }
      member.margin = Math.max(0, Math.min(member.margin, room));
      member.edgeMargin = Math.max(0, Math.min(member.edgeMargin, room));
      this.history.of(member.target).overflow |= confiner.overflow;
    }
  }

  /**
   * A camera that is behind its goal never moves farther past a wall. Its cells may grow past one faster than it can
   * calmly follow, and the clip planes then leave that part to its neighbours.
   */
  aim(context: Context, camera: ViewCamera): void {
    const { members, leader, goal } = camera;
    if (!goal || !hasWalls(context, leader.target)) return;
    const history = this.history.of(leader.target);
    camera.placeMembers(context);
    loadCamera(context, camera);
    confiner.solve();
    if (camera.pose.isSettled) history.overflow = confiner.overflow;
    history.isCrossing &&= camera.pose.timeLeft > 0;
    if (!history.isCrossing) {
      for (let k = 0; k < 4; k++) {
        confiner.reaches[k] = isOpen(k, history, camera)
          ? -OPEN
          : Math.min(confiner.reaches[k], context.isResized ? OPEN : history.walls[k]);
      }
      confiner.solve();
      camera.pan(context, confiner.correction);
      confiner.load(context, leader, camera);
    }
    for (const { target } of members) {
      const other = this.history.of(target);
      for (let k = 0; k < 4; k++) other.walls[k] = confiner.walls[k].offset;
      other.overflow = history.overflow;
      other.isCrossing = history.isCrossing;
    }
  }

  finish(context: Context, camera: ViewCamera): void {
    const { leader, clipPlanes } = camera;
    if (!hasWalls(context, leader.target)) return;
    const history = this.history.of(leader.target);
    if (history.isCrossing) return;
    if (camera.shakeRange > 0 || context.settings.pixelSize > 0) makeRoom(context, camera, history);
    confiner.load(context, leader, camera);
    for (let k = 0; k < 4; k++) {
      const plane = clipPlanes.next();
      plane.copy(confiner.walls[k]);
      plane.offset += isOpen(k, history, camera) ? OPEN : ROUNDING;
    }
  }
}

/** Whether a wall doesn't hold, since the view is larger than the level that way, or is turned. */
const isOpen = (wall: number, { overflow }: History, { leader }: ViewCamera): boolean =>
  (overflow & (wall < 2 ? 1 : 2)) > 0 || slantOf(leader.target) >= 1e-9;

/** Takes a camera's walls, and the region that its goal will have. */
function loadCamera(context: Context, camera: ViewCamera): void {
  const { goal, leader } = camera;
  confiner.load(context, leader, camera);
  if (goal?.group.isCells) confiner.setCells(goal.members);
  else if (goal) confiner.setRegion(goal.viewport);
}

/** Backs a camera off the walls by as far as it may be shaken or snapped. In a tight room, it zooms in a little for that. */
function makeRoom(context: Context, camera: ViewCamera, history: History): void {
  const { walls } = history;
  const { shakeRange, swing } = camera;
  const { reaches, correction } = confiner;
  loadCamera(context, camera);
  let zoom = 1;
  for (let k = 0; k < 4; k++) {
    const { x, y } = confiner.walls[k];
    reaches[k] = isOpen(k, history, camera)
      ? -OPEN
      : Math.min(reaches[k], walls[k]) + shakeRange + x * swing.x + y * swing.y;
    if (k & 1) zoom = Math.max(zoom, (reaches[k] + reaches[k - 1]) / (walls[k] + walls[k - 1]));
  }
  if (zoom > 1 + 1e-9) camera.magnification *= zoom;
  camera.correct(context);
  confiner.load(context, camera.leader, camera);
  confiner.solve();
  const snaps = context.settings.pixelSize > 0;
  camera.shift.x += snaps
    ? Math.sign(correction.x) * Math.ceil(Math.abs(correction.x) - ROUNDING)
    : correction.x;
  camera.shift.y += snaps
    ? Math.sign(correction.y) * Math.ceil(Math.abs(correction.y) - ROUNDING)
    : correction.y;
  camera.correct(context);
}
