import type { Context } from '../context/context.js';
import type { Goals } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import { Ease } from '../support/ease.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { PerTarget, type PreviousFrame, type Target } from '../targets/target.js';
import { Backdrop } from './backdrop.js';
import { CameraPool, leapsFrom } from './camera-pool.js';
import type { CameraBehaviour, Cameras, PreviousTiling } from './cameras.js';
import { hasMoved, launch } from './launch.js';
import { measureMismatch, mismatch } from './mismatch.js';
import { Overlays } from './overlays.js';
import { Member, type ViewCamera } from './view-camera.js';

/** Pixels within which two players are on one spot, and within which two pictures are one. */
const HAIR = 0.02;
const ALIKE = 0.25;

/** The transition stage: takes each view's camera from where it was in the last update toward its goal. */
export class Transition implements Cameras, PreviousFrame {
  private readonly pool = new CameraPool();
  readonly active = this.pool.active;
  players: readonly Member[] = [];
  tiled: readonly Member[] = [];
  spare: Member | undefined = undefined;
  overlays: readonly ViewCamera[] = [];
  readonly backdrop: Backdrop;
  backdropSource: ViewCamera | undefined = undefined;
  layoutRemaining = 0;

  private readonly members: PerTarget<Member>;
  private readonly playerList = new Refill<Member>();
  private readonly tiledList = new Refill<Member>();
  private readonly layoutEase = new Ease();
  private readonly overlayShapes = new Overlays();

  constructor(goals: ReadOnly<Goals>, context: Context) {
    this.members = new PerTarget((target) => new Member(goals.framed.of(target)));
    this.backdrop = new Backdrop(context);
  }

  cameraOf(target: ReadOnly<Target>): ViewCamera | undefined {
    return this.members.of(target).camera;
  }

  update(
    { aiming, finishing }: Record<'aiming' | 'finishing', Refill<CameraBehaviour>>,
    plan: ReadOnly<Plan>,
    previous: PreviousTiling,
    context: Context,
  ): ReadOnly<Cameras> {
    const { active, playerList, tiledList } = this;
    if (context.isResized) this.rescale(context);
    let hasChanged = plan.hasJumped || plan.isRegrouped;
    for (let k = 0; k < plan.all.length; k++) {
      const { target, group, previousGroup } = plan.all[k];
      const member = this.members.of(target);
      if (k === 0) this.spare = member;
      if (!group && !previousGroup) continue;
      const { camera } = member;
      member.previousCamera = camera;
      member.previousPosition.copy(member.position);
      hasChanged ||=
        !group !== !previousGroup ||
        target.hasTeleported ||
        target.bounds.hasJumped ||
        hasMoved(member, context);
      hasChanged ||=
        !!camera &&
        camera.leader !== member &&
        (camera.overlay.isCrowded || leapsFrom(member, camera.leader, context));
    }
    playerList.count = 0;
    for (let k = 0; k < plan.players.length; k++) playerList.add(this.members.of(plan.players[k].target));
    const players = (this.players = playerList.toArray());
    if (hasChanged) this.setOut(plan, previous, context);
    for (let k = 0; k < active.count; k++) {
      const camera = active.items[k];
      if (camera.goal && !hasChanged) camera.chase(camera.goal, plan, context);
      move(camera, aiming, plan, context);
    }
    this.joinArrivals(context);
    this.layoutEase.advance(context);
    this.layoutRemaining = this.layoutEase.remaining.value;

    for (let k = 0; k < active.count; k++) {
      const camera = active.items[k];
      if (!camera.goal) continue;
      camera.shakeRange = camera.clipPlanes.count = 0;
      camera.swing.clear();
      for (let b = 0; b < finishing.count; b++) finishing.items[b].finish?.(camera, this, context);
    }
    for (let k = 1; k < players.length; k++) separate(players, k, context);
    tiledList.count = 0;
    for (let k = 0; k < players.length; k++)
      if (players[k].camera?.phase === 'tiled') tiledList.add(players[k]);
    this.tiled = tiledList.toArray();
    this.overlayShapes.update(active, players, plan, context);
    this.overlays = this.overlayShapes.cameras.toArray();
    this.backdropSource = this.overlayShapes.backdropSource;
    const source = this.backdropSource ?? this.tiled.at(0)?.camera;
    if (source) this.backdrop.imitate(source, context);
    return this;
  }

  private rescale({ screen, previousScreen }: Context): void {
    for (const camera of [this.backdrop, ...this.active.toArray()])
      camera.rescale(screen.width / previousScreen.width, screen.height / previousScreen.height);
  }

  private setOut(plan: ReadOnly<Plan>, previous: PreviousTiling, context: Context): void {
    const { players, active, tiled } = this;
    // The first to join has no view to grow over, and a view that had the whole screen has nowhere to shrink to.
    const wasEmpty = !active.toArray().some(({ leader }) => leader.target.isPlayer);
    const last =
      players.length === 0 && tiled.every(({ camera }) => camera === tiled[0].camera)
        ? tiled.at(0)?.camera
        : undefined;
    const isCut =
      context.isFirst ||
      context.isPreview ||
      context.settings.reducedMotion ||
      plan.isNewScene ||
      (wasEmpty && players.length > 0);
    const duration = isCut ? 0 : context.settings.transition;
    const parents = this.pool.reassign(
      plan.all.map(({ target }) => this.members.of(target)),
      previous,
      context,
    );
    for (const camera of active.toArray()) {
      if (!camera.goal) continue;
      const isNew = parents.has(camera) && !parents.get(camera);
      if (!isNew) camera.rebase(camera.goal, context);
      camera.chase(camera.goal, plan, context);
      if (isNew) camera.pose.reset();
    }
    launch(active.toArray(), { plan, previous, parents, duration }, context);
    last?.pose.finish();
    if (plan.hasJumped) this.layoutEase.restart(duration);
  }

  /** Cameras that are bound for one goal become one, once they show the same picture or one has folded into another. */
  private joinArrivals(context: Context): void {
    const { items, count } = this.active;
    for (let i = 0; i < count; i++) {
      const a = items[i];
      if (!a.goal || a.members.count === a.goal.members.count) continue;
      for (let j = 0; j < count && a.members.count > 0; j++) {
        const b = items[j];
        if (j === i || a.goal !== b.goal || b.members.count === 0 || b.phase === 'folding') continue;
        if (
          a.phase === 'folding'
            ? a.pose.timeLeft > 0
            : j > i || ((a.isOverlay || b.isOverlay) && a.pose.timeLeft + b.pose.timeLeft > 0)
        )
          continue;
        measureMismatch(a.leader, b.leader, context);
        if (a.phase !== 'folding' && mismatch.pixels > ALIKE) continue;
        this.pool.join(b, a);
        b.applyPose(a.goal);
        place(b, context);
      }
    }
    this.pool.prune();
  }
}

function move(
  camera: ViewCamera,
  behaviours: Refill<CameraBehaviour>,
  plan: ReadOnly<Plan>,
  context: Context,
): void {
  const { goal, pose, members } = camera;
  pose.move(context);
  const hasLanded = pose.timeLeft === 0;
  // A view takes its place in the tiling, stays on top as an inset, or is gone.
  if (hasLanded && camera.phase === 'floating' && !goal?.group.inset) camera.phase = 'tiled';
  if (!goal) {
    for (let k = 0; k < members.count && hasLanded; k++) members.items[k].camera = undefined;
    if (hasLanded) members.count = 0;
    else camera.placeMembers(context);
    return;
  }
  for (let k = 0; k < members.count; k++) {
    const { extent, viewport } = members.items[k];
    if (hasLanded || plan.hasJumped || context.isResized || camera.isOverlay) extent.copy(goal.viewport);
    else extent.include(goal.viewport);
    viewport.copy(goal.viewport);
  }
  camera.applyPose(goal);
  for (let b = 0; b < behaviours.count; b++) behaviours.items[b].aim?.(camera, context);
  place(camera, context);
}

/** If no shift can show all its members, a camera goes as much nearer to its goal as it must. The goal shows them. */
function place(camera: ViewCamera, context: Context): void {
  const { goal, pose, shift } = camera;
  let { x, y } = shift;
  for (let part = 1 / 256; goal && !camera.placeMembers(context) && part <= 1; part *= 2) {
    pose.skip(part);
    camera.arm += part * (1 - camera.arm);
    camera.applyPose(goal);
    ({ x, y } = shift);
  }
  // It slides on from where the screen's edge left it. A timed motion keeps to its own path, so as to end on time.
  if (pose.timeLeft > 0) return;
  pose.x.value += shift.x - x;
  pose.y.value += shift.y - y;
}

/** No line passes between two players on one spot, as where both are pushed into a corner. So one moves by a hair. */
function separate(players: readonly Member[], index: number, context: Context): void {
  const { position, camera } = players[index];
  for (let k = 0, tries = 0; camera && k < index && tries < players.length; k++) {
    const other = players[k];
    const apart = Math.abs(other.position.x - position.x) + Math.abs(other.position.y - position.y);
    if (other.camera === camera || apart >= HAIR) continue;
    const from = position.x;
    camera.shift.x += (from < 0.4 * context.screen.width ? 2 : -2) * HAIR;
    camera.correct(context);
    for (const plane of camera.clipPlanes.toArray()) plane.offset += plane.x * (position.x - from);
    tries++;
    k = -1;
  }
}
