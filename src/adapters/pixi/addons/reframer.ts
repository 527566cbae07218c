import {
  Geometry,
  type Renderer,
  RenderTexture,
  type Texture,
  type UniformGroup,
  VERSION,
  type WebGLRenderer,
} from 'pixi.js';
import { type Overrides, requireEngine } from '../../../adapter/index.js';
import type { Rect } from '../../../index.js';

const modulo = (value: number, period: number): number => ((value % period) + period) % period;

/**
 * Makes a function that has the next filter take a box of its input for the whole, and still cover all the rest. It
 * returns the input to give that filter, and its changes are to be undone as soon as the filter has run.
 *
 * A shader finds its place in the area from the same coordinates with which it samples. So the input is rolled round
 * until the box is at its corner, and the quad reaches out to coordinates under 0 and over 1, which wrap. That needs no
 * change to any shader, in either language.
 */
export function createReframer(
  renderer: Renderer,
  overrides: Overrides,
): (input: Texture, box: Rect) => Texture {
  const { filter: system, renderTarget, encoder } = renderer as WebGLRenderer;
  requireEngine({
    adapter: 'centerEffect',
    needs: 'PixiJS 8',
    found: VERSION,
    isServed: true,
    internals: { FilterSystem: [system, '_filterGlobalUniforms'] },
  });
  const group: UniformGroup = system['_filterGlobalUniforms'];
  const { uOutputFrame, uInputClamp } = group.uniforms as Record<string, Float32Array>;
  // WebGPU lets a buffer be written again only if PixiJS made it from a plain array.
  const quad = new Geometry({
    attributes: { aPosition: { buffer: Array(8).fill(0), format: 'float32x2' } },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });
  const rolled = RenderTexture.create({ addressMode: 'repeat' });
  overrides.onRestore(() => {
    // PixiJS listens to the last texture that a filter read, and would warn.
    rolled.source.off('change').style.off('change');
    rolled.destroy(true);
    quad.destroy();
  });

  return (input, box) => {
    const { source, frame } = input;
    const { resolution, pixelWidth, pixelHeight } = source;
    const snap = (length: number): number => Math.round(length * resolution) / resolution;
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(snap);
    if (x === 0 && y === 0 && width === frame.width && height === frame.height) return input;

    rolled.source.resize(source.width, source.height, resolution);
    Object.assign(rolled.frame, { width, height });
    const [cutX, cutY] = [
      modulo(Math.round(x * resolution), pixelWidth),
      modulo(Math.round(y * resolution), pixelHeight),
    ];
    renderTarget.finishRenderPass();
    for (const [fromX, across, toX] of [
      [cutX, pixelWidth - cutX, 0],
      [0, cutX, pixelWidth - cutX],
    ])
      for (const [fromY, down, toY] of [
        [cutY, pixelHeight - cutY, 0],
        [0, cutY, pixelHeight - cutY],
      ])
        if (across * down > 0)
          renderTarget.copyToTexture(
            renderTarget.getRenderTarget(input),
            rolled,
            { x: fromX, y: fromY },
            { width: across, height: down },
            { x: toX, y: toY },
          );

    const [left, right] = [-x / width, (frame.width - x) / width];
    const [top, bottom] = [-y / height, (frame.height - y) / height];
    quad.getBuffer('aPosition').data = Float32Array.of(left, top, right, top, right, bottom, left, bottom);
    overrides.wrap(encoder, 'draw', (draw, options) => draw({ ...options, geometry: quad }));
    overrides.wrap(system, 'applyFilter', (applyFilter, filter, given, ...rest) => {
      if (given !== rolled) throw new Error('couchcam: centerEffect needs a filter that draws in one pass');
      applyFilter(filter, given, ...rest);
    });
    overrides.wrap(group, 'update', (update) => {
      uOutputFrame[0] += x;
      uOutputFrame[1] += y;
      uInputClamp[0] -= x / source.width;
      uInputClamp[1] -= y / source.height;
      uInputClamp[2] += (frame.width - width - x) / source.width;
      uInputClamp[3] += (frame.height - height - y) / source.height;
      update();
    });
    return rolled;
  };
}
