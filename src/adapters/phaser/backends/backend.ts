import { deviceBox } from '../../../adapter/index.js';
import type { Frame, Size, View } from '../../../index.js';

/**
 * What differs between Phaser's renderers. It works in the viewport of the camera that is split, and what it starts
 * lasts until the overrides that it was made with are restored.
 */
export interface Backend {
  /** Confines drawing to a view. */
  clip(frame: Frame<unknown>, view: View<unknown>): void;
  /** Mixes in what the camera draws next as one picture. A camera's alpha may fade each thing by itself. */
  fade(opacity: number): void;
  /** Undoes what the clips of a frame's views have left behind. */
  endViews?: () => void;
  drawLines(frame: Frame<unknown>): void;
}

/** The views that take pixels from this one. If both drew them, one would show wherever the other is transparent. */
export function occludersOf(frame: Frame<unknown>, view: View<unknown>, target: Size): View<unknown>[] {
  const index = frame.views.indexOf(view);
  const { x, y, width, height } = deviceBox(frame, view, target);
  return frame.views.filter((other, at) => {
    if (other.overlay ? at <= index || other.opacity < 1 : at >= index || view.overlay) return false;
    const box = deviceBox(frame, other, target);
    return x < box.x + box.width && box.x < x + width && y < box.y + box.height && box.y < y + height;
  });
}
