import type { Rect, ScreenView, Size } from '../index.js';

/** What is read of a view to find its pixels. */
export interface Boxed {
  readonly box: Readonly<Rect>;
  readonly rectangular?: boolean;
}

/** In device pixels. Edges that differ only by rounding error must land on the same pixel. */
const tolerance = 1e-6;

/** Rounds a position in device pixels, so that two which differ only by rounding error come out the same. */
export function snapToPixel(position: number): number {
  return Math.round(position + tolerance);
}

/** Whether a view has any area and any opacity. One that is growing in or shrinking away may have none. */
export function isShown({ box, opacity }: ScreenView<unknown>): boolean {
  return box.width * box.height * opacity > 0;
}

/**
 * The whole pixels of a target that a view may draw on, from the top left: its scissor. The boxes of rectangular
 * views that tile the screen tile the target too. With a `reach`, the box takes in that many screen units more on each
 * side. It never leaves the target.
 */
export function deviceBox(frame: Size, view: Boxed, target: Size, reach = 0): Rect {
  const { box } = view;
  const toPixel = (position: number, outward: 1 | -1, side: keyof Size): number => {
    const scale = target[side] / frame[side];
    const pixel =
      view.rectangular && reach === 0
        ? snapToPixel(position * scale)
        : outward * Math.ceil((outward * position + reach) * scale - tolerance);
    return Math.max(0, Math.min(pixel, Math.ceil(target[side])));
  };
  const x = toPixel(box.x, -1, 'width');
  const y = toPixel(box.y, -1, 'height');
  return {
    x,
    y,
    width: toPixel(box.x + box.width, 1, 'width') - x,
    height: toPixel(box.y + box.height, 1, 'height') - y,
  };
}
