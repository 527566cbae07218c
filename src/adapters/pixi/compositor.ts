import { type Container, type Renderer, type RenderOptions, RenderTexture, Texture } from 'pixi.js';
import { type Color, deviceBox, type Overrides, traceLines, traceView } from '../../adapter/index.js';
import type { Frame, Size, View } from '../../index.js';
import { orientAsCanvas, scissor, stopStencilTest } from './internals.js';
import { createScreenMesh } from './screen-mesh.js';

/** Draws views on the canvas where a scissor is enough, and else into one texture, to copy their polygons from. */
export interface Compositor {
  /** Draws the stage in one of a frame's views, which must come in order. `reach` is that of any backdrop filter. */
  drawView(
    stage: Container,
    frame: Frame<unknown>,
    view: View<unknown>,
    earlier: View<unknown>[],
    reach: number,
    overrides: Overrides,
  ): void;
  drawLines(frame: Frame<unknown>): void;
  /** Frees the texture, which is all that is large. It is made again when it is needed. */
  freePicture(): void;
}

/** How many colours the lines of one frame may have. */
const paletteRows = 256;

export function createCompositor(renderer: Renderer): Compositor {
  const { source } = renderer.view.texture;
  const shape = createScreenMesh(renderer);
  const lines = createScreenMesh(renderer);
  const resource = new Uint8Array(8 * paletteRows);
  // A mesh has no colours at its corners, so each row of this fades from transparent to one colour.
  const palette = Texture.from(
    { resource, width: 2, height: paletteRows, format: 'rgba8unorm', scaleMode: 'linear' },
    true,
  );
  let picture: Texture | undefined;

  const sizeInPixels = (): Size => ({ width: source.pixelWidth, height: source.pixelHeight });
  const freePicture = (): void => {
    // The shader that all meshes share listens to the last texture that it drew, and would warn.
    picture?.source.off('change').style.off('change');
    picture?.destroy(true);
    picture = undefined;
  };
  source.on('resize', freePicture);

  return {
    drawView(stage, frame, view, earlier, reach, overrides) {
      const size = sizeInPixels();
      const { colorRgba, alpha } = renderer.background;
      const render = (options: Omit<RenderOptions, 'container'>): void =>
        overrides.during(() => {
          if (reach < Infinity)
            scissor(renderer, deviceBox(frame, view, size, reach), earlier.length === 0, overrides);
          renderer.render({ container: stage, ...options });
          stopStencilTest(renderer);
        });
      // Later views cover what the first draws outside its polygons.
      if (earlier.length === 0) return render({});
      if (reach === 0 && !view.overlay && [view, ...earlier].every((each) => each.rectangular))
        return render({ clear: false });
      const { width, height, resolution, antialias } = source;
      // A change of resolution that leaves as many pixels is no `resize`.
      if (picture?.source.resolution !== resolution) freePicture();
      picture ??= RenderTexture.create({ width, height, resolution, antialias, scaleMode: 'nearest' });
      const isUpsideDown = orientAsCanvas(renderer, picture);
      render({ target: picture, clear: true, clearColor: colorRgba });
      traceView(frame, view, size, (x, y) =>
        shape.add(x, y, x / size.width, isUpsideDown ? 1 - y / size.height : y / size.height),
      );
      shape.draw(picture, view.opacity < 1, view.opacity, alpha < 1);
    },
    drawLines(frame) {
      if (frame.lines.length === 0) return;
      const colors: Color[] = [];
      traceLines(frame, sizeInPixels(), (x, y, alpha, color) => {
        if (!colors.includes(color))
          resource.set(
            [...color.slice(0, 3), 1].map((channel) => 255 * channel),
            8 * colors.push(color) - 4,
          );
        lines.add(x, y, 0.25 + alpha / 2, (colors.indexOf(color) + 0.5) / paletteRows);
      });
      palette.source.update();
      lines.draw(palette, true);
    },
    freePicture,
  };
}
