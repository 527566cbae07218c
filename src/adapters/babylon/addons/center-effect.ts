import type { ImageProcessingConfiguration } from '@babylonjs/core/Materials/imageProcessingConfiguration.js';
import { addOn, effectBox, reject } from '../../../adapter/index.js';
import type { Rect } from '../../../index.js';
import type { BabylonSplitScreen } from '../index.js';

/**
 * Centres the vignette of an image processing configuration on each view, in place of the screen. As views merge, their
 * centres flow into one. It lasts until the split screen is disposed of, and returns a function that ends it sooner.
 */
export function centerEffect<Player extends object>(
  split: BabylonSplitScreen<Player>,
  configuration: ImageProcessingConfiguration,
): () => void {
  return addOn(split, (overrides) => {
    if (configuration?.getClassName?.() !== 'ImageProcessingConfiguration')
      reject(
        'configuration',
        'an ImageProcessingConfiguration, such as scene.imageProcessingConfiguration',
        configuration,
      );
    /** That of the view which is being drawn. */
    let box: Rect | undefined;
    overrides.onRestore(
      split.onView((view) => (box = effectBox(split.frame, view)), { changesScene: false }),
    );
    const observer = split.scene.onAfterRenderObservable.add(() => (box = undefined));
    overrides.onRestore(() => observer.remove());

    overrides.wrap(configuration, 'bind', (bind, effect, aspectRatio) => {
      if (!box) return bind(effect, aspectRatio);
      // The shader measures from -1 to 1 across the screen, with y up.
      const [halfWidth, halfHeight] = [box.width / split.width, box.height / split.height];
      const centreX = (2 * box.x) / split.width + halfWidth - 1;
      const centreY = 1 - (2 * box.y) / split.height - halfHeight;
      const screenRatio = aspectRatio ?? effect.getEngine().getScreenAspectRatio();
      overrides.during(() => {
        overrides.wrap(effect, 'setFloat4', (set, name, x, y, z, w) => {
          if (name !== 'vignetteSettings1') return set(name, x, y, z, w);
          const [scaleX, scaleY] = [x / halfWidth, y / halfHeight];
          return set(name, scaleX, scaleY, z - scaleX * centreX, w - scaleY * centreY);
        });
        bind(effect, (screenRatio * halfWidth) / halfHeight);
      });
    });
  });
}
