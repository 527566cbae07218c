// All that the adapter knows of Phaser 4's drawing contexts and render nodes.
import type * as Phaser from 'phaser';
import type { Overrides } from '../../../adapter/index.js';
import type { Frame, Rect, View } from '../../../index.js';
import { hasFilters } from '../cameras.js';
import type { Camera, Thing } from '../types.js';
import type { Backend, ViewPass } from './backend.js';
import { lineTriangles, type Triangles, ViewShapes } from './shapes.js';

type DrawingContext = Phaser.Renderer.WebGL.DrawingContext;
type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** Phaser draws only where the stencil is 0, and a game's own stencils count from there. */
const outsideBit = 0x80;

function fill(context: DrawingContext, { positions, colors }: Triangles): void {
  if (colors.length === 0) return;
  const { renderNodes } = context.renderer;
  const node = renderNodes.getNode(
    'BatchHandlerTriFlat',
  ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerTriFlat;
  context.use();
  node.batch(context, [...colors.keys()], positions, colors, false);
  context.release();
}

/**
 * These replace the methods of a drawing context and of all its clones, so that what draws through them cannot undo
 * the clip.
 */
const clipMethods = {
  getClone(this: DrawingContext, keepsAutoClear?: boolean): DrawingContext {
    return Object.assign(inherited(this).getClone.call(this, keepsAutoClear), clipMethods);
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

/** Confines drawing to each view in turn: by a scissor, and unless that is enough, by the stencil. */
class StencilPass implements ViewPass {
  readonly #context: DrawingContext;
  readonly #camera: Camera;
  readonly #shapes: ViewShapes;
  readonly #overrides: Overrides;
  #box!: Rect;

  constructor(renderer: Renderer, camera: Camera, frame: Frame<unknown>, overrides: Overrides) {
    this.#context = renderer.baseDrawingContext.getClone();
    this.#camera = camera;
    this.#shapes = new ViewShapes(camera, frame);
    this.#overrides = overrides;
    overrides.onRestore(() => clearStencil(renderer));
  }

  clipTo(view: View<unknown>): void {
    const shapes = this.#shapes;
    const box = (this.#box = shapes.boxOf(view));
    this.#context.setScissorBox(this.#camera.x + box.x, this.#camera.y + box.y, box.width, box.height);
    if (shapes.isWhole) return;
    const context = this.#context.getClone();
    const { gl } = context.renderer;
    const write = (value: number): void =>
      context.setStencil(true, gl.ALWAYS, value, 0xff, gl.REPLACE, gl.REPLACE, gl.REPLACE, value, 0xff);
    context.setColorWritemask(false, false, false, false);
    write(view.rectangular ? 0 : outsideBit);
    context.use();
    context.clear(gl.STENCIL_BUFFER_BIT);
    write(0);
    if (!view.rectangular) fill(context, shapes.trace([view]));
    write(outsideBit);
    fill(context, shapes.trace(shapes.occludersOf(view)));
  }

  drawWorld(things: Thing[], opacity: number): void {
    const camera = this.#camera;
    const { renderer } = this.#context;
    // Phaser then draws the camera into a texture, and fades that as one picture.
    if (opacity < 1) this.#overrides.set(camera, 'alpha', camera.alpha * opacity);
    renderer.emit('render', camera.scene, camera);
    this.#overrides.set(renderer, 'currentViewCamera', camera);
    this.#render(things, camera);
  }

  drawEffects(camera: Camera): void {
    this.#render([], camera);
  }

  /** Does what `renderer.render` does. */
  #render(things: Thing[], camera: Camera): void {
    const { cameraRenderNode, drawingContextPool } = this.#context.renderer;
    const overrides = this.#overrides;
    overrides.during(() => {
      // To fade a camera, Phaser draws it into a texture first, and only filters need all of that.
      if (camera.alpha < 1 && !hasFilters(camera)) {
        let requests = 0;
        overrides.wrap(drawingContextPool, 'get', (get, ...size) => {
          const texture = get(...size);
          // The camera's own texture is the first.
          if (requests++ > 0) return texture;
          const { x, y, width, height } = this.#box;
          overrides.onRestore(() => texture.setScissorBox(0, 0, texture.width, texture.height));
          texture.setScissorBox(x, y, width, height);
          overrides.set(texture, 'setScissorBox', () => {});
          return texture;
        });
      }
      cameraRenderNode.run(Object.assign(this.#context.getClone(), clipMethods), things, camera);
    });
  }
}

function clearStencil({ baseDrawingContext, gl }: Renderer): void {
  const context = baseDrawingContext.getClone();
  context.setStencil(true, gl.ALWAYS, 0, 0xff, gl.KEEP, gl.KEEP, gl.KEEP, 0, 0xff);
  context.use();
  context.clear(gl.STENCIL_BUFFER_BIT);
}

export const webgl4Internals = [
  'baseDrawingContext.setStencil',
  'baseDrawingContext.beginDraw',
  'cameraRenderNode',
  'drawingContextPool',
];

export function createWebgl4Backend(renderer: Renderer, camera: Camera): Backend {
  return {
    startViews: (frame, overrides) => new StencilPass(renderer, camera, frame, overrides),
    drawLines(frame) {
      const context = renderer.baseDrawingContext.getClone();
      context.setScissorBox(camera.x, camera.y, camera.width, camera.height);
      fill(context, lineTriangles(camera, frame));
    },
  };
}
