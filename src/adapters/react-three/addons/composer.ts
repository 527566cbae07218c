import { Overrides, reject } from '../../../adapter/index.js';
import type { ThreeSplitScreen } from '../../three/index.js';

/**
 * Makes the game's own call of a composer's `render` draw the split screen: its effects run for each view, and the
 * dividers go on top. It takes the place of `composerOf`, and returns a function that undoes it.
 */
export function splitComposer<Player extends object>(
  split: ThreeSplitScreen<Player>,
  composer: { render(deltaSeconds?: number): void },
): () => void {
  if (!composer?.render) reject('composer', 'an EffectComposer', composer);
  const overrides = new Overrides();
  let isDrawing = false;
  let seconds: number | undefined;
  overrides.wrap(composer, 'render', (render, deltaSeconds) => {
    if (isDrawing) {
      render(seconds);
      // Time passes once a frame, however many views there are.
      seconds = 0;
      return;
    }
    seconds = deltaSeconds;
    overrides.during(() => {
      isDrawing = true;
      overrides.onRestore(() => (isDrawing = false));
      split.draw(split.frame);
    });
  });
  // While the game does not render it, as when it is disabled, views are drawn plainly.
  split.configure({ composerOf: () => (isDrawing ? composer : undefined) });
  overrides.onRestore(() => split.configure({ composerOf: undefined }));
  return () => overrides.restore();
}
