import type { Stage } from '../stage.js';

/** A view drifts toward its place by this part of a calm step, and by more when it is a part of the screen behind. */
const DRIFT = { least: 0.45, behind: 0.15 };

/** Cells can change faster than anyone moves. Views follow, and zoom, at a calm speed, and dividers give way meanwhile. */
export function drift(stage: Stage, isCut: boolean): void {
  const { players } = stage;
  let squaredStep = 0;
  for (let k = 0; k < players.length; k++) {
    const { step } = players[k];
    squaredStep = Math.max(squaredStep, step.x * step.x + step.y * step.y);
  }
  // Two cells only turn, and that is limited already.
  const isExact = isCut || players.length < 3;
  for (let k = 0; k < stage.groups.length; k++) {
    const group = stage.groups[k];
    const { stand, centre, isNew } = group;
    const distance = Math.sqrt((centre.x - stand.x) ** 2 + (centre.y - stand.y) ** 2);
    const pace = Math.min(1, DRIFT.least + distance / (DRIFT.behind * stage.shortSide) / 2);
    const most = Math.max(pace * stage.calmStep, 1.3 * Math.sqrt(squaredStep));
    if (isExact || isNew || distance <= most) {
      stand.copy(centre);
    } else {
      stand.x += ((centre.x - stand.x) * most) / distance;
      stand.y += ((centre.y - stand.y) * most) / distance;
    }
    if (!isCut && !isNew && group.dolly !== group.formerDolly) {
      // The player farthest from the middle moves most in a zoom. They can't outrun it, so they stay on screen.
      let squaredSpread = (stage.shortSide / 2) ** 2;
      for (let m = 0; m < group.members.count; m++) {
        const { goal } = group.members.items[m];
        squaredSpread = Math.max(squaredSpread, (goal.x - centre.x) ** 2 + (goal.y - centre.y) ** 2);
      }
      const ratio = 1 + most / Math.sqrt(squaredSpread);
      const dolly = Math.max(group.formerDolly / ratio, Math.min(group.formerDolly * ratio, group.dolly));
      group.dolly = Math.min(dolly, group.mostDolly);
    }
    group.formerDolly = group.dolly;
  }
}
