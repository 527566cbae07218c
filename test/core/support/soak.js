import { actions, behaviours, Chaos, jolts } from './chaos.js';
import { faultIn } from './invariants.js';

const everything = Object.keys({ ...actions, ...behaviours, ...jolts });
const STEPS = [...Array(40).fill(1 / 60), 1 / 30, 1 / 144, 1 / 144, 0, 1e-9, 0.25];

/** A game that does anything. Odd seeds use the camera behaviours too. */
export const wildGame = (seed, options) =>
  new Chaos(seed, { only: seed % 2 ? everything : undefined, ...options });

/** Plays on with uneven frames, and returns the first fault, if there is one. */
export function soak(game, frames) {
  // Snapping to pixels may move a player by half of one.
  const slop = game.only.includes('pixels') ? 0.75 : 1e-3;
  for (let tick = 0; tick < frames; tick++) {
    const frame = game.step(game.random() < 0.0005 ? 8 : game.pick(STEPS));
    const fault = faultIn(frame, game.sharers, slop);
    if (fault) return `frame ${tick}: ${fault}`;
  }
  return undefined;
}
