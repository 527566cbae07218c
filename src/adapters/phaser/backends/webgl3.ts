// All that the adapter knows of Phaser 3's pipelines.
import type { Overrides } from '../../../adapter/index.js';
import type { Driver, Triangles } from './webgl.js';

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
  flush(): void;
  beginCapture(): void;
  endCapture(): { texture: object };
}

/** The tint effect that ignores the texture. */
const solidColor = 2;

/**
 * Its mask is the depth buffer, where 1 lets a pixel through and 0 stops it. Phaser 3 never uses that buffer, whereas
 * its own masks clear the stencil and turn it off.
 */
export function createDriver3(renderer: Renderer3, overrides: Overrides): Driver {
  const { gl, pipelines } = renderer;
  const fill = ({ positions, colors }: Triangles): void => {
    const pipeline = pipelines.setMulti();
    for (let at = 0; at < colors.length; at += 3) {
      const corners = positions.slice(2 * at, 2 * at + 6);
      pipeline.batchTri(null, ...corners, 0, 0, 1, 1, colors[at], colors[at + 1], colors[at + 2], solidColor);
    }
    renderer.flush();
  };
  /** Sets the depth under some triangles, or else all over. */
  const write = (depth: number, triangles?: Triangles): void => {
    gl.depthMask(true);
    gl.clearDepth(depth);
    gl.depthRange(depth, depth);
    if (triangles) fill(triangles);
    else gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.clearDepth(1);
    gl.depthRange(0, 1);
  };
  /** With writing off, Phaser's own clears leave the mask alone. */
  const test = (comparison: number): void => {
    gl.enable(gl.DEPTH_TEST);
    gl.depthFunc(comparison);
    gl.depthMask(false);
  };
  return {
    flush: () => renderer.flush(),
    fill,
    mask(shape, holes) {
      if (!shape && holes.colors.length === 0) return;
      test(gl.ALWAYS);
      gl.colorMask(false, false, false, false);
      write(0);
      write(1, shape);
      write(0, holes);
      gl.colorMask(true, true, true, true);
      test(gl.LESS);
      // Shaders and Spine skeletons draw by themselves, and Phaser turns the depth test off after them.
      overrides.wrap(pipelines, 'rebind', (rebind, pipeline) => (rebind(pipeline), test(gl.LESS)));
      overrides.onRestore(() => {
        renderer.flush();
        gl.disable(gl.DEPTH_TEST);
        write(1);
      });
    },
    fade(opacity) {
      renderer.beginCapture();
      overrides.onRestore(() => {
        const { texture } = renderer.endCapture();
        pipelines.setMulti().drawFillRect(0, 0, renderer.width, renderer.height, 0xffffff, opacity, texture);
      });
    },
  };
}
