import { between, deviceBox, type Outlined } from '../../adapter/index.js';
import type { Frame3D, Rect, Size, View3D } from '../../index.js';
import type { ThreeOptions } from './options.js';

/** How one view is to be drawn in this frame. Its size is the whole screen's, in pixels at the view's resolution. */
export interface ViewPass<Player = unknown> extends Size {
  readonly view: View3D<Player>;
  /** The part of the screen to shade, from the top left. */
  readonly box: Rect;
  /**
   * The part to copy, which is two pixels larger. Enlarging a picture blends those in, and with multisampling,
   * Mesa's software renderer draws half a pixel past a scissor.
   */
  readonly region: Rect;
  readonly resolution: number;
  readonly opacity: number;
  /** Whether it reaches the screen through a texture. */
  isComposited: boolean;
}

/** The part of the screen that must be drawn for a view to come out right: its outline, and screen units round that. */
export interface Coverage {
  readonly frame: Frame3D<unknown>;
  readonly outline: Outlined & Pick<View3D<unknown>, 'camera'>;
  readonly margin: number;
}

const checkOpacity = between(0, 1);
const checkResolution = between(0.01, 1);

export function planPass<Player>(
  frame: Frame3D<Player>,
  view: View3D<Player>,
  device: Size,
  options: ThreeOptions<Player>,
  needsTexture: boolean,
): ViewPass<Player> {
  const opacity = options.opacityOf?.(view) ?? 1;
  const resolution = options.resolutionOf?.(view) ?? 1;
  checkOpacity(opacity, "opacityOf's result");
  checkResolution(resolution, "resolutionOf's result");
  const size = { width: Math.ceil(device.width * resolution), height: Math.ceil(device.height * resolution) };
  const region = deviceBox(frame, view, size, (2 * frame.width) / size.width);
  return {
    ...size,
    view,
    box: resolution < 1 ? region : deviceBox(frame, view, size),
    region,
    resolution,
    opacity: opacity * view.opacity,
    isComposited:
      needsTexture || (view.overlay && !view.rectangular) || opacity * view.opacity < 1 || resolution < 1,
  };
}
