import type { Camera, DepthTexture, RenderTarget, Scene } from 'three';
import type { Rect } from '../../index.js';
import type { Picture } from './picture.js';
import type { FlatMaterial } from './sheet.js';

/** Where views are drawn: all that differs between the two renderers. Sizes are in device pixels. */
export interface Stage {
  /** The game's render target, or `null` for the canvas. `open` sets it, and the size. */
  readonly destination: RenderTarget | null;
  readonly width: number;
  readonly height: number;
  /** The destination's depths, if the game can read them and the stage can copy them. */
  readonly depths?: DepthTexture | null;
  /** Whether the destination has no alpha channel, so that it can only be copied to a texture with none. */
  readonly lacksAlpha?: boolean;
  /** Whether several views can be drawn straight on the destination. */
  readonly takesManyViews: boolean;
  /** Whether the renderer is drawing where `select` sent it, and not into some effect's buffer. */
  readonly isSelected: boolean;

  /** Notes the renderer's state, for `close` to put back. */
  open(): void;
  close(): void;
  /** Sends what the renderer draws next to a picture's box. `refracts` is for a view that reads back what it drew. */
  select(picture: Picture, refracts: boolean): void;
  /** Copies a picture's region to a corner of a target, and sets the picture's `mapping` to match. */
  copy(picture: Picture, target: RenderTarget): void;
  /**
   * Draws flat sheets on the destination, with none of the renderer's tone mapping or effects.
   * Only a stage that `takesManyViews` is given a box.
   */
  paint(sheets: Scene, camera: Camera, within?: Rect): void;
  createMaterial(isTextured: boolean): FlatMaterial;
  dispose(): void;
}
