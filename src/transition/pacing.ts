import type { Context } from '../context/context.js';
import type { Plan } from '../layout/plan.js';
import type { ReadOnly } from '../support/read-only.js';
import { LEAST_PROGRESS, MERGE_HURRY } from '../support/tuning.js';
import type { ViewCamera } from './view-camera.js';

/** Whether two cameras with one goal are the same, to a small part of a pixel, and will stay so. */
export function isAlongside(a: ViewCamera, b: ViewCamera): boolean {
  const { channels, logMagnification, logDolly, arc } = a.offset;
  for (let k = 1; channels[k] !== arc; k++) {
    const tolerance = channels[k] === logMagnification || channels[k] === logDolly ? 1e-5 : 0.01;
    if (Math.abs(channels[k].value - b.offset.channels[k].value) > tolerance) return false;
  }
  const apart =
    Math.abs(a.partCorrection.x - b.partCorrection.x) + Math.abs(a.partCorrection.y - b.partCorrection.y);
  return Math.abs(a.arm - b.arm) < 1e-4 && apart < 0.5;
}

/** Players who are about to run through each other need one camera by then, or their divider would whip round. */
export function hurry(a: ViewCamera, b: ViewCamera): void {
  const firstMay = a.isUnhurried && a.offset.timeLeft > 0 ? 1 : 0;
  const secondMay = b.isUnhurried && b.offset.timeLeft > 0 ? 1 : 0;
  if (firstMay + secondMay === 0) return;
  const here = a.offset.channels;
  const there = b.offset.channels;
  let squaredGap = 0;
  for (let k = 1; here[k] !== a.offset.logMagnification; k++)
    squaredGap += (here[k].value - there[k].value) ** 2;
  const gap = Math.sqrt(squaredGap);
  let pull = 0;
  for (let i = 0; i < a.members.count; i++) {
    for (let j = 0; j < b.members.count; j++) {
      const first = a.members.items[i].target;
      const second = b.members.items[j].target;
      const dx = second.point.x - first.point.x;
      const dy = second.point.y - first.point.y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const speed = Math.sqrt((second.step.x - first.step.x) ** 2 + (second.step.y - first.step.y) ** 2);
      const excess = gap - MERGE_HURRY.gap * Math.max(0, distance - MERGE_HURRY.contact);
      pull = Math.max(
        pull,
        Math.min(excess, MERGE_HURRY.haste * speed * Math.max(1, gap / (distance + MERGE_HURRY.contact))),
      );
    }
  }
  if (pull === 0) return;
  // The smaller party goes the farther. One that has arrived stays, as nothing would bring it back.
  const part = pull / gap;
  const share = (firstMay * b.members.count) / (firstMay * b.members.count + secondMay * a.members.count);
  for (let k = 1; here[k] !== a.offset.arc; k++) {
    const value = part * (there[k].value - here[k].value);
    const speed = part * (there[k].speed - here[k].speed);
    here[k].value += share * value;
    here[k].speed += share * speed;
    there[k].value -= (1 - share) * value;
    there[k].speed -= (1 - share) * speed;
  }
}

/** Slows a placed camera where, with their own running, it would carry a member too fast across the screen. */
export function keepCalm(camera: ViewCamera, { calmStep }: ReadOnly<Plan>, context: Context): void {
  const { members, offset, previousOffset: before, goal } = camera;
  if (!goal || context.isResized || context.seconds >= context.settings.transition) return;
  const x = offset.shiftX.value - offset.aimX.value - before.shiftX.value + before.aimX.value;
  const y = offset.shiftY.value - offset.aimY.value - before.shiftY.value + before.aimY.value;
  const squared = x * x + y * y;
  let back = 0;
  for (let k = 0; k < members.count; k++) {
    const { position, previousPosition } = members.items[k];
    const stepX = position.x - previousPosition.x + camera.correction.x;
    const stepY = position.y - previousPosition.y + camera.correction.y;
    const excess = stepX * stepX + stepY * stepY - calmStep * calmStep;
    const along = stepX * x + stepY * y;
    // The least part of the ease's own move to take back, for the step to be short enough.
    if (excess > 0 && along > 0) {
      back = Math.max(back, (along - Math.sqrt(Math.max(0, along * along - squared * excess))) / squared);
    }
  }
  if (back === 0) return;
  offset.blend(before, Math.min(back, 1 - LEAST_PROGRESS));
  camera.follow(goal);
  camera.placeMembers(context);
}
