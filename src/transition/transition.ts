import type { Context } from '../context/context.js';
import type { Goals } from '../framing/goals.js';
import type { Plan } from '../layout/plan.js';
import { Ease } from '../support/ease.js';
import { clear } from '../support/lists.js';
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
  private readonly pool: CameraPool;
  readonly active: ViewCamera[];
  readonly players: Member[] = [];
  readonly tiled: Member[] = [];
  spare: Member | undefined = undefined;
  readonly backdrop: Backdrop;
  backdropSource: ViewCamera | undefined = undefined;
  layoutRemaining = 0;

  private readonly members: PerTarget<Member>;
  private readonly layoutEase = new Ease();
  private readonly overlayShapes = new Overlays();
  readonly overlays = this.overlayShapes.cameras;

  constructor(goals: ReadOnly<Goals>, Camera: typeof ViewCamera, context: Context) {
    this.pool = new CameraPool(Camera);
    this.active = this.pool.active;
    this.members = new PerTarget((target) => new Member(goals.framed.of(target)));
    this.backdrop = new Backdrop(context);
  }

  cameraOf(target: ReadOnly<Target>): ViewCamera | undefined {
    return this.members.of(target).camera;
  }

  update(
    context: Context,
    behaviours: CameraBehaviour[],
    plan: ReadOnly<Plan>,
    previous: PreviousTiling,
  ): ReadOnly<Cameras> {
    const { active, players, tiled } = this;
    if (context.isResized) this.rescale(context);
    let hasChanged = plan.hasJumped || plan.isRegrouped;
    for (let k = 0; k < plan.all.length; k++) {
      const { target, group, previousGroup } = plan.all[k];
      const member = this.members.of(target);
      if (k === 0) this.spare = member;
      if (!group && !previousGroup) continue;
      const { camera } = member;
      member.wasTiled = !!previousGroup && camera?.phase === 'tiled';
      member.previousPosition.copy(member.position);
      hasChanged ||=
        !group !== !previousGroup ||
        target.hasTeleported ||
        target.bounds.hasJumped ||
        hasMoved(context, member);
      hasChanged ||=
        !!camera &&
        camera.leader !== member &&
        (camera.overlay.isCrowded || leapsFrom(context, member, camera.leader));
    }
    clear(players);
    for (const { target } of plan.players) players.push(this.members.of(target));
    if (hasChanged) this.setOut(context, plan, previous);
    for (const camera of active) {
      const { goal, members } = camera;
      if (goal && !hasChanged) {
        // The points of those who don't yet look the same way shift against each other, which is to move no picture.
        if (members.length < goal.members.length && camera.leader.target.orientation.company > 0)
          camera.rebase(goal);
        camera.chase(context, goal, plan);
      }
      move(context, camera, behaviours, plan);
    }
    this.joinArrivals(context);
    this.layoutEase.advance(context);
    this.layoutRemaining = this.layoutEase.remaining.value;

    for (const camera of active) {
      if (!camera.goal) continue;
      camera.shakeRange = 0;
      clear(camera.clipPlanes.items);
      camera.swing.clear();
      for (const behaviour of behaviours) behaviour.finish?.(context, camera, this);
    }
    for (let k = 1; k < players.length; k++) separate(context, players, k);
    clear(tiled);
    for (const player of players) if (player.camera?.phase === 'tiled') tiled.push(player);
    this.overlayShapes.update(context, active, players, plan);
    this.backdropSource = this.overlayShapes.backdropSource;
    const source = this.backdropSource ?? this.tiled.at(0)?.camera;
    if (source) this.backdrop.imitate(context, source);
    return this;
  }

  private rescale({ screen, previousScreen }: Context): void {
    for (const camera of [this.backdrop, ...this.active])
      camera.rescale(screen.width / previousScreen.width, screen.height / previousScreen.height);
  }

  private setOut(context: Context, plan: ReadOnly<Plan>, previous: PreviousTiling): void {
    const { players, active, tiled } = this;
    // The first to join has no view to grow over, and a view that had the whole screen has nowhere to shrink to.
    const wasEmpty = !active.some(({ leader }) => leader.target.isPlayer);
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
      context,
      plan.all.map(({ target }) => this.members.of(target)),
      previous,
    );
    for (const camera of active) {
      if (!camera.goal) continue;
      const isNew = parents.has(camera) && !parents.get(camera);
      if (!isNew) camera.rebase(camera.goal);
      camera.chase(context, camera.goal, plan);
      if (isNew) camera.pose.reset();
    }
    launch(context, active, { plan, previous, parents, duration });
    last?.pose.finish();
    if (plan.hasJumped) this.layoutEase.restart(duration);
  }

  /** Cameras that are bound for one goal become one, once they show the same picture or one has folded into another. */
  private joinArrivals(context: Context): void {
    const { active } = this;
    for (let i = 0; i < active.length; i++) {
      const a = active[i];
      if (!a.goal || a.members.length === a.goal.members.length) continue;
      for (let j = 0; j < active.length && a.members.length > 0; j++) {
        const b = active[j];
        if (j === i || a.goal !== b.goal || b.members.length === 0 || b.phase === 'folding') continue;
        if (
          a.phase === 'folding'
            ? a.pose.timeLeft > 0
            : j > i || ((a.isOverlay || b.isOverlay) && a.pose.timeLeft + b.pose.timeLeft > 0)
        )
          continue;
        measureMismatch(context, a.leader, b.leader);
        if (a.phase !== 'folding' && mismatch.pixels > ALIKE) continue;
        this.pool.join(b, a);
        b.applyPose(a.goal);
        place(context, b);
      }
    }
    this.pool.prune();
  }
}

function move(
  context: Context,
  camera: ViewCamera,
  behaviours: CameraBehaviour[],
  plan: ReadOnly<Plan>,
): void {
  const { goal, pose, members } = camera;
  pose.move(context);
  const hasLanded = pose.timeLeft === 0;
  // A view takes its place in the tiling, stays on top as an inset, or is gone.
  if (hasLanded && camera.phase === 'floating' && !goal?.group.inset) camera.phase = 'tiled';
  if (!goal) {
    for (let k = 0; k < members.length && hasLanded; k++) members[k].camera = undefined;
    if (hasLanded) clear(members);
    else camera.placeMembers(context);
    return;
  }
  for (const { extent, viewport } of members) {
    if (hasLanded || plan.hasJumped || context.isResized || camera.isOverlay) extent.copy(goal.viewport);
    else extent.include(goal.viewport);
    viewport.copy(goal.viewport);
  }
  camera.applyPose(goal);
  for (const behaviour of behaviours) behaviour.aim?.(context, camera);
  place(context, camera);
}

/** If no shift can show all its members, a camera goes as much nearer to its goal as it must. The goal shows them. */
function place(context: Context, camera: ViewCamera): void {
  const { goal, pose, shift } = camera;
  let { x, y } = shift;
  for (let part = 1 / 256; goal && !camera.placeMembers(context) && part <= 1; part *= 2) {
    pose.skip(part);
    camera.applyPose(goal);
    ({ x, y } = shift);
  }
  // It slides on from where the screen's edge left it. A timed motion keeps to its own path, so as to end on time.
  if (pose.timeLeft > 0) return;
  pose.x.value += shift.x - x;
  pose.y.value += shift.y - y;
}

/** No line passes between two players on one spot, as where both are pushed into a corner. So one moves by a hair. */
function separate(context: Context, players: readonly Member[], index: number): void {
  const { position, camera } = players[index];
  for (let k = 0, tries = 0; camera && k < index && tries < players.length; k++) {
    const other = players[k];
    const apart = Math.abs(other.position.x - position.x) + Math.abs(other.position.y - position.y);
    if (other.camera === camera || apart >= HAIR) continue;
    const from = position.x;
    camera.shift.x += (from < 0.4 * context.screen.width ? 2 : -2) * HAIR;
    camera.correct(context);
    for (const plane of camera.clipPlanes.items) plane.offset += plane.x * (position.x - from);
    tries++;
    k = -1;
  }
}
