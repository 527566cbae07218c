import type { Camera, DepthTexture, Object3D, RenderTarget } from 'three';
import type { Overrides } from '../../adapter/index.js';
import type { Rect, Size } from '../../index.js';
import type { FlatMaterial } from './screen-mesh.js';
import type { ViewPass } from './view-pass.js';

/** All that `dispose` frees. three.js makes such a thing anew if it is used again. */
export type Resources = Set<{ dispose(): void }>;

/** All that differs between the two renderers. */
export interface Backend {
  /**
   * Starts a frame on the game's render target, or with `null` on the canvas. Restoring `overrides` ends it, and puts
   * back the renderer's state.
   */
  open(destination: RenderTarget | null, size: Size, overrides: Overrides): Surface;
  createMaterial(isTextured: boolean): FlatMaterial;
}

/** Where one frame is drawn. Sizes are in device pixels. */
export interface Surface extends Size {
  readonly destination: RenderTarget | null;
  /** The destination's depths, if the game can read them and the backend can copy them. */
  readonly depths?: DepthTexture | null;
  /** Whether the destination has no alpha channel, so that it can only be copied to a texture with none. */
  readonly lacksAlpha?: boolean;
  /** Whether its depth buffer is free to hold a mask. */
  readonly isMaskable?: boolean;
  /** Sends what the renderer draws next to a pass's box. `refracts` is for a view that reads back what it drew. */
  select(pass: ViewPass, refracts?: boolean): void;
  /** Copies a region of what was drawn to the same place in a target. */
  copy(region: Rect, target: RenderTarget): void;
  /**
   * Draws flat meshes in a box of the destination, with the renderer's tone mapping and effects off until the frame's
   * `overrides` undo that. With no box, a `WebGLRenderer` draws one mesh on its current target, even in mid-render.
   */
  paint(meshes: Object3D, camera: Camera, within?: Rect): void;
}
