import { drawFigure } from './figure.js';
import { figures } from './index.js';
import { layoutPictures } from './layouts.js';

/** Every picture of the manual, by file name. */
export const stills: Record<string, string> = { ...layoutPictures };

for (const [name, create] of Object.entries(figures)) {
  const figure = create();
  figure.pose?.();
  stills[`figure-${name}`] = drawFigure(figure, 0).svg;
}
