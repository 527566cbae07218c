import { distance, distanceToSegment, edgesOf, standOf } from './invariants.js';

/** How far a number is outside the range between 0 and another. */
const outside = (value, end) =>
  Math.abs(value - Math.min(Math.max(0, end), Math.max(Math.min(0, end), value)));

/**
 * Follows players from frame to frame. On each axis a camera may follow its player, hold still, or do anything
 * between; `slides(frame)` gives the pixels by which each one's picture has moved beyond that.
 */
export function slideMeter(players) {
  const before = new Map();
  return (frame) =>
    players.map((player) => {
      const [now, last] = [standOf(frame, player), before.get(player)];
      before.set(player, { stand: now, world: { ...player } });
      // A player's own blink may cut their own picture.
      if (!last || distance(player, last.world) > 100) return 0;
      const unmoved = frame.viewOf(player).worldToScreen(last.world);
      return Math.hypot(
        ...['x', 'y'].map((axis) => outside(now[axis] - last.stand[axis], now[axis] - unmoved[axis])),
      );
    });
}

export const hasSlant = ({ views }) =>
  views.some(({ polygons }) =>
    polygons.flatMap(edgesOf).some(([a, b]) => Math.abs(a.x - b.x) > 0.5 && Math.abs(a.y - b.y) > 0.5),
  );

/** Plays a game at 60 Hz, lets it rest for six seconds, and sums up how it felt. */
export function measureCalm(split, { players, step }, seconds) {
  const slides = slideMeter(players);
  const figures = { hidden: 0, slide: 0, settle: 0, slanted: 0 };
  const [alone, rooms] = [[], []];
  for (let tick = 0; tick < (seconds + 6) * 60; tick++) {
    const rested = tick / 60 - seconds;
    if (rested < 0) step(1 / 60);
    const frame = split.update(1 / 60);
    figures.slanted += hasSlant(frame);
    for (const [k, slide] of slides(frame).entries()) {
      const stand = standOf(frame, players[k]);
      figures.hidden += !frame.viewAt(stand)?.players.includes(players[k]);
      figures.slide = Math.max(figures.slide, slide);
      if (rested >= 0 && slide > 0.1) figures.settle = rested;
      if (rested >= 0) continue;
      if (frame.viewOf(players[k]).players.length === 1) alone.push(slide);
      const seen = frame.dividers.filter(({ strength }) => strength > 0.25);
      rooms.push(Math.min(999, ...seen.map(({ from, to }) => distanceToSegment(stand, from, to))));
    }
  }
  const drift = (60 * alone.reduce((sum, slide) => sum + slide, 0)) / (alone.length || 1);
  return { ...figures, drift, room: Float64Array.from(rooms).toSorted()[Math.floor(rooms.length / 50)] };
}
