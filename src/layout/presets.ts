import type { Settings } from '../options/settings.js';
import type { CustomLayout, LayoutScreen, Slot } from '../options/types.js';
import { AUTO_HYSTERESIS, IDEAL_ASPECT } from '../support/tuning.js';

type Slots = readonly Slot<unknown>[];

/**
 * Lays the slots out in `bands` rows, or columns, with areas in proportion to their weights. The first band
 * takes `firstCount` of them, and the rest are dealt out evenly, fuller bands first.
 */
function fillBands(slots: Slots, screen: LayoutScreen, bands: number, inRows: boolean, firstCount = 0): void {
  let total = 0;
  for (const slot of slots) total += slot.weight;
  const length = inRows ? screen.width : screen.height;
  const depth = inRows ? screen.height : screen.width;
  for (let band = 0, first = 0, start = 0; band < bands; band++) {
    const end = first + ((band === 0 && firstCount) || Math.ceil((slots.length - first) / (bands - band)));
    let bandWeight = 0;
    for (let k = first; k < end; k++) bandWeight += slots[k].weight;
    const thickness = (depth * bandWeight) / total;
    for (let along = 0; first < end; first++) {
      const slot = slots[first];
      const size = (length * slot.weight) / bandWeight;
      slot.x = inRows ? along : start;
      slot.y = inRows ? start : along;
      slot.width = inRows ? size : thickness;
      slot.height = inRows ? thickness : size;
      along += size;
    }
    start += thickness;
  }
}

/** The number of rows that keeps the worst-shaped view nearest the ideal. */
function bestRows(count: number, screen: LayoutScreen): number {
  let best = 1;
  let bestFault = Infinity;
  for (let rows = 1; rows <= count; rows++) {
    // A row of n, with equal areas, is n / count of the screen high.
    const aspect = (screen.width * count) / screen.height / IDEAL_ASPECT;
    const fault = Math.max(aspect / Math.floor(count / rows) ** 2, Math.ceil(count / rows) ** 2 / aspect);
    if (fault < bestFault) {
      best = rows;
      bestFault = fault;
    }
  }
  return best;
}

function grid(slots: Slots, screen: LayoutScreen, { gridOfThree }: Settings): void {
  const isWide = screen.width >= screen.height;
  if (slots.length === 3 && gridOfThree === 'spare') {
    const { spare } = screen;
    for (let k = 0; k < 4; k++) {
      const quarter = k < 3 ? slots[k] : spare;
      quarter.width = screen.width / 2;
      quarter.height = screen.height / 2;
      quarter.x = (k & 1) * quarter.width;
      quarter.y = (k >> 1) * quarter.height;
    }
  } else if (slots.length === 3 && gridOfThree === 'large-first') {
    // The first counts double. The slots are the runner's own, and it sets their weights anew for each call.
    (slots[0] as { weight: number }).weight *= 2;
    fillBands(slots, screen, 2, !isWide, 1);
  } else {
    fillBands(slots, screen, bestRows(slots.length, screen), true);
  }
}

/** A built-in rectangular layout, in the form that a custom one has. */
export function preset(settings: Settings, memory: { isStacked: boolean }): CustomLayout<unknown> {
  switch (settings.layout) {
    case 'vertical':
      return (slots, screen) => fillBands(slots, screen, 1, true);
    case 'horizontal':
      return (slots, screen) => fillBands(slots, screen, 1, false);
    case 'picture-in-picture':
      return (slots, screen) => {
        for (let k = 1; k < slots.length; k++) slots[k].inset = true;
        slots[0].width = screen.width;
        slots[0].height = screen.height;
      };
    case 'auto':
      return (slots, screen) => {
        if (slots.length !== 2) return grid(slots, screen, settings);
        const across = Math.abs(slots[0].position.x - slots[1].position.x) / screen.width;
        const down = Math.abs(slots[0].position.y - slots[1].position.y) / screen.height;
        if (Math.max(across, down) > 0.1 + AUTO_HYSTERESIS * Math.min(across, down))
          memory.isStacked = down > across;
        fillBands(slots, screen, 1, !memory.isStacked);
      };
    default:
      return (slots, screen) => grid(slots, screen, settings);
  }
}
