import type { Stage } from '../stage.js';
import type { Refill } from '../support/lists.js';
import { AIM_X, AIM_Y, CHANNELS, MAGNIFICATION, SHIFT_X, SHIFT_Y, type Shot } from './shot.js';

/** Merging cameras are brought to within this part of the distance between their nearest players... */
const LEASH = 0.7;
/** ...less this many pixels... */
const TOUCH = 110;
/** ...this many times as quickly as those could meet. */
const HASTE = 2;
/** A shot that is held back still makes this much of its progress. */
const LEAST_PROGRESS = 0.3;
/** How far paths may bend aside, as parts of their lengths, in order of preference. */
const BENDS = [0, 0.2, -0.2, 0.35, -0.35];
/** No path bends nearer to the screen's edge than this part of it. */
const BEND_MARGIN = 0.12;

/** Whether two shots of one group have the same camera, to a small part of a pixel, and will keep it. */
export function isAlongside(a: Shot, b: Shot): boolean {
  for (let k = SHIFT_X; k < CHANNELS; k++) {
    const tolerance = k >= MAGNIFICATION ? 1e-5 : 0.01;
    if (Math.abs(a.ease.offsets[k] - b.ease.offsets[k]) > tolerance) return false;
  }
  return Math.abs(a.pull - b.pull) < 1e-4;
}

/** Players who are about to run through each other need one camera by then, or their divider would whip round. */
export function hurry(a: Shot, b: Shot): void {
  const firstMay = a.isUnhurried && a.ease.timeLeft > 0 ? 1 : 0;
  const secondMay = b.isUnhurried && b.ease.timeLeft > 0 ? 1 : 0;
  if (firstMay + secondMay === 0) return;
  let squaredGap = 0;
  for (let k = SHIFT_X; k < MAGNIFICATION; k++) squaredGap += (a.ease.offsets[k] - b.ease.offsets[k]) ** 2;
  const gap = Math.sqrt(squaredGap);
  let pull = 0;
  for (let i = 0; i < a.members.count; i++) {
    for (let j = 0; j < b.members.count; j++) {
      const first = a.members.items[i];
      const second = b.members.items[j];
      const dx = second.point.x - first.point.x;
      const dy = second.point.y - first.point.y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const speed = Math.sqrt((second.step.x - first.step.x) ** 2 + (second.step.y - first.step.y) ** 2);
      const excess = gap - LEASH * Math.max(0, distance - TOUCH);
      pull = Math.max(pull, Math.min(excess, HASTE * speed * Math.max(1, gap / (distance + TOUCH))));
    }
  }
  if (pull === 0) return;
  // The smaller party goes the farther. One that has arrived stays, as nothing would bring it back.
  const part = pull / gap;
  const share = (firstMay * b.members.count) / (firstMay * b.members.count + secondMay * a.members.count);
  for (let k = SHIFT_X; k < CHANNELS; k++) {
    const offset = part * (b.ease.offsets[k] - a.ease.offsets[k]);
    const speed = part * (b.ease.speeds[k] - a.ease.speeds[k]);
    a.ease.offsets[k] += share * offset;
    a.ease.speeds[k] += share * speed;
    b.ease.offsets[k] -= (1 - share) * offset;
    b.ease.speeds[k] -= (1 - share) * speed;
  }
}

/** Slows a placed shot's ease where, with their own running, it would carry a member too fast across the screen. */
export function keepCalm(shot: Shot, stage: Stage): void {
  const { members, ease, formerEase, group } = shot;
  if (!group || stage.isResized || stage.seconds >= stage.settings.transition) return;
  const most = stage.calmStep;
  const { offsets } = ease;
  const x = offsets[SHIFT_X] - offsets[AIM_X] - formerEase.offsets[SHIFT_X] + formerEase.offsets[AIM_X];
  const y = offsets[SHIFT_Y] - offsets[AIM_Y] - formerEase.offsets[SHIFT_Y] + formerEase.offsets[AIM_Y];
  const squared = x * x + y * y;
  let back = 0;
  for (let k = 0; k < members.count; k++) {
    const { stand, formerStand } = members.items[k];
    const stepX = stand.x - formerStand.x + shot.trim.x;
    const stepY = stand.y - formerStand.y + shot.trim.y;
    const excess = stepX * stepX + stepY * stepY - most * most;
    const along = stepX * x + stepY * y;
    // The least part of the ease's own move to take back, for the step to be short enough.
    if (excess > 0 && along > 0) {
      back = Math.max(back, (along - Math.sqrt(Math.max(0, along * along - squared * excess))) / squared);
    }
  }
  if (back === 0) return;
  ease.rewind(formerEase, Math.min(back, 1 - LEAST_PROGRESS));
  shot.follow(group);
  shot.stand(stage);
}

/** Bends all paths to one side, where that takes players who swap places round each other and not through. */
export function bendPaths(shots: Refill<Shot>, { screen }: Stage): void {
  const paths = shots.toArray().flatMap((shot) => {
    const { group, leader, ease } = shot;
    if (!group || (group.inset && shot.insetness > 0)) return [];
    const [x, y] = [ease.offsets[SHIFT_X] - ease.offsets[AIM_X], ease.offsets[SHIFT_Y] - ease.offsets[AIM_Y]];
    return [{ shot, end: leader.goal, x, y }];
  });
  /** The closest that two come on the way, as a part of how close they start or end. */
  const clearance = (bend: number): number => {
    let least = 0.5;
    for (const [index, a] of paths.entries()) {
      for (const b of paths.slice(0, index)) {
        if (a.shot.group === b.shot.group) continue;
        const [x, y] = [b.x - a.x, b.y - a.y];
        const apart = (left: number, aside = 4 * left * (1 - left) * bend): number =>
          Math.sqrt(
            (b.end.x - a.end.x + left * x - aside * y) ** 2 + (b.end.y - a.end.y + left * y + aside * x) ** 2,
          );
        const ends = Math.min(apart(0), apart(1)) + 1;
        for (let left = 0.1; left < 1; left += 0.1) least = Math.min(least, (apart(left) + 1) / ends);
      }
    }
    return least;
  };
  let best = 0;
  let bestClearance = 0;
  for (const bend of BENDS) {
    const found = bestClearance < 0.5 ? clearance(bend) : 0;
    if (found > bestClearance + 0.05) [best, bestClearance] = [bend, found];
  }
  const inward = (bow: number, middle: number, size: number): number =>
    Math.max(
      Math.min(0, BEND_MARGIN * size - middle),
      Math.min(Math.max(0, (1 - BEND_MARGIN) * size - middle), bow),
    );
  for (const { shot, end, x, y } of paths) {
    shot.bow.x = inward(-best * y, end.x + x / 2, screen.width);
    shot.bow.y = inward(best * x, end.y + y / 2, screen.height);
  }
}
