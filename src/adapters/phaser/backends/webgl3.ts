// All that the adapter knows of Phaser 3's pipelines.
import type { Overrides } from '../../../adapter/index.js';
import type { Frame, View } from '../../../index.js';
import type { Camera, Scene, Thing } from '../types.js';
import type { Backend, ViewPass } from './backend.js';
import { ScreenScissor } from './screen-scissor.js';
import { lineTriangles, type Triangles, ViewShapes } from './shapes.js';

interface MultiPipeline {
  batchTri(gameObject: null, ...cornersUvsTintsAndEffect: number[]): void;
  drawFillRect(...boxTintAndAlpha: [number, number, number, number, number, number, texture: object]): void;
}

/** The adapter is compiled against Phaser 4's types. */
export interface Renderer3 {
  readonly gl: WebGLRenderingContext;
  readonly width: number;
  readonly height: number;
  readonly drawingBufferHeight: number;
  readonly pipelines: { setMulti: () => MultiPipeline; rebind: (pipeline?: object) => void };
  render(scene: Scene, things: Thing[], camera: Camera): void;
  flush(): void;
  pushScissor(x: number, y: number, width: number, height: number): void;
  popScissor(): void;
  beginCapture(width: number, height: number): void;
  endCapture(): { texture: object };
}

/** The tint effect that ignores the texture. */
const solidColor = 2;

function fill(renderer: Renderer3, { positions, colors }: Triangles): void {
  const pipeline = renderer.pipelines.setMulti();
  for (let at = 0; at < colors.length; at += 3) {
    const corners = positions.slice(2 * at, 2 * at + 6);
    pipeline.batchTri(null, ...corners, 0, 0, 1, 1, colors[at], colors[at + 1], colors[at + 2], solidColor);
  }
  renderer.flush();
}

/**
 * Confines drawing to each view in turn: by a scissor, and unless that is enough, by the depth buffer, where 1 lets a
 * pixel through and 0 stops it. Phaser 3 never uses that buffer, whereas its masks clear the stencil and turn it off.
 */
class DepthPass implements ViewPass {
  readonly #renderer: Renderer3;
  readonly #camera: Camera;
  readonly #shapes: ViewShapes;
  readonly #overrides: Overrides;
  /** A view that fills the viewport has none. */
  readonly #scissor: ScreenScissor | undefined;

  constructor(renderer: Renderer3, camera: Camera, frame: Frame<unknown>, overrides: Overrides) {
    this.#renderer = renderer;
    this.#camera = camera;
    this.#shapes = new ViewShapes(camera, frame);
    this.#overrides = overrides;
    if (this.#shapes.isWhole) return;
    const { gl, width, height, drawingBufferHeight } = renderer;
    renderer.flush();
    this.#scissor = new ScreenScissor(
      gl,
      { x: 0, y: drawingBufferHeight - height, width, height },
      overrides,
    );
  }

  clipTo(view: View<unknown>): void {
    const renderer = this.#renderer;
    const shapes = this.#shapes;
    const overrides = this.#overrides;
    if (!this.#scissor) return;
    const { gl, pipelines, drawingBufferHeight } = renderer;
    const { x, y, width, height } = shapes.boxOf(view);
    const [left, top] = [Math.floor(this.#camera.x + x), Math.floor(this.#camera.y + y)];
    this.#scissor.narrowTo({ x: left, y: drawingBufferHeight - top - height, width, height });
    const occluders = shapes.occludersOf(view);
    if (!view.rectangular || occluders.length > 0) {
      clearDepth(gl, view.rectangular ? 1 : 0);
      gl.enable(gl.DEPTH_TEST);
      gl.depthFunc(gl.ALWAYS);
      gl.colorMask(false, false, false, false);
      gl.depthRange(1, 1);
      if (!view.rectangular) fill(renderer, shapes.trace([view]));
      gl.depthRange(0, 0);
      fill(renderer, shapes.trace(occluders));
      gl.depthRange(0, 1);
      gl.colorMask(true, true, true, true);
      testDepth(gl);
      // Shaders and Spine skeletons draw by themselves, and Phaser turns the depth test off after them.
      overrides.wrap(pipelines, 'rebind', (rebind, pipeline) => (rebind(pipeline), testDepth(gl)));
      overrides.onRestore(() => {
        gl.disable(gl.DEPTH_TEST);
        clearDepth(gl, 1);
      });
    }
    overrides.onRestore(() => renderer.flush());
  }

  drawWorld(things: Thing[], opacity: number): void {
    const renderer = this.#renderer;
    const camera = this.#camera;
    const overrides = this.#overrides;
    if (opacity === 1) return renderer.render(camera.scene, things, camera);
    // A camera's alpha would fade each thing by itself.
    const { width, height } = renderer;
    let texture!: object;
    overrides.during(() => {
      renderer.beginCapture(width, height);
      overrides.onRestore(() => ({ texture } = renderer.endCapture()));
      this.#scissor?.treatBoundAsScreen(overrides);
      renderer.render(camera.scene, things, camera);
    });
    renderer.pipelines.setMulti().drawFillRect(0, 0, width, height, 0xffffff, opacity, texture);
    renderer.flush();
  }

  drawEffects(camera: Camera): void {
    this.#renderer.render(camera.scene, [], camera);
  }
}

/** Leaves the depth buffer open to writing. */
function clearDepth(gl: WebGLRenderingContext, depth: number): void {
  gl.depthMask(true);
  gl.clearDepth(depth);
  gl.clear(gl.DEPTH_BUFFER_BIT);
  gl.clearDepth(1);
}

/** With writing off, Phaser's own clears leave the clip alone. */
function testDepth(gl: WebGLRenderingContext): void {
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LESS);
  gl.depthMask(false);
}

export const webgl3Internals = [
  'pipelines.setMulti',
  'pipelines.rebind',
  'beginCapture',
  'drawingBufferHeight',
];

export function createWebgl3Backend(renderer: Renderer3, camera: Camera): Backend {
  return {
    startViews: (frame, overrides) => new DepthPass(renderer, camera, frame, overrides),
    drawLines(frame) {
      renderer.pushScissor(camera.x, camera.y, camera.width, camera.height);
      fill(renderer, lineTriangles(camera, frame));
      renderer.popScissor();
    },
  };
}
