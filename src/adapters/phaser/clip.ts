// All that the adapter knows of Phaser's drawing contexts and render nodes.
import type Phaser from 'phaser';
import { Box } from '../../geometry/vector.js';
import type { Frame, View } from '../../index.js';
import { readColor } from '../shared/css-color.js';
import { intercept } from '../shared/intercept.js';
import { traceLine } from '../shared/line-triangles.js';
import type { Loans } from '../shared/loans.js';
import { deviceBox, traceView, type TriangleSink } from '../shared/view-triangles.js';
import { hasFilters } from './cameras.js';
import type { Camera, DrawingContext, Renderer, Thing } from './types.js';

/** Phaser draws only where the stencil is 0, and a game's own stencils count from there. */
const outsideBit = 0x80;

/** Flat triangles in a camera's viewport. */
class Triangles implements TriangleSink {
  readonly #positions: number[] = [];
  readonly #colors: number[] = [];
  readonly #camera: Camera;
  rgb = 0;
  alpha = 1;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  corner(x: number, y: number, coverage: number): void {
    this.#positions.push(this.#camera.x + x, this.#camera.y + y);
    this.#colors.push(((Math.round(255 * coverage * this.alpha) << 24) | this.rgb) >>> 0);
  }

  draw(context: DrawingContext): void {
    if (this.#colors.length === 0) return;
    const { renderNodes } = context.renderer;
    const node = renderNodes.getNode(
      'BatchHandlerTriFlat',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerTriFlat;
    context.use();
    node.batch(context, [...this.#colors.keys()], this.#positions, this.#colors, false);
    context.release();
  }
}

/** Goes on a drawing context and all its clones, so that what draws through them cannot undo the clip. */
const confinement = {
  getClone(this: DrawingContext, keepsAutoClear?: boolean): DrawingContext {
    return Object.assign(inherited(this).getClone.call(this, keepsAutoClear), confinement);
  },
  /** A camera would open the scissor to its whole viewport. */
  setScissorBox(): void {},
  /** A game's stencil may clear the whole buffer. */
  beginDraw(this: DrawingContext): void {
    (this.state.stencil as unknown as { writeMask: number }).writeMask &= ~outsideBit;
    inherited(this).beginDraw.call(this);
  },
};

const inherited = (context: DrawingContext): DrawingContext =>
  Object.getPrototypeOf(context) as DrawingContext;

/** Confines drawing to each view of a frame in turn: by a scissor, and unless that is enough, by the stencil. */
export class Clip {
  readonly #context: DrawingContext;
  readonly #camera: Camera;
  readonly #frame: Frame<unknown>;
  /** Of each view, in the camera's viewport. */
  readonly #boxes: Box[];
  #index = 0;

  constructor(renderer: Renderer, camera: Camera, frame: Frame<unknown>) {
    this.#context = renderer.baseDrawingContext.getClone();
    this.#camera = camera;
    this.#frame = frame;
    this.#boxes = frame.views.map((view) => {
      const box = new Box();
      deviceBox(view, camera.width / frame.width, camera.height / frame.height, box);
      return box;
    });
  }

  moveTo(view: View<unknown>): void {
    const { views } = this.#frame;
    const index = (this.#index = views.indexOf(view));
    const box = this.#boxes[index];
    this.#context.setScissorBox(this.#camera.x + box.x, this.#camera.y + box.y, box.width, box.height);
    if (views.length === 1 && view.rectangular) return;
    const context = this.#context.getClone();
    const { gl } = context.renderer;
    const write = (value: number): void =>
      context.setStencil(true, gl.ALWAYS, value, 0xff, gl.REPLACE, gl.REPLACE, gl.REPLACE, value, 0xff);
    context.setColorWritemask(false, false, false, false);
    write(view.rectangular ? 0 : outsideBit);
    context.use();
    context.clear(gl.STENCIL_BUFFER_BIT);
    write(0);
    if (!view.rectangular) this.#trace([view]).draw(context);
    // A pixel is drawn by one view only, or the other would show through wherever the world is clear.
    const blocks = (other: View<unknown>, at: number): boolean =>
      box.overlaps(this.#boxes[at]) &&
      (other.overlay ? at > index && other.opacity === 1 : at < index && !view.overlay);
    write(outsideBit);
    this.#trace(views.filter(blocks)).draw(context);
  }

  /** Does what `renderer.render` does. */
  render(things: Thing[], camera: Camera, loans: Loans): void {
    const { cameraRenderNode, drawingContextPool } = this.#context.renderer;
    loans.during(() => {
      // To fade a camera, Phaser draws it into a texture first, and only filters need all of that.
      if (camera.alpha < 1 && !hasFilters(camera)) {
        const stop = intercept(drawingContextPool, 'get', (get, ...size) => {
          stop();
          const texture = get(...size);
          const { x, y, width, height } = this.#boxes[this.#index];
          loans.onRestore(() => texture.setScissorBox(0, 0, texture.width, texture.height));
          texture.setScissorBox(x, y, width, height);
          loans.set(texture, 'setScissorBox', () => {});
          return texture;
        });
        loans.onRestore(stop);
      }
      cameraRenderNode.run(Object.assign(this.#context.getClone(), confinement), things, camera);
    });
  }

  /** The shapes are grown, so that no crack opens between them. */
  #trace(views: View<unknown>[]): Triangles {
    const { width, height } = this.#camera;
    const frame = this.#frame;
    const triangles = new Triangles(this.#camera);
    for (const view of views)
      traceView(
        view,
        width / frame.width,
        height / frame.height,
        { x: 0, y: 0, width, height },
        true,
        triangles,
      );
    return triangles;
  }
}

export function clearStencil({ baseDrawingContext, gl }: Renderer): void {
  const context = baseDrawingContext.getClone();
  context.setStencil(true, gl.ALWAYS, 0, 0xff, gl.KEEP, gl.KEEP, gl.KEEP, 0, 0xff);
  context.use();
  context.clear(gl.STENCIL_BUFFER_BIT);
}

export function drawLines(
  renderer: Renderer,
  camera: Camera,
  { lines, width, height }: Frame<unknown>,
): void {
  if (lines.length === 0) return;
  const triangles = new Triangles(camera);
  for (const [index, line] of lines.entries()) {
    const [red, green, blue, alpha] = readColor(line.color, 'color');
    triangles.rgb = (Math.round(255 * red) << 16) | (Math.round(255 * green) << 8) | Math.round(255 * blue);
    triangles.alpha = alpha * line.opacity * camera.alpha;
    traceLine(lines, index, camera.width / width, camera.height / height, triangles);
  }
  const context = renderer.baseDrawingContext.getClone();
  context.setScissorBox(camera.x, camera.y, camera.width, camera.height);
  triangles.draw(context);
}
