/**
 * Calls `approach(part)` with ever more of the way by which two players are to come together, in very small steps.
 * Returns the pictures just before and just after their views become one. A first walk finds that step.
 */
export function acrossMerge(split, approach, shoot, steps = 4000) {
  const walk = (last) => {
    approach(0);
    for (let step = 0; step < 20; step++) split.update(0.25);
    let step = 0;
    for (; step < last && split.frame.views.length === 2; step++) {
      approach(step / steps);
      split.update(1 / 60);
    }
    return step;
  };
  const merging = walk(steps) - 1;
  walk(merging);
  const counts = [split.frame.views.length];
  const before = shoot();
  approach(merging / steps);
  counts.push(split.update(1 / 60).views.length);
  if (counts.join() !== '2,1') throw new Error(`The numbers of views were ${counts}`);
  return [before, shoot()];
}
