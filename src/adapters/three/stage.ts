import type { Camera, RenderTarget, Scene, Texture } from 'three';
import type { Picture } from './picture.js';
import type { FlatMaterial } from './sheet.js';

/** Where views are drawn: all that differs between the two renderers. Sizes are in device pixels. */
export interface Stage {
  /** The game's render target, or `null` for the canvas. `open` sets it, and the size. */
  readonly destination: RenderTarget | null;
  readonly width: number;
  readonly height: number;
  /** Whether several views can be drawn straight on the destination. */
  readonly takesManyViews: boolean;
  /** Whether the renderer is drawing where `select` sent it, and not into some effect's buffer. */
  readonly isSelected: boolean;

  /** Notes the renderer's state, for `close` to put back. */
  open(): void;
  close(): void;
  /** Sends what the renderer draws next to a picture's box. `refracts` is for a view that reads back what it drew. */
  select(picture: Picture, refracts: boolean): void;
  /** Copies a picture's region to a corner of a texture, and sets the picture's `mapping` to match. */
  copy(picture: Picture, texture: Texture): void;
  /** Draws flat sheets on the destination, with none of the renderer's tone mapping or effects. */
  paint(sheets: Scene, camera: Camera): void;
  createMaterial(isTextured: boolean): FlatMaterial;
  dispose(): void;
}
