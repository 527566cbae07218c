// Turns the cameras of players who have headings of their own. Those who share a view have the mean of theirs.
// Sines and cosines take angles the short way round: a helper that returned a fraction would make garbage.
import type { Context } from '../context/context.js';
import { RADIANS, Vector3 } from '../geometry/vector.js';
import type { Angle } from '../projection/orientation.js';
import type { ReadOnly } from '../support/read-only.js';
import { ALIKE } from '../support/tuning.js';
import type { PreviousFrame, Target } from './target.js';

const between = new Vector3();

/** Whether two players look nearly the same way. It is easier to stay so than to become so. */
export function areAlike(
  { orientation: a }: ReadOnly<Target>,
  { orientation: b }: ReadOnly<Target>,
  were: boolean,
): boolean {
  const apart = Math.acos(Math.cos(a.turn.own - b.turn.own)) + Math.abs(a.tilt.own - b.tilt.own);
  return apart < RADIANS * (were ? ALIKE.toStay : ALIKE.toMerge);
}

/** Brings a target's own angles toward those that the game wants. */
export function smoothHeading(
  { orientation: { turn, tilt, isSteered }, turnSmoothing, isCut }: Target,
  { seconds }: Context,
): void {
  const kept = isSteered && turnSmoothing.x > 0 && !isCut ? Math.exp(-seconds / turnSmoothing.x) : 0;
  const behind = turn.own - turn.wanted;
  turn.own = turn.wanted + kept * Math.atan2(Math.sin(behind), Math.cos(behind));
  tilt.own = tilt.wanted;
}

/** Sets a target's angles, once those before it among the `players` have theirs. */
export function shareHeading(
  target: Target,
  players: readonly Target[],
  previous: PreviousFrame,
  context: Context,
): void {
  const { orientation, isCut } = target;
  const { turn, tilt } = orientation;
  const camera = isCut ? undefined : previous.cameraOf(target);
  let company = 0;
  let count = 0;
  let turns = 0;
  let tilts = 0;
  let twin: Target | undefined;
  for (const other of players) {
    const theirs = other.isCut ? undefined : previous.cameraOf(other);
    if (other !== target && !(camera?.goal && camera.goal === theirs?.goal)) continue;
    // One who has turned far round is about to part from the rest.
    if (!areAlike(target, other, true)) continue;
    if (theirs === camera) twin ??= other;
    company = (31 * company + 2 * other.index + +other.orientation.isSteered) % 1e7;
    count++;
    turns += Math.asin(Math.sin(other.orientation.turn.own - turn.own));
    tilts += other.orientation.tilt.own - tilt.own;
  }
  const isChanged = company !== orientation.company;
  const duration = camera ? camera.pose.timeLeft || context.settings.transition : 0;
  orientation.company = company;
  between.x = turn.own + turns / (count || 1);
  between.y = duration;
  blend(turn, twin?.orientation.turn, isChanged || isCut, context);
  between.x = tilt.own + tilts / (count || 1);
  blend(tilt, twin?.orientation.tilt, isChanged || isCut, context);
}

/** Takes `between.x` as the mean, and `between.y` as the seconds in which to come to a new one. */
function blend(angle: Angle, twin: Angle | undefined, isChanged: boolean, context: Context): void {
  const { ease, offset } = angle;
  if (isChanged) {
    const behind = angle.value + angle.step - between.x;
    offset.value = Math.atan2(Math.sin(behind), Math.cos(behind));
    ease.restart(between.y);
  }
  ease.advance(context);
  // Those who have one camera have just the same angles.
  if (twin && twin !== angle) ease.copy(twin.ease);
  const value = twin && twin !== angle ? twin.value : between.x + offset.value;
  angle.step = isChanged && ease.timeLeft === 0 ? 0 : value - angle.value;
  angle.value = value;
}

/**
 * Whom to measure a player's point from: an earlier one who has the same camera, or else the same group, or else the
 * nearest. Their points are then true to each other once they look the same way, and nearly so before that.
 */
export function baseOf(
  players: readonly Target[],
  index: number,
  previous: PreviousFrame,
): Target | undefined {
  const camera = previous.cameraOf(players[index]);
  let base: Target | undefined;
  for (let k = 0, least = Infinity; k < index; k++) {
    between.difference(players[k].world, players[index].world);
    const theirs = previous.cameraOf(players[k]);
    const distance =
      camera && camera.goal === theirs?.goal
        ? -1 - +(camera === theirs)
        : Math.abs(between.x) + Math.abs(between.y) + Math.abs(between.z);
    if (distance >= least) continue;
    least = distance;
    base = players[k];
  }
  return base;
}
