import { Vector4 } from 'three';
import { between, deviceBox } from '../../adapter/index.js';
import type { Frame3D, Rect, Size, View3D } from '../../index.js';
import type { ThreeOptions } from './options.js';

const checkOpacity = between(0, 1);
const checkResolution = between(0.01, 1);

/** How one view is to be drawn in this frame. */
export class ViewPass {
  /** The whole screen, in pixels at the view's resolution. */
  width = 0;
  height = 0;
  /** The part of it to shade, from the top left. */
  box!: Rect;
  /**
   * The part of it to copy: a pixel more than the box, since with multisampling, Mesa's software renderer draws half
   * a pixel past a scissor. An enlarged picture fills its texture, whose edges then clamp at the screen's.
   */
  region!: Rect;
  /** The texture coordinate of its top left (x, y), and the change for each of its pixels (z, w), once copied. */
  readonly mapping = new Vector4();
  resolution = 1;
  opacity = 1;
  /** Whether it reaches the screen through a texture. */
  isComposited = false;

  get isEmpty(): boolean {
    return this.box.width <= 0 || this.box.height <= 0;
  }

  measure<Player>(
    frame: Frame3D<Player>,
    view: View3D<Player>,
    device: Size,
    { opacityOf, resolutionOf }: ThreeOptions<Player>,
  ): void {
    const opacity = opacityOf?.(view) ?? 1;
    const resolution = resolutionOf?.(view) ?? 1;
    checkOpacity(opacity, "opacityOf's result");
    checkResolution(resolution, "resolutionOf's result");
    this.opacity = opacity * view.opacity;
    this.resolution = resolution;
    const width = (this.width = Math.ceil(device.width * resolution));
    const height = (this.height = Math.ceil(device.height * resolution));
    // Enlarging a picture blends in the two pixels just outside it.
    const box = (this.box = deviceBox(frame, view, this, resolution < 1 ? (2 * frame.width) / width : 0));
    const margin = resolution < 1 ? Infinity : 1;
    const x = Math.max(box.x - margin, 0);
    const y = Math.max(box.y - margin, 0);
    const right = Math.min(box.x + box.width + margin, width);
    this.region = { x, y, width: right - x, height: Math.min(box.y + box.height + margin, height) - y };
  }
}
