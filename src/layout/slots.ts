import type { Context } from '../context/context.js';
import type { Rect } from '../geometry/types.js';
import { Box, Vector } from '../geometry/vector.js';
import type { CustomLayout, Slot } from '../options/types.js';
import { clear, Pool } from '../support/lists.js';
import type { Placement } from './plan.js';

class OpenSlot extends Box implements Slot<unknown> {
  readonly players: unknown[] = [undefined];
  weight = 0;
  readonly position = new Vector();
  inset = false;
}

class Screen {
  width = 0;
  height = 0;
  readonly spare = new Box();
}

const NOWHERE = new Box();

/** Runs a rectangular layout, built-in or custom, and checks that its rectangles tile the screen. */
export class SlotRunner {
  readonly screen = new Screen();
  private readonly slots = new Pool(() => new OpenSlot());

  /** Sets each player's `slot`, on whole pixels, or their `inset`. */
  run(context: Context, layout: CustomLayout<never>, players: readonly Placement[]): void {
    const { screen } = this;
    screen.width = context.screen.width;
    screen.height = context.screen.height;
    screen.spare.copy(NOWHERE);
    clear(this.slots.items);
    for (const { site, target } of players) {
      const slot = this.slots.next();
      slot.copy(NOWHERE);
      slot.inset = false;
      slot.weight = site.share * players.length;
      slot.position.x = target.deadZoned.x;
      slot.position.y = target.deadZoned.y;
      slot.players[0] = target.subject;
    }
    const slots = this.slots.items;
    if (slots.length === 0) return;
    (layout as CustomLayout<unknown>)(slots, screen);
    if (!tiles(slots, screen)) throw notATiling(slots, screen);
    snap(screen.spare, screen);
    for (let k = 0; k < slots.length; k++) {
      players[k].inset = slots[k].inset ? context.settings.inset : undefined;
      players[k].slot.copy(slots[k]);
      snap(players[k].slot, screen);
    }
  }
}

/** In pixels: more than rounding makes, and less than snapping mends. */
const TOLERANCE = 1e-4;

/** Edges snap, not sizes, so that neighbours still meet. Those of the screen stay, whole or not. */
function snap(rect: Rect, { width, height }: Screen): void {
  const right = rect.x + rect.width + 10 * TOLERANCE;
  const bottom = rect.y + rect.height + 10 * TOLERANCE;
  const x = Math.floor(rect.x + 10 * TOLERANCE);
  const y = Math.floor(rect.y + 10 * TOLERANCE);
  rect.width = (right >= width ? width : Math.floor(right)) - x;
  rect.height = (bottom >= height ? height : Math.floor(bottom)) - y;
  rect.x = x;
  rect.y = y;
}

function tiles(slots: readonly OpenSlot[], { width, height, spare }: Screen): boolean {
  let area = 0;
  for (let i = 0; i <= slots.length; i++) {
    if (i < slots.length && slots[i].inset) continue;
    const a = i < slots.length ? slots[i] : spare;
    if (!(Math.min(a.x, a.y, width - a.x - a.width, height - a.y - a.height) > -TOLERANCE)) return false;
    if (i < slots.length && !(a.width > 0 && a.height > 0)) return false;
    area += a.width * a.height;
    for (let j = 0; j < i; j++) {
      const b = slots[j];
      const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
      const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
      if (!b.inset && across > TOLERANCE && down > TOLERANCE) return false;
    }
  }
  return Math.abs(area - width * height) < TOLERANCE * (width + height) && spare.width * spare.height < area;
}

function notATiling(slots: readonly OpenSlot[], screen: Screen): RangeError {
  const got = slots.map(({ x, y, width, height, inset }) =>
    inset ? 'an inset' : `${width}x${height} at ${x},${y}`,
  );
  const wanted = `give each slot a rectangle, so that they tile the ${screen.width}x${screen.height} screen`;
  return new RangeError(`couchcam: layout must ${wanted}, but got ${got.join('; ')}`);
}
