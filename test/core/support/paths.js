// Seeded ways to play. Each makes, for a number of players, a function from time to their positions.
// Units are pixels at zoom 1, and a player runs at 500 a second.

export function seeded(seed) {
  let state = seed * 7919 + 13;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

const RUN = 500;

/** A smooth, irregular swing of about `reach` to each side, never faster than `speed`. */
function sway(random, reach, speed) {
  const waves = [0.7, 0.3].map((part) => ({
    size: part * reach,
    rate: ((0.55 + 0.45 * random()) * speed) / (2 * part * reach),
    phase: 7 * random(),
  }));
  return (time) =>
    waves.reduce((sum, { size, rate, phase }) => sum + size * Math.sin(rate * time + phase), 0);
}

function drifter(random, reach, speed) {
  const [x, y] = [sway(random, reach, 0.72 * speed), sway(random, reach, 0.72 * speed)];
  return (time) => ({ x: x(time), y: y(time) });
}

function party(count, makePlayer) {
  const players = Array.from({ length: count }, (_, index) => makePlayer(index));
  return (time) => players.map((player) => player(time));
}

export const paths = {
  /** All mill about in a space just too large for one view, so that they are always near a threshold. */
  mill: (count, random) => party(count, () => drifter(random, 650 * Math.sqrt(count), RUN)),

  /** A platformer: they run along floors, and jump 220 pixels. */
  jump: (count, random) =>
    party(count, (index) => {
      const [x, period, phase] = [sway(random, 700 * count, RUN), 1.1 + random(), random()];
      return (time) => {
        const flight = ((time + phase) % period) / 0.9;
        return { x: x(time), y: 300 * (index % 3) - 880 * Math.max(0, flight * (1 - flight)) };
      };
    }),

  /** They walk, and every few seconds dash 300 pixels in a fifth of a second. */
  dash: (count, random) =>
    party(count, () => {
      const [walk, period, phase] = [
        drifter(random, 800 * Math.sqrt(count), RUN),
        2 + 2 * random(),
        random(),
      ];
      return (time) => {
        const beats = time / period + phase;
        const dashes = Math.floor(beats) + Math.min(1, ((beats % 1) * period) / 0.2);
        return walk(0.5 * time + 0.6 * dashes);
      };
    }),

  /** They race along a winding track, overtaking each other. */
  race: (count, random) =>
    party(count, () => {
      const [lead, lane] = [sway(random, 450 * count, 0.4 * RUN), sway(random, 90, 0.1 * RUN)];
      return (time) => {
        const along = 0.55 * RUN * time + lead(time);
        return { x: along, y: 700 * Math.sin(along / 1400) + lane(time) };
      };
    }),

  /** The rest circle the first player, closing in and backing off. */
  surround: (count, random) => {
    const prey = drifter(random, 500, 0.25 * RUN);
    return party(count, (index) => {
      const [reach, turn] = [sway(random, 900, 0.6 * RUN), sway(random, 1, 0.1)];
      return (time) => {
        const [{ x, y }, radius] = [prey(time), index === 0 ? 0 : 1000 + reach(time)];
        const angle = (2 * Math.PI * index) / (count - 1) + turn(time);
        return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
      };
    });
  },

  /** They pass each other in single file, up and down the screen: in 3D, along the camera's heading. */
  file: (count, random) =>
    party(count, () => {
      const y = sway(random, 600 * count, RUN);
      return (time) => ({ x: 0, y: y(time) });
    }),
};

/** Rigs, and how a path's pixels lie in their worlds: 100 to a metre, so that a run is 5 m/s. */
const onGround = ({ x, y }) => ({ x: x / 100, y: 0, z: y / 100 });
export const rigs = {
  'top-down': { rig: { distance: 0, height: 14 }, place: onGround },
  isometric: { rig: { distance: 10, height: 8, yaw: 45, projection: 'orthographic' }, place: onGround },
  'low chase': { rig: { distance: 6, height: 2 }, place: onGround },
  'line of sight': {
    rig: { distance: 6, height: 2 },
    place: ({ x, y }) => ({ x: x / 100, y: y / 100 / Math.sqrt(10), z: (3 * y) / 100 / Math.sqrt(10) }),
  },
};
