import { type Container, Matrix } from 'pixi.js';
import { addOn, reject } from '../../../adapter/index.js';
import type { PixiSplitScreen } from '../index.js';

type Methods = Record<string, (...parameters: unknown[]) => unknown>;

/** The viewport's methods that may zoom it, and those through which its plugins do. */
const zoomers = [
  'setZoom',
  'zoom',
  'zoomPercent',
  'fit',
  'fitWidth',
  'fitHeight',
  'fitWorld',
  'ensureVisible',
  'animate',
  'clampZoom',
  'snapZoom',
];
const pluginZoomers = ['update', 'resize', 'reset', 'wheel', 'move'];

/**
 * Makes each zoom of a pixi-viewport, which is the world, the split screen's `zoom`. That goes for `setZoom` and its
 * like, and for plugins such as `wheel`, `pinch`, `animate` and `clampZoom`.
 */
export function attachCamera<Player extends object>(
  split: PixiSplitScreen<Player>,
  viewport: Container,
): () => void {
  return addOn(split, (overrides) => {
    const { plugins } = (viewport ?? {}) as { plugins?: Methods };
    if (viewport !== split.world || !plugins)
      reject('viewport', "a pixi-viewport that is the split screen's world", viewport);
    /** The `zoom` that was last asked for. A view's own may be less, to keep a party in frame. */
    let zoom: number | undefined;
    let isInCall = false;
    overrides.wrap(split, 'configure', (configure, changes) => {
      configure(changes);
      if (changes.zoom ?? changes.worldHeight) ({ zoom } = changes);
    });

    // Between calls the viewport is aimed for some view, so during one it is given back the scale that the game knows.
    const lendScale = (call: Methods[string], ...parameters: unknown[]): unknown => {
      if (isInCall) return call(...parameters);
      const { a, b } = viewport.parent?.getGlobalTransform(new Matrix(), false) ?? Matrix.IDENTITY;
      const zoomForScale = (Math.hypot(a, b) * split.width) / split.app.screen.width;
      const aimed = { position: viewport.position.clone(), scale: viewport.scale.clone() };
      const known = zoom ?? split.frame.views[0]?.camera.zoom;
      const before = known ? known / zoomForScale : viewport.scale.x;
      viewport.scale.set(before);
      isInCall = true;
      try {
        const result = call(...parameters);
        const asked = viewport.scale.x * zoomForScale;
        // A screen with no area has no zoom.
        if (viewport.scale.x !== before && zoomForScale > 0) split.configure({ zoom: asked });
        return result;
      } finally {
        isInCall = false;
        Object.assign(viewport, aimed);
      }
    };
    for (const name of zoomers) overrides.wrap(viewport as unknown as Methods, name, lendScale);
    for (const name of pluginZoomers) overrides.wrap(plugins, name, lendScale);
  });
}
