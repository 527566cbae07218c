import type { Context } from '../context/context.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Cameras, ViewCamera } from '../transition/view-camera.js';
import type { Behaviour } from './behaviour.js';
import { Confiner, hasWalls, slantOf, type Confined } from '../confiner/confiner.js';
import type { Goal } from '../framing/goals.js';
import { ViewEdges } from '../layout/view-edges.js';
import { CONFINE_WINDOW } from '../support/tuning.js';
import { PerTarget } from '../targets/target.js';

const confiner = new Confiner();
const edges = new ViewEdges();

/** The `bounds` option: keeps each view inside the level. */
export class Confine implements Behaviour {
  /** Pixels from a player's cell to the screen's edge, toward the world's -x, +x, -y and +y. */
  private readonly cellEdgeOffsets = new PerTarget(() => new Float64Array(4));
  private wasTraced = false;
  private hasCells = false;

  begin(_targets: ReadOnly<Targets>, plan: ReadOnly<Plan>, context: Context): boolean {
    const isActive = !!context.settings.camera.bounds && context.projection.confines === 'view';
    if (isActive && plan.isTraced) this.followCells(plan, context);
    this.wasTraced = plan.isTraced;
    this.hasCells = plan.hasCells;
    return isActive;
  }

  frame(goal: Goal, plan: ReadOnly<Plan>, context: Context): void {
    const { leader, members, viewport } = goal;
    if (!hasWalls(leader.target, context)) return;
    // Walls hold the camera where it is, which may be behind where the layout wants it.
    goal.centre.copy(goal.shift);
    goal.placeMembers(context);
    confiner.load(members, leader.target.bounds.limits, goal, context);
    confiner.setRegion(viewport);
    if (goal.group.isCells) this.narrowToCells(members);
    confiner.solveView(members, viewport);
    goal.overflow = confiner.overflow;
    goal.pan(confiner.correction, context);
    for (let m = 0; m < members.count; m++) {
      const member = members.items[m];
      const { position } = member;
      edges.load(member.target, goal.group, plan);
      for (let k = 0; k < 4; k++) {
        const { x, y, offset } = confiner.walls[k];
        const edge = edges.planes[k];
        const toEdge = edge.offset - edge.x * position.x - edge.y * position.y;
        const toWall = offset - x * (position.x - leader.position.x) - y * (position.y - leader.position.y);
        member.margin = Math.min(member.margin, toWall, toEdge);
        member.edgeMargin = Math.min(member.edgeMargin, toWall, toEdge);
      }
    }
  }

  /**
   * A goal keeps to the level, but a camera that is shaken, or behind its goal, may not. In the midst of a change of
   * layout there is no telling what a view will cover, so it is cut to the level instead.
   */
  finish(camera: ViewCamera, { layoutRemaining }: ReadOnly<Cameras>, context: Context): void {
    const { goal, members, leader } = camera;
    if (!goal || !hasWalls(leader.target, context)) return;
    // A view that shows the outside anyway may have set out from a camera that this would push.
    const toGo = camera.isOverlay || camera.overflow > 0 ? camera.offset.remaining.value : layoutRemaining;
    // A turned view can't keep to the level exactly, so its goal has the last word.
    const firmness = (1 - Math.min(1, toGo / CONFINE_WINDOW)) * (1 - slantOf(leader.target));
    if (firmness === 0) return;
    confiner.load(members, leader.bounds.limits, camera, context);
    // Until a merge is done, a camera has only its own cells, however much its group will have.
    const isPart = this.hasCells && members.count < goal.members.count;
    confiner.setRegion(goal.viewport);
    if (goal.group.isCells || isPart) this.narrowToCells(members);
    confiner.solveView(members, goal.viewport);
    const x = firmness * confiner.correction.x;
    const y = firmness * confiner.correction.y;
    if (isPart) camera.partCorrection.x = x;
    if (isPart) camera.partCorrection.y = y;
    const snaps = context.settings.pixelSize > 0;
    camera.shift.x += snaps ? Math.sign(x) * Math.ceil(Math.abs(x) - 1e-6) : x;
    camera.shift.y += snaps ? Math.sign(y) * Math.ceil(Math.abs(y) - 1e-6) : y;
    camera.correct(context);
  }

  private narrowToCells({ items, count }: Confined): void {
    for (let k = 0; k < 4; k++) {
      let least = Infinity;
      for (let m = 0; m < count; m++) least = Math.min(least, this.cellEdgeOffsets.of(items[m].target)[k]);
      confiner.reaches[k] -= least;
    }
  }

  /** The tip of a thin cell can cross the screen in a few frames, so the offsets follow it at a calm speed. */
  private followCells(
    { players, calmStep, hasJumped }: ReadOnly<Plan>,
    { screen, isResized, fade }: Context,
  ): void {
    const isExact = hasJumped || isResized || fade >= 1 || !this.wasTraced;
    for (let i = 0; i < players.length; i++) {
      const { site, target } = players[i];
      const offsets = this.cellEdgeOffsets.of(target);
      const { corners, count } = site.cell;
      for (let k = 0; k < 4; k++) {
        const axis = k < 2 ? target.orientation.axisX : target.orientation.axisY;
        const x = k & 1 ? axis.x : -axis.x;
        const y = k & 1 ? axis.y : -axis.y;
        let reach = x * corners[0] + y * corners[1];
        for (let at = 3; at < 3 * count; at += 3)
          reach = Math.max(reach, x * corners[at] + y * corners[at + 1]);
        const offset = Math.max(0, x * screen.width) + Math.max(0, y * screen.height) - reach;
        if (isExact) offsets[k] = offset;
        else offsets[k] += Math.max(-calmStep, Math.min(calmStep, offset - offsets[k]));
      }
    }
  }
}
