import { Hearing, HudLayout, Indicators, sees } from 'couchcam';
import { actions, behaviours, Chaos, jolts } from './chaos.js';
import { faultIn } from './invariants.js';
import { mishaps } from './mishaps.js';

const STEPS = [...Array(40).fill(1 / 60), 1 / 30, 1 / 144, 1 / 144, 0, 1e-9, 0.25];
const repertoires = [
  actions,
  { ...actions, ...behaviours, ...jolts },
  { ...actions, ...behaviours, ...jolts, ...mishaps },
].map(Object.keys);

/** A game that does anything. Some seeds use the camera behaviours too, and some have mishaps as well. */
export const wildGame = (seed, options) =>
  Object.assign(new Chaos(seed, { only: repertoires[seed % repertoires.length], ...options }), {
    huds: new HudLayout({ size: { width: 160, height: 48 }, corner: 'nearest' }),
  });

const indicators = new Indicators();
const hearing = new Hearing({ range: 2000 });
const isFinite = (result, ...keys) => keys.every((key) => Number.isFinite(result?.[key]));

function faultInServices(game, frame, seconds) {
  const huds = game.huds.update(frame, seconds);
  if (!huds.every((hud) => isFinite(hud, 'x', 'y', 'width', 'height'))) return 'a HUD is not finite';
  const place = game.place({ x: 100, y: 200 });
  if (!isFinite(hearing.hear(frame, place), 'gain', 'pan')) return 'a sound is not finite';
  const [player] = game.inLevel;
  if (!player) return undefined;
  if (!isFinite(indicators.aim(frame, player, place), 'x', 'y', 'angle')) return 'an indicator is not finite';
  return sees(frame, frame.positionOf(player), 2) ? undefined : 'a player is not seen';
}

/** Plays on with uneven frames, and returns the first fault, if there is one. */
export function soak(game, frames) {
  // Snapping to pixels may move a player by half of one.
  const slop = game.only.includes('pixels') ? 0.75 : 1e-3;
  // Positions that turn NaN are warned of.
  const { warn } = console;
  console.warn = () => {};
  try {
    for (let tick = 0; tick < frames; tick++) {
      const seconds = game.random() < 0.0005 ? 8 : game.pick(STEPS);
      const frame = game.step(seconds);
      const fault = faultIn(frame, game.inLevel, slop) ?? faultInServices(game, frame, seconds);
      if (fault) return `frame ${tick}: ${fault}`;
    }
    return undefined;
  } finally {
    console.warn = warn;
  }
}
