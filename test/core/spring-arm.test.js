import { SplitScreen3D } from 'couchcam';
import { expect, test } from 'vitest';
import { faultIn, settle } from './support/invariants.js';
import { seeded } from './support/paths.js';
import { about, play, SCREEN } from './support/setup.js';

const point = (x, y, z) => ({ x, y, z });

function start(players, pullIn, options) {
  const split = new SplitScreen3D({ ...SCREEN, players, ...options, rig: { pullIn, ...options?.rig } });
  return { split, frame: split.update(0) };
}

/** The part of a line that comes before any of some boxes, each grown by a margin. */
function clearOf(boxes, from, to, margin = 0) {
  let clear = 1;
  for (const { min, max } of boxes) {
    let [enters, leaves] = [0, 1];
    for (const axis of ['x', 'y', 'z']) {
      const ends = [min[axis] - margin, max[axis] + margin].map(
        (side) => (side - from[axis]) / (to[axis] - from[axis]),
      );
      enters = Math.max(enters, Math.min(...ends));
      leaves = Math.min(leaves, Math.max(...ends));
    }
    if (enters < leaves) clear = Math.min(clear, enters);
  }
  return clear;
}

/** Blocks of 4 by 4, between corridors that are 2 wide and run along every multiple of 6. */
const MAZE = [-2, -1, 0, 1].flatMap((column) =>
  [-2, -1, 0, 1].map((row) => ({
    min: point(6 * column + 1, -9, 6 * row + 1),
    max: point(6 * column + 5, 9, 6 * row + 5),
  })),
);

test('a camera comes in at once, and eases back out', () => {
  let clear = 1;
  const { split } = start([point(0, 0, 0)], () => clear);
  clear = 0.5;
  expect(split.update(1 / 60).views[0].camera.position).toEqual(about(expect, point(0, 1, 3)));
  clear = undefined;
  expect(split.update(1 / 60).views[0].camera.position.z).toBeLessThan(3.2);
  expect(settle(split).views[0].camera.position.z).toBeCloseTo(6);
});

test('a party stays together if it fits from that close, and else splits', () => {
  const viewsAt = (clear) => {
    const players = [point(-1.5, 0, 0.5), point(1.5, 0, -0.5)];
    let allowed = 1;
    const { split } = start(players, () => allowed);
    allowed = clear;
    const frame = play(split, 3, { each: (now) => expect(faultIn(now, players)).toBeUndefined() });
    return frame.views.map(({ camera }) => camera.position.y);
  };
  expect([viewsAt(0.8), viewsAt(0.2), viewsAt(0)]).toEqual(about(expect, [[1.6], [0.4, 0.4], [0, 0]]));
});

test('a raised arm stays under a ceiling', () => {
  const ceiling = [{ min: point(-9, 1.2, -9), max: point(9, 1.4, 9) }];
  const { split } = start([point(0, 0, 0)], (from, to) => 0.9 * clearOf(ceiling, from, to), {
    follow: { offset: { y: 1.6 } },
  });
  expect(settle(split).views[0].camera.position.y).toBeLessThan(1.2);
});

test.each([
  ['plain cameras', {}],
  ['cameras that lead and trail', { follow: { offset: point(0.6, 1.5, 0), lookAhead: 0.4, smoothing: 0.2 } }],
  ['cameras on sticks', { rigOf: ({ yaw }) => ({ yaw }), follow: { offset: point(0.6, 1.5, 0) } }],
  ['cameras on sticks that merge', { rigOf: ({ yaw }) => ({ yaw }), merge: true }],
])('in a maze, no wall hides a player from %s', (_, options) => {
  for (let seed = 1; seed <= 6; seed++) {
    const random = seeded(seed);
    const players = [0, 1, 2].map(() => ({
      ...point(0, 0, 0),
      phase: 2 * random(),
      pace: 0.5 + random(),
      yaw: 0,
    }));
    // Round one block, so that they often meet.
    const move = (time) => {
      for (const player of players) {
        const lap = (player.pace * time * 0.6 + player.phase) % 4;
        const along = (from) =>
          6 * (Math.max(0, Math.min(1, lap - from)) - Math.max(0, Math.min(1, lap - from - 2)));
        Object.assign(player, {
          x: along(0),
          z: along(1),
          yaw: 30 * time + 10 * Math.sin(player.phase * time),
        });
      }
    };
    move(0);
    const pullIn = (from, to) => clearOf(MAZE, from, to, 0.15);
    const { split } = start(players, pullIn, { ...options, rig: { distance: 4, height: 1.6, yaw: 25 } });
    const each = (frame, time) => {
      const hidden = players.filter(
        (player) => clearOf(MAZE, player, frame.viewOf(player).camera.position) < 1,
      );
      expect([faultIn(frame, players), hidden.length], `seed ${seed} at ${time}`).toEqual([undefined, 0]);
    };
    play(split, 8, { move, each });
  }
});

test.each([0.5, 0.2, 0.05])('an arm of %d keeps the horizon where it was', (part) => {
  const options = { follow: { offset: { y: 0.7 } }, rig: { distance: 4.3, height: 1.4 } };
  const [open, blocked] = [9, 4.3 * part].map((wall) => {
    const { frame } = start(
      [point(0, 0, 0)],
      (from, to) => (to.z > wall ? (wall - from.z) / (to.z - from.z) : 1),
      options,
    );
    return frame.views[0].worldToScreen(point(0, 0, -1e6)).y;
  });
  expect(blocked).toBeCloseTo(open, 1);
});
