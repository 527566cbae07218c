import type { Stage } from '../stage.js';
import { AIM_X, AIM_Y, CHANNELS, MAGNIFICATION, SHIFT_X, SHIFT_Y, type Shot } from './shot.js';

/** Merging cameras are brought to within this part of the distance between their nearest players... */
const LEASH = 0.7;
/** ...less this many pixels... */
const TOUCH = 110;
/** ...this many times as quickly as those could meet. */
const HASTE = 2;
/** A shot that is held back still makes this much of its progress. */
const LEAST_PROGRESS = 0.3;

/** Whether two shots of one group have the same camera, to a small part of a pixel, and will keep it. */
export function isAlongside(a: Shot, b: Shot): boolean {
  for (let k = SHIFT_X; k < CHANNELS; k++) {
    const tolerance = k >= MAGNIFICATION ? 1e-5 : 0.01;
    if (Math.abs(a.ease.offsets[k] - b.ease.offsets[k]) > tolerance) return false;
  }
  return (
    Math.abs(a.pull - b.pull) < 1e-4 &&
    Math.abs(a.nudge.x - b.nudge.x) + Math.abs(a.nudge.y - b.nudge.y) < 0.5
  );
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
