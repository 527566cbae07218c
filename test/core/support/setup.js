import { SplitScreen } from 'couchcam';
import { distance, standOf } from './invariants.js';

export const SCREEN = { width: 1920, height: 1080 };

/** A split screen of players at these `[x, y]`, after its first update. */
export function start(positions, options = {}) {
  const players = positions.map(([x, y]) => ({ x, y }));
  const split = new SplitScreen({ ...SCREEN, players, ...options });
  return { split, players, frame: split.update(0) };
}

/** Positions too far apart for any two to merge. */
export const farApart = (count) =>
  Array.from({ length: count }, (_, k) => [
    5000 * (k + 1) * Math.cos(2.4 * k),
    5000 * (k + 1) * Math.sin(2.4 * k),
  ]);

/** Calls `each(frame, time)` after each update, and `move(time)` before it. */
export function play(split, seconds, { move, each, hertz = 60 } = {}) {
  for (let tick = 1; tick <= Math.round(seconds * hertz); tick++) {
    move?.(tick / hertz);
    const frame = split.update(1 / hertz);
    each?.(frame, tick / hertz);
  }
  return split.frame;
}

/** Plays, and returns the farthest that any player moved on screen in one frame. */
export function largestStep(split, seconds, move) {
  const stands = () => split.players.map((player) => standOf(split.frame, player));
  let before = stands();
  let largest = 0;
  const each = () => {
    const now = stands();
    largest = Math.max(largest, ...now.map((stand, k) => distance(stand, before[k])));
    before = now;
  };
  play(split, seconds, { move, each });
  return largest;
}

/** For `toEqual`: the same numbers, to within a two-hundredth. */
export const about = (expect, value) =>
  Array.isArray(value)
    ? value.map((item) => about(expect, item))
    : typeof value === 'number'
      ? expect.closeTo(value, 2)
      : Object.fromEntries(Object.entries(value).map(([key, item]) => [key, about(expect, item)]));
