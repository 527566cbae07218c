import { addOn, effectBox, listen, Overrides, reject } from '../../../adapter/index.js';
import type { PhaserSplitScreen } from '../index.js';
import { onViewStart } from './view-starts.js';

/** A filter or post effect that has a centre, such as a vignette. These are parts of the picture that it is given. */
export interface CenteredEffect {
  x: number;
  y: number;
  radius?: number;
}

/** Phaser 4 has filters, and Phaser 3 pipelines. */
interface CameraEffects {
  filters?: { internal: { list: unknown[] } };
  postPipelines?: { controller?: object; onPreRender(): void; onDraw: (target: unknown) => void }[];
}

/**
 * Centres an effect of the main camera, such as a vignette, on each view in place of the screen, and scales its radius
 * with the view. As views merge, their centres flow into one. Returns a function that undoes it.
 */
export function centerEffect<Player extends object>(
  split: PhaserSplitScreen<Player>,
  effect: CenteredEffect,
): () => void {
  return addOn(split, (lifetime) => {
    if (typeof effect?.x !== 'number' || typeof effect.y !== 'number')
      reject('effect', 'a filter or post effect with x and y, such as addVignette returns', effect);
    const { game, cameras } = split.scene.sys;
    const camera = cameras.main;
    const overrides = new Overrides();
    const restore = (): void => overrides.restore();
    lifetime.onRestore(restore);
    listen(lifetime, camera, 'postrender', restore);
    onViewStart(split, lifetime, (view) => {
      // The last view may have ended in an error.
      restore();
      const { frame } = split;
      const { filters, postPipelines = [] } = camera as CameraEffects;
      const box = effectBox(frame, view);
      const { width, height } = game.renderer;
      const picture = filters?.internal.list.includes(effect) ? camera : { x: 0, y: 0, width, height };
      const move = (part: number, axis: 'x' | 'y', side: 'width' | 'height'): number => {
        const start = camera[axis] - picture[axis];
        const inViewport = part * picture[side] - start;
        return (start + (box[axis] * camera[side] + inViewport * box[side]) / frame[side]) / picture[side];
      };
      const { x, y, radius } = effect;
      // Phaser 3 measures from the bottom.
      overrides.assign(effect, {
        x: move(x, 'x', 'width'),
        y: filters ? move(y, 'y', 'height') : 1 - move(1 - y, 'y', 'height'),
      });
      if (radius)
        overrides.set(
          effect,
          'radius',
          radius * Math.sqrt((box.width * box.height) / (frame.width * frame.height)),
        );
      // It also reads the settings only once in a frame.
      for (const pipeline of postPipelines.filter(({ controller }) => controller === effect))
        overrides.wrap(pipeline, 'onDraw', (onDraw, target) => (pipeline.onPreRender(), onDraw(target)));
    });
  });
}
