import { Confiner, hasWalls } from '../confiner/confiner.js';
import type { Context } from '../context/context.js';
import type { Goals } from '../framing/goals.js';
import { Box } from '../geometry/vector.js';
import type { Plan } from '../layout/plan.js';
import { Ease } from '../support/ease.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { MARGIN_GROWTH } from '../support/tuning.js';
import { PerTarget, type PreviousFrame, type Target } from '../targets/target.js';
import { chooseArcs } from './arcs.js';
import { Backdrop } from './backdrop.js';
import { CameraPool } from './camera-pool.js';
import { chooseFolds } from './overlay-launch.js';
import { Overlays } from './overlays.js';
import { hurry, isAlongside, keepCalm } from './pacing.js';
import { respawn } from './respawn.js';
import {
  Member,
  type CameraBehaviour,
  type Cameras,
  type PreviousTiling,
  type ViewCamera,
} from './view-camera.js';

/** In pixels. */
const HAIR = 0.02;
const confiner = new Confiner();

/** The transition stage: takes each view's camera from where it was in the last update toward its goal. */
export class Transition implements Cameras, PreviousFrame {
  private readonly pool = new CameraPool();
  readonly active = this.pool.active;
  players: readonly Member[] = [];
  tiled: readonly Member[] = [];
  spare: Member | undefined = undefined;
  overlays: readonly ViewCamera[] = [];
  readonly backdrop: ViewCamera;
  backdropSource: ViewCamera | undefined = undefined;
  hasRestarted = false;
  layoutRemaining = 0;

  private readonly members: PerTarget<Member>;
  private readonly viewports = new PerTarget(() => new Box());
  private readonly playerList = new Refill<Member>();
  private readonly tiledList = new Refill<Member>();
  private readonly layoutEase = new Ease();
  private readonly overlayShapes = new Overlays();
  private readonly backdropCamera: Backdrop;

  constructor(goals: ReadOnly<Goals>, context: Context) {
    this.members = new PerTarget((target) => new Member(goals.framed.of(target)));
    this.backdropCamera = new Backdrop(context);
    this.backdrop = this.backdropCamera.camera;
  }

  cameraOf(target: ReadOnly<Target>): ViewCamera | undefined {
    return this.members.of(target).camera;
  }

  update(
    behaviours: Refill<CameraBehaviour>,
    plan: ReadOnly<Plan>,
    goals: ReadOnly<Goals>,
    previous: PreviousTiling,
    context: Context,
  ): ReadOnly<Cameras> {
    const { active, playerList, tiledList } = this;
    if (context.isResized) this.rescale(context);
    this.hasRestarted = this.hasMovedViewports(plan, goals, context) || plan.hasJumped;
    for (let k = 0; k < plan.all.length; k++) {
      const { target, group, previousGroup } = plan.all[k];
      const member = this.members.of(target);
      member.previousCamera = member.camera;
      member.previousPosition.copy(member.position);
      if (target.isPlayer && target.isPresent) member.bounds.update(target, context);
      this.hasRestarted ||= !group !== !previousGroup;
    }
    this.spare = this.members.of(plan.all[0].target);
    playerList.count = 0;
    for (let k = 0; k < plan.players.length; k++) playerList.add(this.members.of(plan.players[k].target));
    const players = (this.players = playerList.toArray());
    if (this.hasRestarted || plan.isRegrouped) this.setOut(plan, previous, context);
    for (let k = 0; k < active.count && players.length === 0; k++) {
      const camera = active.items[k];
      // The last to leave has nowhere to shrink to.
      if (!camera.goal && camera.leader.target.isPlayer) camera.offset.finish();
    }
    growMargins(players, context);
    this.advance(behaviours, plan, context);
    this.layoutEase.advance(context);
    this.layoutRemaining = this.layoutEase.remaining.value;

    for (let k = 0; k < active.count; k++) {
      const camera = active.items[k];
      camera.correction.clear();
      camera.partCorrection.clear();
      for (let b = 0; b < behaviours.count && camera.goal; b++)
        behaviours.items[b].finish?.(camera, this, context);
    }
    for (let k = 1; k < players.length; k++) separate(players, k, context);
    for (let k = 0; k < active.count; k++) setClipPlanes(active.items[k], context);
    tiledList.count = 0;
    for (let k = 0; k < players.length; k++)
      if (players[k].camera?.phase === 'tiled') tiledList.add(players[k]);
    this.tiled = tiledList.toArray();
    this.overlayShapes.update(active, players, context);
    this.overlays = this.overlayShapes.cameras.toArray();
    this.backdropSource = this.overlayShapes.backdropSource;
    const source = this.backdropSource ?? this.tiled.at(0)?.camera;
    if (source) this.backdropCamera.imitate(source, context);
    return this;
  }

  private rescale({ screen, previousScreen }: Context): void {
    for (const camera of [this.backdrop, ...this.active.toArray()])
      camera.rescale(screen.width / previousScreen.width, screen.height / previousScreen.height);
  }

  private hasMovedViewports(plan: ReadOnly<Plan>, { all }: ReadOnly<Goals>, { isResized }: Context): boolean {
    let hasMoved = false;
    for (let k = 0; k < all.length; k++) {
      const { viewport, group, leader } = all[k];
      if (plan.hasCells && !group.inset) continue;
      const old = this.viewports.of(leader.target);
      hasMoved ||=
        viewport.x !== old.x ||
        viewport.y !== old.y ||
        viewport.width !== old.width ||
        viewport.height !== old.height;
      old.copy(viewport);
    }
    return hasMoved && !isResized;
  }

  private setOut(plan: ReadOnly<Plan>, previous: PreviousTiling, context: Context): void {
    const { players, active, hasRestarted } = this;
    const { settings } = context;
    // The first to join has no view to grow over.
    const wasEmpty = this.tiled.length === 0 && !this.backdropSource;
    const isNewScene =
      players.length > 0 && (wasEmpty || players.every(({ target }) => target.hasTeleported));
    const duration =
      context.isFirst || isNewScene || (hasRestarted && settings.reducedMotion) ? 0 : settings.transition;
    for (const camera of active.toArray())
      if (camera.leader.target.hasTeleported) respawn(camera, previous, context);
    const all = plan.all.map(({ target }) => this.members.of(target));
    this.pool.reassign(all, { plan, previous, isNewLayout: hasRestarted, duration }, context);
    if (!hasRestarted) return;
    this.layoutEase.restart(duration);
    chooseArcs(active.toArray(), context);
    chooseFolds(active.toArray(), context);
  }

  private advance(behaviours: Refill<CameraBehaviour>, plan: ReadOnly<Plan>, context: Context): void {
    const { active } = this;
    for (let k = 0; k < active.count; k++) {
      const { offset, previousOffset, isUnhurried } = active.items[k];
      if (isUnhurried) previousOffset.copy(offset);
      offset.advance(context);
    }
    this.forEachMergingPair(hurry);
    for (let k = 0; k < active.count; k++) {
      const camera = active.items[k];
      if (camera.goal) camera.follow(camera.goal);
      for (let b = 0; b < behaviours.count && camera.goal; b++) behaviours.items[b].aim?.(camera, context);
      place(camera, context);
      if (camera.isUnhurried) keepCalm(camera, plan, context);
      if (camera.offset.timeLeft === 0) land(camera);
    }
    this.forEachMergingPair(this.joinIfAlongside);
    this.pool.prune();
  }

  private readonly joinIfAlongside = (a: ViewCamera, b: ViewCamera): void => {
    if (isAlongside(a, b)) this.pool.join(a, b);
  };

  private forEachMergingPair(visit: (a: ViewCamera, b: ViewCamera) => void): void {
    const { items, count } = this.active;
    for (let i = 1; i < count; i++) {
      for (let j = 0; j < i && items[i].members.count > 0; j++) {
        const a = items[j];
        const b = items[i];
        if (a.goal !== b.goal || !a.goal || a.members.count === 0) continue;
        if (a.offset.timeLeft + b.offset.timeLeft === 0 || !(a.isOverlay || b.isOverlay)) visit(a, b);
      }
    }
  }
}

/** A margin that grew at once would shove its player, or a divider. */
function growMargins(players: readonly Member[], { fade, shortSide }: Context): void {
  const growth = shortSide * (fade < 1 ? MARGIN_GROWTH * fade : 1);
  for (let k = 0; k < players.length; k++) {
    const member = players[k];
    member.margin = Math.min(member.framed.margin, member.margin + growth);
    member.edgeMargin = Math.min(member.framed.edgeMargin, member.edgeMargin + growth);
  }
}

function place(camera: ViewCamera, context: Context): void {
  const { goal, offset } = camera;
  if (camera.placeMembers(context) || !goal) return;
  // No shift can show them all from here, but the goal does.
  for (const channel of offset.channels) if (channel !== offset.remaining) channel.value = 0;
  camera.arm = 1;
  camera.follow(goal);
  camera.placeMembers(context);
}

/** Ends a motion: a view takes its place in the tiling, stays on top as an inset, or is gone. */
function land(camera: ViewCamera): void {
  const { goal, members } = camera;
  camera.phase = goal?.group.inset ? 'floating' : 'tiled';
  camera.isUnhurried = false;
  if (goal) return;
  for (let k = 0; k < members.count; k++) members.items[k].camera = undefined;
  members.count = 0;
}

/** No line passes between two players on one spot, as where both are pushed into a corner. So one moves by a hair. */
function separate(players: readonly Member[], index: number, context: Context): void {
  const { position, camera } = players[index];
  for (let k = 0, tries = 0; camera && k < index && tries < players.length; k++) {
    const other = players[k];
    const apart = Math.abs(other.position.x - position.x) + Math.abs(other.position.y - position.y);
    if (other.camera === camera || apart >= HAIR) continue;
    camera.shift.x += (position.x < 0.4 * context.screen.width ? 2 : -2) * HAIR;
    camera.correct(context);
    tries++;
    k = -1;
  }
}

function setClipPlanes(camera: ViewCamera, context: Context): void {
  const { leader, clipPlanes } = camera;
  clipPlanes.count = 0;
  if (!hasWalls(leader.target, context)) return;
  confiner.load(camera.members, leader.bounds.limits, camera, context);
  for (let k = 0; k < 4; k++) {
    const plane = clipPlanes.next();
    const { x, y, offset, tag } = confiner.walls[k];
    // A view that is larger than the level shows its outside anyway, and a sliding wall has a room on both sides.
    const isOpen = camera.overflow & (k < 2 ? 1 : 2) || leader.bounds.offsets[k].value !== 0;
    plane.x = x;
    plane.y = y;
    plane.offset = x * leader.position.x + y * leader.position.y + offset + (isOpen ? 1e9 : 1e-6);
    plane.tag = tag;
  }
}
