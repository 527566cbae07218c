import type { AnyFrame, AnyView, Rect } from '../index.js';

/**
 * A view's box, which grows to hold a neighbour's as the divider between them fades. An effect that reads only inside
 * it, and takes its sides for the screen's, does not jump when the views merge.
 */
export function mergingBox(frame: AnyFrame, view: AnyView): Rect {
  let { x, y, width, height } = view.box;
  for (const { players, strength } of frame.dividers) {
    const views = players.map((player) => frame.viewOf(player)!);
    const gap = strength * (frame.width + frame.height);
    for (const { box } of (views as AnyView[]).includes(view) ? views : []) {
      width = Math.max(x + width, box.x + box.width - gap) - (x = Math.min(x, box.x + gap));
      height = Math.max(y + height, box.y + box.height - gap) - (y = Math.min(y, box.y + gap));
    }
  }
  return { x, y, width, height };
}
