import type { Stage } from '../stage.js';

/**
 * Sets how far each player's cell stops short of the screen's edge, toward each wall of a 2D level. Their camera may
 * go that much nearer to the wall. The tip of a thin cell can cross the screen in a few frames, so the setbacks
 * follow it at a calm speed. Meanwhile the tiling cuts the tip off at the wall.
 */
export function followSetbacks({ players, screen, calmStep }: Stage, isExact: boolean): void {
  for (let i = 0; i < players.length; i++) {
    const { site, setbacks, axisX, axisY } = players[i];
    const { corners, count } = site.cell;
    for (let k = 0; k < 4; k++) {
      const sign = k & 1 ? 1 : -1;
      const x = sign * (k < 2 ? axisX.x : axisY.x);
      const y = sign * (k < 2 ? axisX.y : axisY.y);
      let reach = x * corners[0] + y * corners[1];
      for (let at = 3; at < 3 * count; at += 3)
        reach = Math.max(reach, x * corners[at] + y * corners[at + 1]);
      const setback = Math.max(0, x * screen.width) + Math.max(0, y * screen.height) - reach;
      if (isExact) setbacks[k] = setback;
      else setbacks[k] += Math.max(-calmStep, Math.min(calmStep, setback - setbacks[k]));
    }
  }
}
