import { Filter, Matrix, type PointData, Sprite, Texture } from 'pixi.js';
import { addOn, effectBox, reject } from '../../../adapter/index.js';
import type { Rect } from '../../../index.js';
import type { PixiSplitScreen } from '../index.js';
import { createReframer } from './reframer.js';

/** Some of `pixi-filters` have a centre in pixels. Those with `uDimensions` have it in parts of their area. */
type MaybeCentred = Filter & { center?: PointData; offset?: PointData; uniforms?: { uDimensions?: unknown } };

/**
 * Centres a filter, such as a vignette, on each view in place of the screen. As views merge, their centres flow into
 * one. The filter may be on the world or on the stage.
 */
export function centerEffect<Player extends object>(
  split: PixiSplitScreen<Player>,
  filter: Filter,
): () => void {
  return addOn(split, (overrides) => {
    if (!(filter instanceof Filter)) reject('filter', 'a Filter', filter);
    const centred: MaybeCentred = filter;
    const key = (['center', 'offset'] as const).find(
      (name) => centred[name]?.x !== undefined && !centred.uniforms?.uDimensions,
    );
    const reframe = key ? undefined : createReframer(split.app.renderer, overrides);
    const probe = new Sprite(Texture.WHITE);
    /** For the view that is being drawn, in parts of the screen. */
    let part: Rect | undefined;

    overrides.onRestore(
      split.onView((view) => {
        const { frame } = split;
        const { x, y, width, height } = effectBox(frame, view);
        part = {
          x: x / frame.width,
          y: y / frame.height,
          width: width / frame.width,
          height: height / frame.height,
        };
      }),
    );
    overrides.wrap(filter, 'apply', (apply, system, input, output, clears) => {
      if (!part) return apply(system, input, output, clears);
      const { width, height } = split.app.screen;
      // The area of a filter starts where its container's bounds do.
      const { tx, ty } = system.calculateSpriteMatrix(new Matrix(), probe);
      const box = {
        x: part.x * width - tx,
        y: part.y * height - ty,
        width: part.width * width,
        height: part.height * height,
      };
      // A filter on the stage runs once more, for the HUD, which spans the screen.
      part = undefined;
      overrides.during(() => {
        if (key) {
          const { x, y } = centred[key]!;
          overrides.set(centred, key, {
            x: box.x + (x * box.width) / width,
            y: box.y + (y * box.height) / height,
          });
        }
        apply(system, reframe?.(input, box) ?? input, output, clears);
      });
    });
  });
}
