import { type Renderer, Texture } from 'pixi.js';
import { type Color, traceLines } from '../../adapter/index.js';
import type { Frame } from '../../index.js';
import { createScreenMesh } from './screen-mesh.js';

/** How many colours the lines of one frame may have. */
const paletteRows = 256;

/** Makes a function that draws a frame's dividers and borders on the canvas. */
export function createLineDrawer(renderer: Renderer): (frame: Frame<unknown>) => void {
  const mesh = createScreenMesh(renderer);
  const resource = new Uint8Array(8 * paletteRows);
  // A mesh has no colours at its corners, so each row of this fades from transparent to one colour.
  const palette = Texture.from(
    { resource, width: 2, height: paletteRows, format: 'rgba8unorm', scaleMode: 'linear' },
    true,
  );
  return (frame) => {
    if (frame.lines.length === 0) return;
    const colors: Color[] = [];
    traceLines(frame, renderer.canvas, (x, y, alpha, color) => {
      if (!colors.includes(color))
        resource.set(
          [...color.slice(0, 3), 1].map((channel) => 255 * channel),
          8 * colors.push(color) - 4,
        );
      mesh.add(x, y, 0.25 + alpha / 2, (colors.indexOf(color) + 0.5) / paletteRows);
    });
    palette.source.update();
    mesh.upload();
    mesh.draw(palette, true);
  };
}
