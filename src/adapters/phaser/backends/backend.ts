import type { Overrides } from '../../../adapter/index.js';
import type { Frame, View } from '../../../index.js';
import type { Camera, Thing } from '../types.js';

/** Draws through one of Phaser's renderers, in the viewport of the camera that is split. */
export interface Backend {
  /** Comes before the views of a frame, which end when `overrides` are restored. */
  startViews(frame: Frame<unknown>, overrides: Overrides): ViewPass;
  drawLines(frame: Frame<unknown>): void;
}

export interface ViewPass {
  /** Confines drawing to a view, until the overrides that `startViews` was given are restored. */
  clipTo(view: View<unknown>): void;
  /** Draws things with the camera that is split, and mixes them in as one picture. */
  drawWorld(things: Thing[], opacity: number): void;
  /** Draws another camera's flash and fade. */
  drawEffects(camera: Camera): void;
}
