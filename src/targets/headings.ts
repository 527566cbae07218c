// Turns the cameras of players who have headings of their own. Those who share a view have the mean of theirs.
// Sines and cosines take angles the short way round: a helper that returned a fraction would make garbage.
import type { Context } from '../context/context.js';
import { RADIANS, Vector3 } from '../geometry/vector.js';
import { clear } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import { ALIKE } from '../support/tuning.js';
import type { Target } from './target.js';

const between = new Vector3();
const sharers: Target[] = [];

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
  { seconds }: Context,
  { orientation: { turn, tilt, isSteered }, turnSmoothing, isCut }: Target,
): void {
  const behind = turn.own - turn.wanted;
  turn.own = turn.wanted;
  if (isSteered && turnSmoothing.x > 0 && !isCut)
    turn.own += Math.exp(-seconds / turnSmoothing.x) * Math.atan2(Math.sin(behind), Math.cos(behind));
  tilt.own = tilt.wanted;
}

/** Sets a target's angles, once those before it among the `players` have theirs. */
export function shareHeading(context: Context, target: Target, players: readonly Target[]): void {
  const { orientation, isCut } = target;
  const camera = isCut ? undefined : target.previousCamera;
  let company = 0;
  let twin: Target | undefined;
  for (const other of players) {
    const theirs = other.isCut ? undefined : other.previousCamera;
    if (other !== target && !(camera?.goal && camera.goal === theirs?.goal)) continue;
    // One who has turned far round is about to part from the rest.
    if (!areAlike(target, other, true)) continue;
    if (theirs === camera) twin ??= other;
    company = (31 * company + 2 * other.index + +other.orientation.isSteered) % 1e7;
    sharers.push(other);
  }
  const isChanged = isCut || company !== orientation.company;
  orientation.company = company;
  for (let k = 0; k < 2; k++) {
    const angle = orientation.angles[k];
    const { ease, offset } = angle;
    let mean = angle.own;
    for (const other of sharers)
      mean += Math.asin(Math.sin(other.orientation.angles[k].own - angle.own)) / sharers.length;
    if (isChanged) {
      const behind = angle.value + angle.step - mean;
      offset.value = Math.atan2(Math.sin(behind), Math.cos(behind));
      ease.restart(camera ? camera.pose.timeLeft || context.settings.transition : 0);
    }
    ease.advance(context);
    let value = mean + offset.value;
    // Those who have one camera have just the same angles.
    if (twin && twin !== target) {
      ease.copy(twin.orientation.angles[k].ease);
      value = twin.orientation.angles[k].value;
    }
    angle.step = isChanged && ease.timeLeft === 0 ? 0 : value - angle.value;
    angle.value = value;
  }
  // The list outlives the split screen, and is not to keep its players alive.
  clear(sharers);
}

/**
 * Whom to measure a player's point from: an earlier one who has the same camera, or else the same group, or else the
 * nearest. Their points are then true to each other once they look the same way, and nearly so before that.
 */
export function baseOf(players: readonly Target[], index: number): Target | undefined {
  const camera = players[index].previousCamera;
  let base: Target | undefined;
  for (let k = 0, least = Infinity; k < index; k++) {
    between.difference(players[k].world, players[index].world);
    const theirs = players[k].previousCamera;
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
