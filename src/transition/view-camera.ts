import type { Context } from '../context/context.js';
import type { Framed, Goal } from '../framing/goals.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import { Box, Vector, Vector3 } from '../geometry/vector.js';
import type { Placement, Plan } from '../layout/plan.js';
import type { InsetSettings } from '../options/settings.js';
import { Pool, sort } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { NEAREST_DEPTH, SLIDE } from '../support/tuning.js';
import type { Target } from '../targets/target.js';
import { Pose } from './pose.js';

/**
 * - `tiled`: its view is a part of the tiling.
 * - `floating`: its view lies over the tiling, as an inset or on its way to a place in the tiling.
 * - `folding`: it lies over another view that has the same goal, and shrinks into that.
 * - `leaving`: it has no goal, and shrinks away.
 */
export type Phase = 'tiled' | 'floating' | 'folding' | 'leaving';

/** One target, as it is shown now. */
export class Member {
  readonly target: ReadOnly<Target>;
  readonly index: number;
  readonly placement: ReadOnly<Placement>;
  camera: ViewCamera | undefined = undefined;
  /** Whether it was in the tiling in the last update. */
  wasTiled = false;
  /** From the point that its camera aims at, in pixels along the camera's axes. */
  readonly fromAim = new Vector3();
  /** Where it is drawn, and where it was. */
  readonly position = new Vector();
  readonly previousPosition = new Vector();
  /** The rectangle that its camera has to fill: its viewport, and the last one too until it has left that. */
  readonly extent = new Box();
  /** Its viewport in the last update. */
  readonly viewport = new Box();

  constructor(readonly framed: ReadOnly<Framed>) {
    this.target = framed.target;
    this.index = framed.target.index;
    this.placement = framed.placement;
  }
}

/** The shape and look of a view that lies over the tiling. */
export class Overlay {
  /** Overlays are drawn in this order. */
  layer = 0;
  readonly shape = new Convex();
  /** The shape that it set out from, about its members' mean. */
  readonly origin = new Convex();
  /** Whether another player is about to pass between its own. No one shape can then show only them, so they part. */
  isCrowded = false;
  /** How firmly its border is drawn, however well its picture agrees with those beneath. */
  firmness = 0;
  /** How far it has taken on the style of `inset`, from 0 to 1. */
  insetWeight = 0;
  inset: InsetSettings | undefined = undefined;
}

const byRank = (a: Member, b: Member): boolean => a.target.rank < b.target.rank;

/** How far `moveAim` moves the point that a camera aims at. */
export const aimStep = new Vector3();

/**
 * The camera of one view. It glides to its goal, and then joins any others that have arrived there. Without depth,
 * aiming elsewhere is the same as shifting the picture, so that is all that it does. `ViewCamera3D` adds the rest.
 */
export class ViewCamera {
  /** In order. A camera that is in use has some, and the first is its leader. */
  readonly members: Member[] = [];
  leader!: Member;
  phase: Phase = 'tiled';
  goal: ReadOnly<Goal> | undefined = undefined;
  readonly pose = new Pose();

  /** The pose, as the behaviours leave it: where on screen its axis is, and the size of its picture. */
  readonly shift = new Vector();
  magnification = 1;
  dolly = 1;
  /** The part of that distance to which a wall has brought the camera in. */
  arm = 1;
  /** How far a shake has moved the picture, and how far it might on each axis. */
  readonly swing = new Vector();
  shakeRange = 0;
  /** The half-planes of the screen beyond which it has nothing to show. */
  readonly clipPlanes = new Pool(() => new HalfPlane());
  /** The mean of the members' positions, before any shake. An overlay is carried by it. */
  readonly pivot = new Vector();
  readonly overlay = new Overlay();

  constructor(readonly id: number) {}

  get isOverlay(): boolean {
    return this.phase !== 'tiled';
  }

  /** How many times the rig's length away the camera is. */
  get distance(): number {
    return this.dolly * this.arm;
  }

  /** The size of the picture at the distance that it aims at. */
  get scale(): number {
    return this.magnification / (this.dolly * this.arm);
  }

  /** Sets out from where another camera is. */
  copy(other: ViewCamera): void {
    this.pose.copyPose(other.pose);
  }

  /** Takes a member in. */
  enrol(member: Member): void {
    member.camera = this;
    this.members.push(member);
    sort(this.members, byRank);
    this.leader = this.members[0];
  }

  /** On a resize, keeps its axis, its way to go and the shape that it set out from at the same parts of the screen. */
  rescale(scaleX: number, scaleY: number): void {
    const { pose, overlay } = this;
    for (const point of [this.shift, pose.arcOffset, ...this.members.map(({ position }) => position)]) {
      point.x *= scaleX;
      point.y *= scaleY;
    }
    pose.x.rescale(scaleX);
    pose.y.rescale(scaleY);
    const { corners, count } = overlay.origin;
    for (let at = 0; at < 3 * count; at += 3) {
      corners[at] *= scaleX;
      corners[at + 1] *= scaleY;
    }
  }

  /** Measures the last update's pose from a goal's members, where that goal or its members may be new. */
  rebase({ mean, travel }: ReadOnly<Goal>): void {
    const { members } = this;
    aimStep.clear();
    for (const { target, fromAim } of members) {
      aimStep.add(target.point);
      for (const part of [target.step, mean, fromAim]) aimStep.difference(aimStep, part);
    }
    aimStep.divide(members.length);
    aimStep.add(travel);
    this.moveAim();
  }

  /** Reads a goal, and moves as far as that did by its own players' doing. The rest of its move is a lag. */
  chase(context: Context, goal: ReadOnly<Goal>, plan: ReadOnly<Plan>): void {
    const { pose, members } = this;
    const { scale } = goal;
    pose.x.goal = goal.centre.x - (goal.aim.x - goal.mean.x) * scale;
    pose.y.goal = goal.centre.y - (goal.aim.y - goal.mean.y) * scale;
    pose.logMagnification.goal = Math.log(goal.magnification);
    pose.logDolly.goal = Math.log(goal.dolly);
    pose.logMagnification.weight = pose.logDolly.weight = context.shortSide / 2;
    if (context.isPreview || (context.isResized && !plan.hasJumped && !goal.group.isNew)) return;

    // Cameras that are merging move alike, so that they meet; but a player's own always follows their leap.
    const { target } = this.leader;
    const isOwnLeap = members.length === 1 && goal.members.length > 1 && target.hasLeapt;
    aimStep.difference(isOwnLeap ? target.step : goal.ownStep, goal.travel);
    this.moveAim();
    pose.logDolly.value += goal.dollyStep;
    pose.takeUpLag();
    // In a crowd there is less time before players cross, so slides are quicker, and walking slows them less.
    const playerCount = plan.players.length;
    pose.pace = Math.sqrt(Math.max(1, playerCount / SLIDE.crowd));
    const part = isOwnLeap ? 0 : scale / Math.max(1, playerCount - 1);
    pose.walk.x = part * (target.step.x - goal.ownStep.x);
    pose.walk.y = part * (target.step.y - goal.ownStep.y);
  }

  protected moveAim(): void {
    const { pose } = this;
    const scale = Math.exp(pose.logMagnification.value - pose.logDolly.value);
    pose.x.value -= aimStep.x * scale;
    pose.y.value -= aimStep.y * scale;
  }

  /** Sets the camera, and its members' offsets, from the pose. */
  applyPose({ mean, magnification, dolly }: ReadOnly<Goal>): void {
    const { x, y, logMagnification: logSize, logDolly } = this.pose;
    this.magnification = logSize.value === logSize.goal ? magnification : Math.exp(logSize.value);
    this.dolly = logDolly.value === logDolly.goal ? dolly : Math.exp(logDolly.value);
    this.shift.x = x.value;
    this.shift.y = y.value;
    for (const { target, fromAim } of this.members) fromAim.difference(target.point, mean);
  }

  /** Shifts the picture, and the camera's motion goes on from there. */
  pan(context: Context, { x, y }: ReadOnly<Vector>): void {
    if (x === 0 && y === 0) return;
    this.pose.x.value += x;
    this.pose.y.value += y;
    this.shift.x += x;
    this.shift.y += y;
    this.placeMembers(context);
  }

  /** Sets where the members are drawn, and shifts the picture to keep them on screen. Returns whether that worked. */
  placeMembers({ screen, projection }: Context): boolean {
    const { members, shift, pivot, distance } = this;
    const { x, y, width, height } = this.goal?.viewport ?? screen;
    // They have to be in their viewport only by the time that a timed motion ends.
    const leeway = 2 * this.pose.remaining.value * (screen.width + screen.height);
    let leastX = -Infinity;
    let leastY = -Infinity;
    let mostX = Infinity;
    let mostY = Infinity;
    for (const { fromAim, position, framed } of members) {
      const { edgeMargin } = framed;
      const scale =
        this.magnification /
        Math.max(NEAREST_DEPTH * distance, distance + fromAim.z * projection.foreshortening);
      position.x = fromAim.x * scale;
      position.y = fromAim.y * scale;
      leastX = Math.max(leastX, Math.max(0, x - leeway) + edgeMargin - position.x);
      leastY = Math.max(leastY, Math.max(0, y - leeway) + edgeMargin - position.y);
      mostX = Math.min(mostX, Math.min(screen.width, x + width + leeway) - edgeMargin - position.x);
      mostY = Math.min(mostY, Math.min(screen.height, y + height + leeway) - edgeMargin - position.y);
    }
    shift.x = Math.max(leastX, Math.min(mostX, shift.x));
    shift.y = Math.max(leastY, Math.min(mostY, shift.y));
    pivot.clear();
    for (const { position } of members) {
      position.x += shift.x;
      position.y += shift.y;
      pivot.x += position.x / members.length;
      pivot.y += position.y / members.length;
    }
    return leastX <= mostX + 1e-6 && leastY <= mostY + 1e-6;
  }

  /** Places the members anew after a last change to the shift, which moves no overlay and lasts for this frame only. */
  correct(context: Context): boolean {
    const { pivot } = this;
    const { x, y } = pivot;
    const fits = this.placeMembers(context);
    pivot.x = x;
    pivot.y = y;
    return fits;
  }
}
