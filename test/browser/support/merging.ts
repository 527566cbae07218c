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
  // The second walk may merge a step or two sooner or later.
  const near = walk(walk(steps) - 4);
  for (let step = near, before; split.frame.views.length === 2 && step < near + 9; step++) {
    before = shoot();
    approach(step / steps);
    if (split.update(1 / 60).views.length === 1) return [before, shoot()];
  }
  throw new Error('The views did not merge where they had before');
}

/** How many pixels have a green that no motion of up to a pixel explains. */
export function countJumps(before, { data, width, height }) {
  const offsets = [-width, 0, width].flatMap((row) => [-1, 0, 1].map((column) => 4 * (row + column)));
  let count = 0;
  for (let at = 4 * (width + 1) + 1; at < 4 * (width * (height - 1) - 1); at += 4) {
    const near = offsets.map((offset) => before.data[at + offset]);
    if (data[at] < Math.min(...near) - 8 || data[at] > Math.max(...near) + 8) count++;
  }
  return count;
}
