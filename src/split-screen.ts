import { Confine } from './behaviours/confine.js';
import { PixelSnap } from './behaviours/pixel-snap.js';
import type { View } from './views/types.js';
import type { Point, Size } from './geometry/types.js';
import { cameraChecks } from './options/camera-settings.js';
import { finite, limit, ofType, positive, reject, shape, type Check } from './support/checks.js';
import { optionsCheck } from './options/settings.js';
import type { FocusOptions } from './options/camera-types.js';
import type { Positioned2D, SplitScreenOptions } from './options/types.js';
import { Projection2D } from './projection/projection-2d.js';
import { SplitScreenBase } from './split-screen-base.js';
import { ViewCamera } from './transition/view-camera.js';

const rectChecks = { x: finite, y: finite, width: limit, height: limit };

const checkShape = optionsCheck(
  {
    zoom: positive,
    worldHeight: positive,
    yUp: ofType('boolean'),
    rotation: finite,
    rotationOf: ofType('function'),
    pixelPerfect: (value, name) => typeof value === 'boolean' || positive(value, name),
    ...cameraChecks('xy', shape(rectChecks, ...Object.keys(rectChecks), { isOpen: true })),
  },
  { zoom: positive, worldHeight: positive },
);

const checkOptions: Check = (options, name) => {
  checkShape(options, name);
  const all = options as SplitScreenOptions<never>;
  for (const { zoom, worldHeight } of [all, ...(all.insets ?? [])]) {
    if (zoom !== undefined && worldHeight !== undefined)
      reject('zoom', 'left out when worldHeight is given', zoom);
  }
};

/** A split screen for a 2D world. It touches no DOM and no engine: it says what to draw where. */
export class SplitScreen<Player extends object = Point> extends SplitScreenBase<
  Player,
  SplitScreenOptions<Player>,
  View<Player>,
  Positioned2D,
  FocusOptions<Player>
> {
  /**
   * An adapter gives its engine's size, which stands in for a `width` and `height` that the game leaves out, and may
   * give a way to `find` the engine's objects, which stands in for `positionOf`.
   */
  constructor(
    options: Partial<SplitScreenOptions<Player>>,
    engineSize: Size,
    find?: (subject: object) => Readonly<Point>,
  );
  constructor(options: SplitScreenOptions<Player>);
  constructor(
    options: Partial<SplitScreenOptions<Player>>,
    engineSize?: Size,
    find?: (subject: object) => Readonly<Point>,
  ) {
    super(options, engineSize, {
      projection: new Projection2D(),
      behaviours: [new PixelSnap(), new Confine()],
      Camera: ViewCamera,
      checkOptions,
      find,
    });
  }
}
