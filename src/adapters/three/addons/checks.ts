import { reject } from '../../../adapter/index.js';
import type { ThreeSplitScreen } from '../index.js';

export function checkSplit<Player extends object>(split: ThreeSplitScreen<Player>): void {
  if (!split?.onView || !split.cameraFor || !split.scene) reject('split', 'a ThreeSplitScreen', split);
}
