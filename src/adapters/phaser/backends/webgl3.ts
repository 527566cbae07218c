// All that the adapter knows of Phaser 3's pipelines.
import type { Frame, View } from '../../../index.js';
import { intercept } from '../../shared/intercept.js';
import type { Loans } from '../../shared/loans.js';
import type { Camera, Scene, Thing } from '../types.js';
import type { Backend, ViewPass } from './backend.js';
import { traceLines, type Triangles, ViewShapes } from './shapes.js';

interface MultiPipeline {
  batchTri(gameObject: null, ...cornersUvsTintsAndEffect: number[]): void;
  drawFillRect(...boxTintAndAlpha: [number, number, number, number, number, number, texture: object]): void;
}

/** The adapter is compiled against Phaser 4's types. */
export interface Renderer3 {
  readonly gl: WebGLRenderingContext;
  readonly width: number;
  readonly height: number;
  readonly pipelines: { setMulti: () => MultiPipeline; rebind: (pipeline?: object) => void };
  render(scene: Scene, things: Thing[], camera: Camera): void;
  flush(): void;
  pushScissor(x: number, y: number, width: number, height: number): void;
  popScissor(): void;
  resetScissor(): void;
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
 * Confines drawing to each view in turn by the canvas's depth buffer, which Phaser 3 has and never uses: 1 lets a
 * pixel through, and 0 stops it. Phaser's masks clear the stencil and turn it off, and a scissor would also cut
 * the textures in which effects are drawn.
 */
class DepthPass implements ViewPass {
  readonly #renderer: Renderer3;
  readonly #camera: Camera;
  readonly #shapes: ViewShapes;
  readonly #loans: Loans;

  constructor(renderer: Renderer3, camera: Camera, frame: Frame<unknown>, loans: Loans) {
    this.#renderer = renderer;
    this.#camera = camera;
    this.#shapes = new ViewShapes(camera, frame);
    this.#loans = loans;
    if (this.#shapes.isWhole) return;
    const { gl, pipelines } = renderer;
    // Shaders and Spine skeletons draw by themselves, and Phaser turns the depth test off after them.
    loans.onRestore(intercept(pipelines, 'rebind', (rebind, pipeline) => (rebind(pipeline), testDepth(gl))));
    loans.onRestore(() => {
      renderer.flush();
      this.#clearDepth(1);
      gl.disable(gl.DEPTH_TEST);
    });
  }

  clipTo(view: View<unknown>): void {
    const renderer = this.#renderer;
    const shapes = this.#shapes;
    if (shapes.isWhole) return;
    const { gl } = renderer;
    renderer.flush();
    this.#clearDepth(0);
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(gl.ALWAYS);
    gl.colorMask(false, false, false, false);
    gl.depthRange(1, 1);
    fill(renderer, shapes.trace([view]));
    gl.depthRange(0, 0);
    fill(renderer, shapes.trace(shapes.blockersOf(view)));
    gl.depthRange(0, 1);
    gl.colorMask(true, true, true, true);
    testDepth(gl);
  }

  drawWorld(things: Thing[], opacity: number): void {
    const renderer = this.#renderer;
    const camera = this.#camera;
    if (opacity === 1) return renderer.render(camera.scene, things, camera);
    // A camera's alpha would fade each thing by itself.
    const { width, height } = renderer;
    let texture!: object;
    this.#loans.during(() => {
      renderer.beginCapture(width, height);
      this.#loans.onRestore(() => ({ texture } = renderer.endCapture()));
      renderer.resetScissor();
      renderer.render(camera.scene, things, camera);
    });
    renderer.pipelines.setMulti().drawFillRect(0, 0, width, height, 0xffffff, opacity, texture);
    renderer.flush();
  }

  drawEffects(camera: Camera): void {
    this.#renderer.render(camera.scene, [], camera);
  }

  /** Leaves the depth buffer open to writing. */
  #clearDepth(depth: number): void {
    const { gl } = this.#renderer;
    gl.disable(gl.SCISSOR_TEST);
    gl.depthMask(true);
    gl.clearDepth(depth);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.clearDepth(1);
    this.#renderer.resetScissor();
  }
}

/** With writing off, Phaser's own clears leave the clip alone. */
function testDepth(gl: WebGLRenderingContext): void {
  gl.enable(gl.DEPTH_TEST);
  gl.depthFunc(gl.LESS);
  gl.depthMask(false);
}

export function webgl3Internals(renderer: Partial<Renderer3>): Record<string, unknown> {
  return {
    'PipelineManager.setMulti': renderer.pipelines?.setMulti,
    'PipelineManager.rebind': renderer.pipelines?.rebind,
    'WebGLRenderer.beginCapture': renderer.beginCapture,
    'WebGLRenderer.resetScissor': renderer.resetScissor,
  };
}

export function createWebgl3Backend(renderer: Renderer3, camera: Camera): Backend {
  return {
    startViews: (frame, loans) => new DepthPass(renderer, camera, frame, loans),
    drawLines(frame) {
      renderer.pushScissor(camera.x, camera.y, camera.width, camera.height);
      fill(renderer, traceLines(camera, frame));
      renderer.popScissor();
    },
  };
}
