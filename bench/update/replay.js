import { paths, seeded } from '../../test/core/support/paths.js';

export const [width, height] = [1920, 1080];
export const FRAMES = 1800;

/** Thirty seconds of play, recorded so that replaying it costs little and makes no garbage. */
export function record(count, place = (point) => point, path = paths.mill) {
  const at = path(count, seeded(count));
  return Array.from({ length: FRAMES }, (_, frame) => at(frame / 60).map(place));
}

class Player {
  x = 0.5;
  y = 0.5;
  z = 0.5;
}

/** Players, and a function that moves them on by a frame: forth and back, so that there is no jump at the end. */
export function cast(recording) {
  const numbers = Float64Array.from(recording.flat().flatMap(({ x, y, z = 0 }) => [x, y, z]));
  const players = recording[0].map(() => new Player());
  let tick = 0;
  const move = () => {
    const frame = Math.abs(((tick++ + FRAMES - 1) % (2 * FRAMES - 2)) - FRAMES + 1);
    for (let k = 0, at = 3 * frame * players.length; k < players.length; k++) {
      players[k].x = numbers[at++];
      players[k].y = numbers[at++];
      players[k].z = numbers[at++];
    }
  };
  return { players, move };
}

/** A function that plays the next frame. */
export function replay(recording, Split, options) {
  const { players, move } = cast(recording);
  const split = new Split({ width, height, players, ...options });
  return () => {
    move();
    return split.update(1 / 60);
  };
}

/** Every camera feature at once. */
export const EVERYTHING = {
  follow: { smoothing: 0.2, lookAhead: 0.3, deadZone: { x: 60, y: 40 }, offset: { y: -30 } },
  radius: 24,
  maxZoomOut: 1.3,
  smallViewZoomOut: 0.3,
  canMerge: (a, b) => a.z === b.z,
  keepInFrame: [{ x: 300, y: 200 }],
  bounds: { x: -2000, y: -2000, width: 4000, height: 4000 },
  rotation: 10,
  pixelPerfect: true,
  divider: { farWidth: 12, colorOf: (player) => (player.x > 0 ? '#f00' : '#00f') },
};

/** A rig as a game that makes no garbage would give it: one object, of a shape of its own. */
const ownRig = new (class {
  yaw = 0.5;
})();

/** Chase cameras that merge, on a spring arm. */
export const CHASE = {
  merge: true,
  rig: { distance: 7, height: 3, pullIn: () => 1 },
  rigOf: (player) => ((ownRig.yaw = 2 * player.x), ownRig),
  follow: { turnSmoothing: 0.2, offset: { y: 1 } },
};
