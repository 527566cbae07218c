import { bisectorFigure, clippingFigure, fairAreasFigure } from './cells.js';
import type { Figure } from './figure.js';
import { blendingFigure, hysteresisFigure } from './groups.js';

/** Plain Markdown shows `pictures/figure-<name>.svg`. The site puts the live figure in its place. */
export const figures: Record<string, () => Figure> = {
  bisector: bisectorFigure,
  clipping: clippingFigure,
  'fair-areas': fairAreasFigure,
  hysteresis: hysteresisFigure,
  blending: blendingFigure,
};
