import { FlatLens } from './camera/flat-lens.js';
import type { View } from './frame/types.js';
import type { Point } from './geometry/types.js';
import { isObject, ofType, positive, reject, type Check } from './options/checks.js';
import { optionsCheck } from './options/settings.js';
import type { SplitScreenOptions } from './options/types.js';
import { SplitScreenBase } from './split-screen-base.js';

const checkShape = optionsCheck(
  { zoom: positive, worldHeight: positive, yUp: ofType('boolean') },
  { zoom: positive },
);

const checkOptions: Check = (options, name) => {
  checkShape(options, name);
  const { zoom, worldHeight } = options as SplitScreenOptions<never>;
  if (zoom !== undefined && worldHeight !== undefined)
    reject('zoom', 'left out when worldHeight is given', zoom);
};

const checkPosition: Check = (value, name) => {
  if (!isObject(value) || typeof value.x !== 'number' || typeof value.y !== 'number') {
    reject(name, 'an object with the numbers x and y', value);
  }
};

/** A split screen for a 2D world. It touches no DOM and no engine: it says what to draw where. */
export class SplitScreen<Player extends object = Point> extends SplitScreenBase<
  Player,
  SplitScreenOptions<Player>,
  View<Player>
> {
  constructor(options: SplitScreenOptions<Player>) {
    super(options, { lens: new FlatLens(), checkOptions, checkPosition, rivals: [['zoom', 'worldHeight']] });
  }
}
