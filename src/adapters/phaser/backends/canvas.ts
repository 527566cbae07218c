import type * as Phaser from 'phaser';
import type { Frame, View } from '../../../index.js';
import { hiddenStepHeight, traceSteppedView } from '../../shared/context-clip.js';
import { strokeLines } from '../../shared/context-lines.js';
import type { Loans } from '../../shared/loans.js';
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

  startViews(frame: Frame<unknown>, loans: Loans): ViewPass {
    const renderer = this.#renderer;
    const camera = this.#camera;
    const context = renderer.gameContext;
    const { x, y, width, height } = camera;
    const shapes = new ViewShapes(camera, frame);
    const [scaleX, scaleY] = [width / frame.width, height / frame.height];
    const stepHeight = hiddenStepHeight(frame, Math.min(scaleX, scaleY));
    const trace = (view: View<unknown>): void =>
      traceSteppedView(context, view, scaleX, scaleY, view.overlay ? 1 : stepHeight, height);
    return {
      clipTo(view) {
        if (shapes.isWhole) return;
        context.save();
        loans.onRestore(() => context.restore());
        context.setTransform(1, 0, 0, 1, x, y);
        context.beginPath();
        trace(view);
        context.clip();
        // The steps of views that tile the screen never overlap.
        for (const inset of shapes.blockersOf(view).filter(({ overlay }) => overlay)) {
          context.beginPath();
          context.rect(0, 0, width, height);
          trace(inset);
          context.clip('evenodd');
        }
        context.resetTransform();
      },
      drawWorld: (things, opacity) =>
        opacity < 1 ? this.#drawFaded(things, opacity, loans) : renderer.render(camera.scene, things, camera),
      drawEffects: (effects) => renderer.render(camera.scene, [], effects),
    };
  }

  drawLines(frame: Frame<unknown>): void {
    const context = this.#renderer.gameContext;
    const { x, y, width, height, alpha } = this.#camera;
    const lines = frame.lines.map((line) => ({ ...line, opacity: alpha * line.opacity }));
    context.save();
    context.setTransform(1, 0, 0, 1, x, y);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    strokeLines(context, lines, width / frame.width, height / frame.height);
    context.restore();
  }

  /** A camera's alpha would fade each thing by itself. */
  #drawFaded(things: Thing[], opacity: number, loans: Loans): void {
    const renderer = this.#renderer;
    const { scene } = this.#camera;
    const context = renderer.gameContext;
    const { width, height } = context.canvas;
    const layer = (this.#layer ??= document.createElement('canvas').getContext('2d')!);
    if (layer.canvas.width !== width || layer.canvas.height !== height)
      Object.assign(layer.canvas, { width, height });
    layer.clearRect(0, 0, width, height);
    layer.imageSmoothingEnabled = context.imageSmoothingEnabled;
    loans.during(() => {
      loans.set(scene.sys, 'context', layer);
      loans.set(renderer, 'currentContext', layer);
      renderer.render(scene, things, this.#camera);
    });
    context.globalAlpha = opacity;
    context.drawImage(layer.canvas, 0, 0);
    context.globalAlpha = 1;
  }
}
