import type * as Phaser from 'phaser';
import { createScratchContext, outlineTracer, type Overrides, strokeLines } from '../../../adapter/index.js';
import type { Frame } from '../../../index.js';
import type { Camera, Thing } from '../types.js';
import type { Backend, ViewPass } from './backend.js';
import { ViewShapes } from './shapes.js';

type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;

/** Draws through the Canvas renderer of Phaser 3 or 4, and confines each view by a clip. */
export class CanvasBackend implements Backend {
  readonly #renderer: Renderer;
  readonly #camera: Camera;
  /** Where translucent views are drawn first. */
  #layer: CanvasRenderingContext2D | undefined;

  constructor(renderer: Renderer, camera: Camera) {
    this.#renderer = renderer;
    this.#camera = camera;
  }

  startViews(frame: Frame<unknown>, overrides: Overrides): ViewPass {
    const renderer = this.#renderer;
    const camera = this.#camera;
    const context = renderer.gameContext;
    const { x, y, width, height } = camera;
    const shapes = new ViewShapes(camera, frame);
    const traceOutline = outlineTracer(frame, camera);
    return {
      clipTo(view) {
        if (shapes.isWhole) return;
        context.save();
        overrides.onRestore(() => context.restore());
        context.setTransform(1, 0, 0, 1, x, y);
        context.beginPath();
        traceOutline(context, view);
        context.clip();
        // The outlines of views that tile the screen never overlap, so only insets need cutting out.
        for (const inset of shapes.occludersOf(view).filter(({ overlay }) => overlay)) {
          context.beginPath();
          context.rect(0, 0, width, height);
          traceOutline(context, inset);
          context.clip('evenodd');
        }
        context.resetTransform();
      },
      drawWorld: (things, opacity) =>
        opacity < 1
          ? this.#drawFaded(things, opacity, overrides)
          : renderer.render(camera.scene, things, camera),
      drawEffects: (effects) => renderer.render(camera.scene, [], effects),
    };
  }

  drawLines(frame: Frame<unknown>): void {
    const context = this.#renderer.gameContext;
    const camera = this.#camera;
    const { x, y, width, height, alpha } = camera;
    const lines = frame.lines.map((line) => ({ ...line, opacity: alpha * line.opacity }));
    context.save();
    context.setTransform(1, 0, 0, 1, x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    strokeLines(context, { width: frame.width, height: frame.height, lines }, camera);
    context.restore();
  }

  /** A camera's alpha would fade each thing by itself. */
  #drawFaded(things: Thing[], opacity: number, overrides: Overrides): void {
    const renderer = this.#renderer;
    const { scene } = this.#camera;
    const context = renderer.gameContext;
    const { width, height } = context.canvas;
    const layer = (this.#layer ??= createScratchContext());
    if (layer.canvas.width !== width || layer.canvas.height !== height)
      Object.assign(layer.canvas, { width, height });
    layer.clearRect(0, 0, width, height);
    layer.imageSmoothingEnabled = context.imageSmoothingEnabled;
    overrides.during(() => {
      overrides.set(scene.sys, 'context', layer);
      overrides.set(renderer, 'currentContext', layer);
      renderer.render(scene, things, this.#camera);
    });
    context.globalAlpha = opacity;
    context.drawImage(layer.canvas, 0, 0);
    context.globalAlpha = 1;
  }
}
