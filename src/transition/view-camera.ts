import type { Context } from '../context/context.js';
import type { Framed, Goal } from '../framing/goals.js';
import { Convex, HalfPlane } from '../geometry/convex.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import type { Placement } from '../layout/plan.js';
import type { InsetSettings } from '../options/settings.js';
import { Ease } from '../support/ease.js';
import { Pool, Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { NEAREST_DEPTH } from '../support/tuning.js';
import type { Target } from '../targets/target.js';
import { SlidingBounds } from './sliding-bounds.js';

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
  previousCamera: ViewCamera | undefined = undefined;
  /** From the point that its camera aims at, in pixels along the camera's axes. */
  readonly fromAim = new Vector3();
  /** Where it is drawn, and where it was. */
  readonly position = new Vector();
  readonly previousPosition = new Vector();
  /** The framed margins, as far as they have grown. */
  margin = 0;
  edgeMargin = 0;
  readonly bounds = new SlidingBounds();

  constructor(readonly framed: ReadOnly<Framed>) {
    this.target = framed.target;
    this.index = framed.target.index;
    this.placement = framed.placement;
  }
}

/** How far a camera still is from its goal. */
export class CameraOffset extends Ease {
  readonly shiftX = this.addChannel();
  readonly shiftY = this.addChannel();
  readonly aimX = this.addChannel();
  readonly aimY = this.addChannel();
  readonly aimZ = this.addChannel();
  readonly logMagnification = this.addChannel();
  readonly logDolly = this.addChannel();
  /** The part of an arc that is still to go. Unlike `remaining`, it always sets out from rest. */
  readonly arc = this.addChannel();
}

/** The shape and look of a view that lies over the tiling. */
export class Overlay {
  /** Overlays are drawn in this order. */
  layer = 0;
  readonly shape = new Convex();
  /** The shape that it set out from, about its members' mean. */
  readonly origin = new Convex();
  /** How firmly its border is drawn, however well its picture agrees with those beneath. */
  firmness = 0;
  /** How far it has taken on the style of `inset`, from 0 to 1. */
  insetWeight = 0;
  inset: InsetSettings | undefined = undefined;
}

const gap = new Vector3();

/** The camera of one view. It glides to its goal, and then joins any others that have arrived there. */
export class ViewCamera {
  readonly members = new Refill<Member>();
  phase: Phase = 'tiled';
  goal: ReadOnly<Goal> | undefined = undefined;
  readonly offset = new CameraOffset();
  /** Whether it takes as long as it needs to move calmly, and if so, its offset before this update. */
  isUnhurried = false;
  readonly previousOffset = new CameraOffset();
  /** How far its path arcs aside at halfway, to go round another. */
  readonly arcOffset = new Vector();

  /** Where on screen the camera's axis is. */
  readonly shift = new Vector();
  magnification = 1;
  dolly = 1;
  /** The dolly that it set out from. */
  private firstDolly = 1;
  /** The part of that distance to which a wall has brought the camera in. */
  arm = 1;
  /** The part of the shift that behaviours add at the last. */
  readonly correction = new Vector();
  /** What the level's walls added to that for its own cells, while it has yet to merge. */
  readonly partCorrection = new Vector();
  /** The axes along which its view is larger than the level, or was when it set out, as a `Confiner` gives them. */
  overflow = 0;
  /** The half-planes of the screen beyond which it has nothing to show. */
  readonly clipPlanes = new Pool(() => new HalfPlane());
  /** For pixel art: where the world's origin was on screen, exactly and as snapped. */
  readonly snap: Float64Array = new Float64Array(4).fill(NaN);
  /** The mean of the members' positions, before the correction. An overlay is carried by it. */
  readonly pivot = new Vector();
  readonly overlay = new Overlay();

  constructor(readonly id: number) {}

  get leader(): Member {
    return this.members.items[0];
  }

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

  /** Takes over another's pose and motion. */
  copy(other: ViewCamera): void {
    this.offset.copy(other.offset);
    this.arcOffset.copy(other.arcOffset);
    this.shift.copy(other.shift);
    this.magnification = other.magnification;
    this.dolly = other.dolly;
    this.arm = other.arm;
    this.correction.copy(other.correction);
    this.partCorrection.copy(other.partCorrection);
    this.overflow = other.overflow;
    this.snap.set(other.snap);
  }

  /** On a resize, keeps its axis, its way to go and the shape that it set out from at the same parts of the screen. */
  rescale(scaleX: number, scaleY: number): void {
    for (const point of [
      this.shift,
      this.arcOffset,
      ...this.members.toArray().map(({ position }) => position),
    ]) {
      point.x *= scaleX;
      point.y *= scaleY;
    }
    for (const key of ['value', 'speed'] as const) {
      this.offset.shiftX[key] *= scaleX;
      this.offset.shiftY[key] *= scaleY;
    }
    const { corners, count } = this.overlay.origin;
    for (let at = 0; at < 3 * count; at += 3) {
      corners[at] *= scaleX;
      corners[at + 1] *= scaleY;
    }
  }

  /** Sets out for a goal, from the pose that it had in the last update. */
  restart(goal: ReadOnly<Goal>, { projection }: Context): void {
    const { members, offset } = this;
    // As things stood before this update's steps, so that cameras which already agree have no way to go.
    gap.set(0, 0, 0);
    for (let k = 0; k < goal.members.count; k++) {
      const { step } = goal.members.items[k].target;
      gap.x += step.x / goal.members.count;
      gap.y += step.y / goal.members.count;
      gap.z += step.z / goal.members.count;
    }
    for (let k = 0; k < members.count; k++) {
      const { target, fromAim } = members.items[k];
      const { point, step } = target;
      gap.x += (point.x - step.x - goal.aim.x - fromAim.x) / members.count;
      gap.y += (point.y - step.y - goal.aim.y - fromAim.y) / members.count;
      gap.z += (point.z - step.z - goal.aim.z - fromAim.z) / members.count;
    }
    // Without depth, aiming elsewhere is the same as shifting the picture, so one offset serves for both.
    const asShift = projection.depthScale === 0 && this.scale === goal.scale ? 1 : 0;
    offset.shiftX.value = this.shift.x - goal.shift.x - asShift * gap.x * this.scale;
    offset.shiftY.value = this.shift.y - goal.shift.y - asShift * gap.y * this.scale;
    offset.aimX.value = (1 - asShift) * gap.x;
    offset.aimY.value = (1 - asShift) * gap.y;
    offset.aimZ.value = gap.z;
    offset.logMagnification.value = Math.log(this.magnification / goal.magnification);
    offset.logDolly.value = Math.log(this.dolly / goal.dolly);
    this.firstDolly = this.dolly;
    const arcing = 4 * (1 - 2 * offset.arc.value) * offset.arc.speed;
    offset.shiftX.speed += arcing * this.arcOffset.x;
    offset.shiftY.speed += arcing * this.arcOffset.y;
    offset.arc.speed = 0;
    offset.arc.value = 1;
    this.arcOffset.clear();
  }

  /** Sets the pose from the goal and the offset. */
  follow(goal: ReadOnly<Goal>): void {
    const { offset } = this;
    const { logDolly } = offset;
    const isMoving = offset.remaining.value > 0;
    const arc = 4 * offset.arc.value * (1 - offset.arc.value);
    this.shift.x = goal.shift.x + offset.shiftX.value + arc * this.arcOffset.x;
    this.shift.y = goal.shift.y + offset.shiftY.value + arc * this.arcOffset.y;
    this.magnification = goal.magnification * (isMoving ? Math.exp(offset.logMagnification.value) : 1);
    this.overflow = goal.overflow | (isMoving ? this.overflow : 0);
    // The goal may zoom meanwhile, and what was the way to go would then overshoot.
    if (logDolly.value !== 0) {
      const whole = Math.log(this.firstDolly / goal.dolly);
      logDolly.value = Math.max(Math.min(0, whole), Math.min(Math.max(0, whole), logDolly.value));
    }
    this.dolly = goal.dolly * (isMoving ? Math.exp(logDolly.value) : 1);
    for (let k = 0; k < this.members.count; k++) {
      const { target, fromAim } = this.members.items[k];
      fromAim.x = target.point.x - goal.aim.x - offset.aimX.value;
      fromAim.y = target.point.y - goal.aim.y - offset.aimY.value;
      fromAim.z = target.point.z - goal.aim.z - offset.aimZ.value;
    }
  }

  /** Sets where the members are drawn, and shifts the picture to keep them on screen. Returns whether that worked. */
  placeMembers({ screen, projection }: Context): boolean {
    const { members, shift, pivot, distance } = this;
    const { x, y, width, height } = this.goal && this.offset.timeLeft === 0 ? this.goal.viewport : screen;
    const nearest = NEAREST_DEPTH * this.dolly;
    let leastX = -Infinity;
    let leastY = -Infinity;
    let mostX = Infinity;
    let mostY = Infinity;
    let isInFront = true;
    for (let k = 0; k < members.count; k++) {
      const { fromAim, position, edgeMargin } = members.items[k];
      isInFront &&= distance + fromAim.z * projection.depthScale >= nearest;
      const scale = this.magnification / Math.max(nearest, distance + fromAim.z * projection.foreshortening);
      position.x = fromAim.x * scale;
      position.y = fromAim.y * scale;
      leastX = Math.max(leastX, x + edgeMargin - position.x);
      leastY = Math.max(leastY, y + edgeMargin - position.y);
      mostX = Math.min(mostX, x + width - edgeMargin - position.x);
      mostY = Math.min(mostY, y + height - edgeMargin - position.y);
    }
    shift.x = Math.max(leastX, Math.min(mostX, shift.x));
    shift.y = Math.max(leastY, Math.min(mostY, shift.y));
    pivot.clear();
    for (let k = 0; k < members.count; k++) {
      const { position } = members.items[k];
      position.x += shift.x;
      position.y += shift.y;
      pivot.x += position.x / members.count;
      pivot.y += position.y / members.count;
    }
    return isInFront && leastX <= mostX + 1e-6 && leastY <= mostY + 1e-6;
  }

  /** Places the members anew after a last change to the shift, and counts that change as a correction. */
  correct(context: Context): void {
    const { pivot, correction } = this;
    const { x, y } = pivot;
    this.placeMembers(context);
    correction.x = pivot.x - x;
    correction.y = pivot.y - y;
    pivot.x = x;
    pivot.y = y;
  }
}

/** The transition stage's output. */
export interface Cameras {
  readonly active: Refill<ViewCamera>;
  /** The players who have a share of the screen, in the plan's order, and those of them who are in the tiling. */
  readonly players: readonly Member[];
  readonly tiled: readonly Member[];
  readonly spare: Member | undefined;
  /** In drawing order. */
  readonly overlays: readonly ViewCamera[];
  /** The camera for whatever no view in the tiling shows. */
  readonly backdrop: ViewCamera;
  /** While no view is in the tiling, the overlay whose picture fills the screen behind them all. */
  readonly backdropSource: ViewCamera | undefined;
  /** Whether a change of layout began in this update, and the part of the last one that is still to go. */
  readonly hasRestarted: boolean;
  readonly layoutRemaining: number;
}

/** The part of a camera behaviour that acts on the camera as it is now. */
export interface CameraBehaviour {
  /** Runs once a camera has its pose, and before its members are placed on screen. */
  aim?(camera: ViewCamera, context: Context): void;
  /** Has the last word on a camera. What it adds never feeds back into the camera's motion. */
  finish?(camera: ViewCamera, cameras: ReadOnly<Cameras>, context: Context): void;
}

/** What the transition stage needs to know of the last frame. */
export interface PreviousTiling {
  piecesOf(camera: ReadOnly<ViewCamera>): ReadOnly<Convex>[];
}
