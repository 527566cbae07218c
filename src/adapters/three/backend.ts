import type { Camera, DepthTexture, RenderTarget, Scene } from 'three';
import type { Overrides } from '../../adapter/index.js';
import type { Rect } from '../../index.js';
import type { ViewPass } from './view-pass.js';
import type { FlatMaterial } from './screen-mesh.js';

/** Where views are drawn: all that differs between the two renderers. Sizes are in device pixels. */
export interface Backend {
  /** The game's render target, or `null` for the canvas. `open` sets it, and the size. */
  readonly destination: RenderTarget | null;
  readonly width: number;
  readonly height: number;
  /** The destination's depths, if the game can read them and the backend can copy them. */
  readonly depths?: DepthTexture | null;
  /** Whether the destination has no alpha channel, so that it can only be copied to a texture with none. */
  readonly lacksAlpha?: boolean;
  /** Whether several views can be drawn straight on the destination. */
  readonly drawsViewsInPlace: boolean;
  /** Whether the renderer is drawing where `select` sent it, and not into some effect's buffer. */
  readonly isSelected: boolean;

  /** Starts a frame. Restoring `overrides` ends it, and puts back the renderer's state. */
  open(overrides: Overrides): void;
  /** Sends what the renderer draws next to a pass's box. `refracts` is for a view that reads back what it drew. */
  select(pass: ViewPass, refracts: boolean): void;
  /** Copies a pass's region to a corner of a target, and sets the pass's `mapping` to match. */
  copy(pass: ViewPass, target: RenderTarget): void;
  /**
   * Draws flat meshes on the destination, with the renderer's tone mapping and effects off until
   * `overrides` are restored. Only a backend that `drawsViewsInPlace` is given a box.
   */
  paint(meshes: Scene, camera: Camera, overrides: Overrides, within?: Rect): void;
  createMaterial(isTextured: boolean): FlatMaterial;
  dispose(): void;
}
