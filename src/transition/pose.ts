import type { Context } from '../context/context.js';
import { Vector } from '../geometry/vector.js';
import { Ease, type Channel } from '../support/ease.js';
import { SLIDE } from '../support/tuning.js';

/** One degree of freedom of a camera. Its value is its goal, plus a timed offset, plus a lag. */
export class Track {
  goal = 0;
  value = 0;
  lag = 0;
  /** The rate at which the lag is closing. */
  speed = 0;
  /** The timed offset, with its arc. */
  eased = 0;
  /** The pixels by which a unit of it moves the picture. */
  weight = 1;

  constructor(readonly offset: Channel) {}

  rescale(scale: number): void {
    this.value *= scale;
    this.lag *= scale;
    this.speed *= scale;
    this.eased *= scale;
    this.offset.value *= scale;
    this.offset.speed *= scale;
  }
}

/**
 * Where a camera is, relative to the mean of its goal's members. It reaches its goal in two ways. A change of layout
 * eases out by a deadline. Anything else is a lag, which slides away at a limited speed and acceleration.
 */
export class Pose extends Ease {
  readonly tracks: Track[] = [];
  /** Where on screen that mean shows. */
  readonly x = this.addTrack();
  readonly y = this.addTrack();
  readonly logMagnification = this.addTrack();
  readonly logDolly = this.addTrack();
  /** How far its path arcs aside at halfway, to go round another, and the part of that arc that is still to go. */
  readonly arcOffset = new Vector();
  private readonly arc = this.addChannel();
  /** How far its leader has walked across the picture in this update. A slide the same way is that much slower. */
  readonly walk = new Vector();
  /** Multiplies the speed of slides. */
  pace = 1;
  isSettled = true;
  /** The length of the lag, in pixels. */
  private distance = 0;

  addTrack(): Track {
    const track = new Track(this.addChannel());
    this.tracks.push(track);
    return track;
  }

  /** Takes up whatever lies between the values and the goals, as a lag. */
  takeUpLag(): void {
    for (const track of this.tracks) {
      track.lag = track.value - track.goal - track.eased;
    }
  }

  /** Turns all the way that is still to go into a timed offset. */
  override restart(duration: number): void {
    const { arc, arcOffset } = this;
    for (const track of this.tracks) {
      track.offset.value = track.eased += track.lag;
      track.offset.speed += track.speed;
      track.lag = track.speed = 0;
    }
    const arcing = 4 * (1 - 2 * arc.value) * arc.speed;
    this.x.offset.speed += arcing * arcOffset.x;
    this.y.offset.speed += arcing * arcOffset.y;
    arc.speed = 0;
    arc.value = 1;
    arcOffset.clear();
    super.restart(duration);
  }

  /** Pixels by which the picture is still off its goal's. */
  distanceToGo(): number {
    return Math.hypot(...this.tracks.map(({ lag, eased, weight }) => (lag + eased) * weight));
  }

  move(context: Context): void {
    const { tracks, arc, arcOffset } = this;
    let squared = 0;
    for (const track of tracks) squared += (track.lag * track.weight) ** 2;
    this.distance = Math.sqrt(squared);
    this.advance(context);
    const isSliding = this.distance > 1e-6 && context.fade < 1 && this.slide(context);
    this.isSettled = !isSliding && this.timeLeft === 0;
    for (let k = 0; k < tracks.length; k++) {
      const track = tracks[k];
      if (!isSliding) track.lag = track.speed = 0;
      track.eased = track.offset.value;
      if (k < 2) track.eased += 4 * arc.value * (1 - arc.value) * (k === 0 ? arcOffset.x : arcOffset.y);
      track.value = track.goal + track.eased + track.lag;
    }
  }

  /** Speeds up evenly, and brakes evenly so as to stop just at the goal. Returns false on arriving. */
  private slide({ seconds, settings, shortSide }: Context): boolean {
    const { tracks, distance } = this;
    const topSpeed =
      (SLIDE.speed * this.pace * (settings.reducedMotion ? 0.5 : 1) * shortSide) / settings.transition;
    // The plain diagram is exact, so only its speed is limited.
    const braking = topSpeed / (SLIDE.ramp * settings.transition * Math.max(1e-9, settings.easing));
    const walked = -(this.walk.x * this.x.lag + this.walk.y * this.y.lag) / distance;
    const gain = braking * seconds;
    const wanted = Math.min(
      topSpeed - Math.max(0, Math.min(topSpeed / 2, walked / (seconds + 1e-12))),
      (4 * braking * distance) / (gain + Math.sqrt(gain * gain + 8 * braking * distance)),
    );
    if (wanted * seconds >= distance) return false;
    const rate = wanted / distance;
    let squared = 0;
    let slowing = 0;
    for (const { lag, speed, weight } of tracks) {
      squared += ((lag * rate + speed) * weight) ** 2;
      slowing += (lag * rate + speed) * speed * weight * weight;
    }
    // It may turn, or brake for a goal that has come nearer, harder than it speeds up.
    const part = Math.min(1, ((slowing > 0 ? 2 : 1) * gain) / (Math.sqrt(squared) + 1e-12));
    for (const track of tracks) {
      track.speed += part * (-track.lag * rate - track.speed);
      track.lag += track.speed * seconds;
    }
    return true;
  }

  /** Gives up a part of the way that is still to go. */
  skip(part: number): void {
    for (const track of this.tracks) {
      track.value += part * (track.goal - track.value);
    }
  }

  copyPose(other: Pose): void {
    this.copy(other);
    this.arcOffset.copy(other.arcOffset);
    for (const [k, track] of this.tracks.entries())
      Object.assign(track, other.tracks[k], { offset: track.offset });
  }

  reset(): void {
    this.finish();
    this.arcOffset.clear();
    for (const track of this.tracks) track.lag = track.speed = track.eased = 0;
  }
}
