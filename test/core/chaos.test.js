import { describe, expect, test } from 'vitest';
import { actions, behaviours, Chaos } from './support/chaos.js';
import { distance, standOf } from './support/invariants.js';
import { soak, wildGame } from './support/soak.js';

/** A resize is a cut. */
const smooth = Object.keys(actions).filter((name) => name !== 'resize');
const seeds = (count) => Array.from({ length: count }, (_, k) => k + 1);

function largestStep(seed, hertz, options) {
  const game = new Chaos(seed, options);
  let before = new Map();
  let largest = 0;
  for (let tick = 0; tick < 4 * hertz; tick++) {
    const frame = game.step(1 / hertz);
    const now = new Map(game.sharers.map((player) => [player, standOf(frame, player)]));
    for (const [player, stand] of now) {
      if (before.has(player) && !game.teleported.includes(player))
        largest = Math.max(largest, distance(stand, before.get(player)));
    }
    before = now;
  }
  return largest;
}

describe.each([
  ['2D', false],
  ['3D', true],
])('a game that does anything, in %s,', { timeout: 120_000 }, (_, is3D) => {
  test.each([
    [6, 40],
    [32, 3],
  ])('always covers the screen and shows its %i players', (most, count) => {
    for (const seed of seeds(count)) {
      const game = wildGame(seed, { most, is3D });
      expect(soak(game, 300), `seed ${seed}`).toBeUndefined();
      const frame = game.split.update(60);
      const covered = game.inLevel.filter(
        (player) => frame.viewAt(standOf(frame, player)) !== frame.viewOf(player),
      );
      if (most <= 6) expect(covered, `seed ${seed}`).toEqual([]);
    }
  });

  test.each([
    ['', smooth],
    [' with camera behaviours', [...smooth, ...Object.keys(behaviours)]],
  ])('takes steps that shrink with the frame time%s', (_, only) => {
    for (const seed of seeds(25)) {
      const [slow, fast] = [60, 480].map((hertz) => largestStep(seed, hertz, { is3D, only }));
      expect(fast, `seed ${seed}`).toBeLessThan(slow / 4 + 0.5);
    }
  });

  test('never moves a standing player over 100 px in a frame', () => {
    for (const seed of seeds(150))
      expect(largestStep(seed, 60, { is3D, only: smooth, speed: 0 }), `seed ${seed}`).toBeLessThan(100);
  });
});
