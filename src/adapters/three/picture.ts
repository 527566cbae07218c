import { Vector4 } from 'three';
import type { Frame3D, Rect, View3D } from '../../index.js';
import { between } from '../../support/checks.js';
import { coverBox } from '../shared/device-box.js';
import { deviceBox } from '../shared/view-triangles.js';
import type { ThreeOptions } from './options.js';

const checkOpacity = between(0, 1);
const checkResolution = between(0.01, 1);

/** How one view is to be drawn in this frame. */
export class Picture {
  /** The whole screen, in pixels at the view's resolution. */
  width = 0;
  height = 0;
  /** The part of it to shade, from the top left. */
  readonly box = { x: 0, y: 0, width: 0, height: 0 };
  /**
   * The part of it to copy: a pixel more than the box, since with multisampling, Mesa's software renderer draws half
   * a pixel past a scissor. An enlarged picture fills its texture, whose edges then clamp at the screen's.
   */
  readonly region = { x: 0, y: 0, width: 0, height: 0 };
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
    device: { width: number; height: number },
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
    const { box } = this;
    const [scaleX, scaleY] = [width / frame.width, height / frame.height];
    if (resolution === 1) deviceBox(view, scaleX, scaleY, box);
    else coverBox(view.box, scaleX, scaleY, box);
    // Enlarging a picture blends in the pixels just outside it.
    this.#grow(box, resolution < 1 ? 2 : 0);
    this.#grow(Object.assign(this.region, box), resolution < 1 ? Infinity : 1);
  }

  #grow(box: Rect, pixels: number): void {
    const right = Math.min(box.x + box.width + pixels, this.width);
    const bottom = Math.min(box.y + box.height + pixels, this.height);
    box.x = Math.max(box.x - pixels, 0);
    box.y = Math.max(box.y - pixels, 0);
    box.width = right - box.x;
    box.height = bottom - box.y;
  }
}
