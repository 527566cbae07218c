import type * as Phaser from 'phaser';
import { createScratchContext, outlineTracer, type Overrides, strokeLines } from '../../../adapter/index.js';
import type { Camera } from '../types.js';
import { type Backend, occludersOf } from './backend.js';

/** Draws through the Canvas renderer of Phaser 3 or 4, and confines each view by a clip. */
export function createCanvasBackend(
  renderer: Phaser.Renderer.Canvas.CanvasRenderer,
  camera: Camera,
  overrides: Overrides,
): Backend {
  const context = renderer.gameContext;
  /** Where translucent views are drawn first. */
  const layer = createScratchContext();
  const enterViewport = (): void => {
    context.save();
    overrides.onRestore(() => context.restore());
    context.setTransform(1, 0, 0, 1, camera.x, camera.y);
    context.beginPath();
  };
  return {
    clip(frame, view) {
      const traceOutline = outlineTracer(frame, camera);
      enterViewport();
      traceOutline(context, view);
      context.clip();
      for (const occluder of occludersOf(frame, view, camera)) {
        // The outlines of views that tile the screen never overlap.
        if (!occluder.overlay) continue;
        context.beginPath();
        context.rect(0, 0, camera.width, camera.height);
        traceOutline(context, occluder);
        context.clip('evenodd');
      }
      context.setTransform(1, 0, 0, 1, 0, 0);
    },
    fade(opacity) {
      // Setting a canvas's size clears it.
      layer.canvas.width = renderer.width;
      layer.canvas.height = renderer.height;
      layer.imageSmoothingEnabled = context.imageSmoothingEnabled;
      overrides.set(camera.scene.sys, 'context', layer);
      overrides.set(renderer, 'currentContext', layer);
      overrides.set(context, 'globalAlpha', opacity);
      overrides.onRestore(() => context.drawImage(layer.canvas, 0, 0));
    },
    drawLines(frame) {
      enterViewport();
      context.rect(0, 0, camera.width, camera.height);
      context.clip();
      context.globalAlpha = camera.alpha;
      strokeLines(context, frame, camera);
    },
  };
}
