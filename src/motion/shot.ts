import { Convex } from '../geometry/convex.js';
import { Vector, Vector3 } from '../geometry/vector.js';
import type { Group } from '../layout/group.js';
import type { InsetSettings } from '../options/settings.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import { Ease } from './ease.js';

/** The channels of a shot's ease: how far its camera still is from its group's. */
export const SHIFT_X = 1;
export const SHIFT_Y = 2;
export const AIM_X = 3;
export const AIM_Y = 4;
export const AIM_Z = 5;
export const MAGNIFICATION = 6;
export const DOLLY = 7;
export const CHANNELS = 8;
/** One more, for the progress along a bent path. Unlike the usual progress, it always sets out from rest. */
const BEND = CHANNELS;

/** No member comes nearer to the camera than this part of the rig's length. */
export const NEAREST = 0.15;

/** Seats that have one camera now. It glides to its group's, and then joins the others that have arrived. */
export class Shot {
  readonly members = new Refill<Seat>();
  /** None when it is shrinking away. */
  group: Group | undefined = undefined;
  readonly ease = new Ease(CHANNELS + 1);
  /** Whether it takes as long as it needs to move calmly, and if so, its ease before this update. */
  isUnhurried = false;
  readonly formerEase = new Ease(CHANNELS + 1);
  /** How far its path bends aside at halfway, to go round another. */
  readonly bow = new Vector();

  /** Where on screen the camera's axis is. */
  readonly shift = new Vector();
  magnification = 1;
  dolly = 1;
  /** The dolly that it set out from. */
  private firstDolly = 1;
  /** The part of that distance to which a wall has brought the camera in. */
  pull = 1;
  /** The part of the shift that shaking, snapping and bounds add at the last. */
  readonly trim = new Vector();
  /** What the level's walls added to that for its own cells, while it has yet to merge. */
  readonly nudge = new Vector();
  /** The axes along which its view is larger than the level, or was when it set out, as a `Fence` gives them. */
  overflow = 0;
  /** For pixel art: where the world's origin was on screen, exactly and as snapped. */
  readonly snap = new Float64Array(4).fill(NaN);
  /** The point that a floating shape is carried by: the mean of the members' stands, before the trim. */
  readonly focus = new Vector();

  /** Whether it lies over the tiling, in `shape`, rather than in it. */
  isFloating = false;
  /** Whether it floats only until it has shrunk into another view with the same camera. */
  isFolding = false;
  /** Floating shots are drawn in this order. */
  layer = 0;
  readonly shape = new Convex();
  /** The shape that it set out from, about its focus. */
  readonly origin = new Convex();
  /** How firmly its border is drawn, however well its picture agrees with those beneath. */
  firmness = 0;
  /** How far it has taken on `inset`, from 0 to 1. */
  insetness = 0;
  inset: InsetSettings | undefined = undefined;

  constructor(readonly id: number) {}

  get leader(): Seat {
    return this.members.items[0];
  }

  /** How many times the rig's length away the camera is. */
  get reach(): number {
    return this.dolly * this.pull;
  }

  /** The size of the picture at the distance that it aims at. */
  get scale(): number {
    return this.magnification / (this.dolly * this.pull);
  }

  /** Takes over another's camera and motion. */
  copyCamera(other: Shot): void {
    this.ease.copy(other.ease);
    this.bow.copy(other.bow);
    this.shift.copy(other.shift);
    this.magnification = other.magnification;
    this.dolly = other.dolly;
    this.pull = other.pull;
    this.trim.copy(other.trim);
    this.nudge.copy(other.nudge);
    this.overflow = other.overflow;
    this.snap.set(other.snap);
  }

  /** On a resize, keeps its axis, its way to go and the shape that it set out from at the same parts of the screen. */
  rescale(scaleX: number, scaleY: number): void {
    for (const point of [this.shift, this.bow, ...this.members.toArray().map(({ stand }) => stand)]) {
      point.x *= scaleX;
      point.y *= scaleY;
    }
    for (const channels of [this.ease.offsets, this.ease.speeds]) {
      channels[SHIFT_X] *= scaleX;
      channels[SHIFT_Y] *= scaleY;
    }
    const { corners, count } = this.origin;
    for (let at = 0; at < 3 * count; at += 3) {
      corners[at] *= scaleX;
      corners[at + 1] *= scaleY;
    }
  }

  /** Sets out for its group's camera, from the one that it had in the last update. */
  restart(group: Group, stage: Stage): void {
    const { offsets, speeds } = this.ease;
    const { members } = this;
    // As things stood before this update's steps, so that cameras which already agree have no way to go.
    gap.set(0, 0, 0);
    for (let k = 0; k < group.members.count; k++) {
      const { step } = group.members.items[k];
      gap.x += step.x / group.members.count;
      gap.y += step.y / group.members.count;
      gap.z += step.z / group.members.count;
    }
    for (let k = 0; k < members.count; k++) {
      const { point, step, aim } = members.items[k];
      gap.x += (point.x - step.x - group.mean.x - aim.x) / members.count;
      gap.y += (point.y - step.y - group.mean.y - aim.y) / members.count;
      gap.z += (point.z - step.z - group.mean.z - aim.z) / members.count;
    }
    // Without depth, aiming elsewhere is the same as shifting the picture, so one offset serves for both.
    const folded = stage.isFlat && this.scale === group.scale ? 1 : 0;
    offsets[SHIFT_X] = this.shift.x - group.stand.x - folded * gap.x * this.scale;
    offsets[SHIFT_Y] = this.shift.y - group.stand.y - folded * gap.y * this.scale;
    offsets[AIM_X] = (1 - folded) * gap.x;
    offsets[AIM_Y] = (1 - folded) * gap.y;
    offsets[AIM_Z] = gap.z;
    offsets[MAGNIFICATION] = Math.log(this.magnification / group.magnification);
    offsets[DOLLY] = Math.log(this.dolly / group.dolly);
    this.firstDolly = this.dolly;
    const bending = 4 * (1 - 2 * offsets[BEND]) * speeds[BEND];
    speeds[SHIFT_X] += bending * this.bow.x;
    speeds[SHIFT_Y] += bending * this.bow.y;
    speeds[BEND] = 0;
    offsets[BEND] = 1;
    this.bow.clear();
    // Only what the game asks for has to be on time.
    this.isUnhurried = !stage.isReshaped && !stage.settings.byDistance && stage.duration > 0;
  }

  /** Sets the camera, and the members' aims, from the group and the ease. */
  follow(group: Group): void {
    const { offsets } = this.ease;
    const bend = 4 * offsets[BEND] * (1 - offsets[BEND]);
    this.shift.x = group.stand.x + offsets[SHIFT_X] + bend * this.bow.x;
    this.shift.y = group.stand.y + offsets[SHIFT_Y] + bend * this.bow.y;
    this.magnification = group.magnification * (offsets[0] > 0 ? Math.exp(offsets[MAGNIFICATION]) : 1);
    this.overflow = group.overflow | (offsets[0] > 0 ? this.overflow : 0);
    // The group may zoom meanwhile, and what was the way to go would then overshoot.
    if (offsets[DOLLY] !== 0) {
      const whole = Math.log(this.firstDolly / group.dolly);
      offsets[DOLLY] = Math.max(Math.min(0, whole), Math.min(Math.max(0, whole), offsets[DOLLY]));
    }
    this.dolly = group.dolly * (offsets[0] > 0 ? Math.exp(offsets[DOLLY]) : 1);
    for (let k = 0; k < this.members.count; k++) {
      const { point, aim } = this.members.items[k];
      aim.x = point.x - group.mean.x - offsets[AIM_X];
      aim.y = point.y - group.mean.y - offsets[AIM_Y];
      aim.z = point.z - group.mean.z - offsets[AIM_Z];
    }
  }

  /** Sets where the members stand, and shifts the picture to keep them on screen. Returns whether that worked. */
  stand(stage: Stage): boolean {
    const { members, shift, focus, reach } = this;
    const { x, y, width, height } = this.group && this.ease.timeLeft === 0 ? this.group.rect : stage.screen;
    let leastX = -Infinity;
    let leastY = -Infinity;
    let mostX = Infinity;
    let mostY = Infinity;
    let isInFront = true;
    for (let k = 0; k < members.count; k++) {
      const { aim, stand, edgeMargin } = members.items[k];
      isInFront &&= reach + aim.z * stage.depthScale >= NEAREST * this.dolly;
      const scale = this.magnification / Math.max(NEAREST * this.dolly, reach + aim.z * stage.foreshortening);
      stand.x = aim.x * scale;
      stand.y = aim.y * scale;
      leastX = Math.max(leastX, x + edgeMargin - stand.x);
      leastY = Math.max(leastY, y + edgeMargin - stand.y);
      mostX = Math.min(mostX, x + width - edgeMargin - stand.x);
      mostY = Math.min(mostY, y + height - edgeMargin - stand.y);
    }
    shift.x = Math.max(leastX, Math.min(mostX, shift.x));
    shift.y = Math.max(leastY, Math.min(mostY, shift.y));
    focus.clear();
    for (let k = 0; k < members.count; k++) {
      const { stand } = members.items[k];
      stand.x += shift.x;
      stand.y += shift.y;
      focus.x += stand.x / members.count;
      focus.y += stand.y / members.count;
    }
    return isInFront && leastX <= mostX + 1e-6 && leastY <= mostY + 1e-6;
  }

  /** Stands the members anew after a last change to the shift, and counts that change as trim. */
  retrim(stage: Stage): void {
    const { focus, trim } = this;
    const { x, y } = focus;
    this.stand(stage);
    trim.x = focus.x - x;
    trim.y = focus.y - y;
    focus.x = x;
    focus.y = y;
  }
}

const gap = new Vector3();
