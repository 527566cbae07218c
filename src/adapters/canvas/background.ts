import { readColor } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { checkColor, type Context2D } from './options.js';

/**
 * How far each view has merged with `view`, from 0 to 1. Over all the paths between the two, it is the most that the
 * strongest divider on a path has faded.
 */
function closenessTo<Player>(view: View<Player>, frame: Frame<Player>): Map<View<Player>, number> {
  const closeness = new Map([[view, 1]]);
  const spread = (from: View<Player> | undefined, to: View<Player> | undefined, most: number): boolean => {
    if (!from || !to) return false;
    const reached = Math.min(closeness.get(from) ?? 0, most);
    if (reached <= (closeness.get(to) ?? 0)) return false;
    closeness.set(to, reached);
    return true;
  };
  for (let changed = true; changed;) {
    changed = false;
    for (const { players, strength } of frame.dividers) {
      if (strength === 1) continue;
      const first = frame.viewOf(players[0]);
      const second = frame.viewOf(players[1]);
      if (spread(first, second, 1 - strength) || spread(second, first, 1 - strength)) changed = true;
    }
  }
  return closeness;
}

/** The mean of the colours of a view's players. Others count as their dividers fade, so a merge shows no jump. */
export function mixBackground<Player>(
  context: Context2D,
  frame: Frame<Player>,
  view: View<Player>,
  colorOf: (player: Player) => string | undefined,
): string | undefined {
  const weights = new Map<string, number>();
  for (const [{ players }, weight] of closenessTo(view, frame)) {
    for (const player of players) {
      const color = colorOf(player) ?? 'transparent';
      checkColor(context, color, 'what background returns');
      weights.set(color, (weights.get(color) ?? 0) + weight);
    }
  }
  return weights.size > 1 ? meanColor(weights) : [...weights.keys()].at(0);
}

/** As CSS's `color-mix` in sRGB would give it. Safari before 16.2 lacks that. */
function meanColor(weights: ReadonlyMap<string, number>): string {
  const sums = [0, 0, 0];
  let coverage = 0;
  let total = 0;
  for (const [color, weight] of weights) {
    const channels = readColor(color);
    for (let at = 0; at < 3; at++) sums[at] += weight * channels[3] * channels[at];
    coverage += weight * channels[3];
    total += weight;
  }
  return `rgb(${sums.map((sum) => Math.round((255 * sum) / coverage) || 0).join(' ')} / ${coverage / total})`;
}
