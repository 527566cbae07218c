import type { Context } from '../context/context.js';
import type { InsetSettings } from '../options/settings.js';
import { INSET_COVER, INSET_SIZE } from '../support/tuning.js';
import type { Placement } from './plan.js';

/** Sets the size of an inset's slot, and of the picture in it. `count` insets of its kind share the screen. */
export function sizeInset(context: Context, placement: Placement, style: InsetSettings, count: number): void {
  const { screen } = context;
  const { slot } = placement;
  const aspect = style.aspect > 0 ? +style.aspect : screen.width / screen.height;
  const cover = count > 1 ? INSET_COVER / count : 1;
  const crowded = Math.sqrt((cover * screen.width * screen.height) / aspect);
  const rim = 2 * Math.min(Math.abs(style.margin), context.shortSide / 4);
  const height = Math.min(
    style.size * screen.height || INSET_SIZE * Math.min(screen.height, screen.width / aspect),
    crowded,
    screen.height - rim,
    (screen.width - rim) / aspect,
  );
  slot.height = Math.min(screen.height, Math.max(1, Math.round(height)));
  slot.width = Math.min(screen.width, Math.max(1, Math.round(height * aspect)));
  // A camera with a field of view shows all of it.
  placement.magnification =
    style.scale || (context.projection.depthScale > 0 ? slot.height / screen.height : 1);
}
