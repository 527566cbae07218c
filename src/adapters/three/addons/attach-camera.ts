import type { AudioListener, Camera } from 'three';
import { Overrides, reject } from '../../../adapter/index.js';
import type { ThreeSplitScreen } from '../index.js';
import { mixAudio } from './audio.js';
import { checkSplit } from './checks.js';
import { imitate } from './imitate.js';

/**
 * Moves the game's camera to each view as that is drawn, so that what hangs from it, such as a weapon or a sky, shows
 * in them all. Between frames it is at the first view. An `AudioListener` in it hears from the nearest player.
 * Returns a function that stops it.
 */
export function attachCamera<Player extends object>(
  split: ThreeSplitScreen<Player>,
  camera: Camera,
): () => void {
  checkSplit(split);
  if (!camera?.isCamera) reject('camera', 'a Camera', camera);
  const overrides = new Overrides();
  overrides.onRestore(split.onView((_view, viewCamera) => imitate(camera, viewCamera)));
  overrides.wrap(split, 'draw', (draw, frame) => {
    draw(frame);
    const [first] = frame.views;
    if (first && frame.width * frame.height > 0) imitate(camera, split.cameraFor(first));
  });
  overrides.onRestore(
    mixAudio(split, () => camera.getObjectsByProperty('type', 'AudioListener') as AudioListener[]),
  );
  return () => overrides.restore();
}
