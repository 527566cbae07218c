import { deviceBox, type Overrides, traceLines, traceView } from '../../../adapter/index.js';
import type { Rect, Size, View } from '../../../index.js';
import { filtersOf, isPhaser3, movesPixels } from '../cameras.js';
import type { Camera } from '../types.js';
import { type Backend, occludersOf } from './backend.js';

/** Flat triangles on the canvas. */
export interface Triangles {
  /** Two numbers for each corner. */
  readonly positions: number[];
  /** For each corner, as `0xAARRGGBB`. */
  readonly colors: number[];
}

/** What differs between the WebGL renderers of Phaser 3 and 4. */
export interface Driver extends Pick<Backend, 'endViews'> {
  /** Draws what is batched, and leaves the canvas bound. */
  readonly flush: () => void;
  readonly fill: (triangles: Triangles) => void;
  /** Lets drawing through only inside `shape`, if there is one, and outside `holes`. */
  readonly mask: (shape: Triangles | undefined, holes: Triangles) => void;
  readonly fade: (opacity: number) => void;
}

const byte = (channel: number): number => Math.round(255 * channel);

/** Confines each view by a scissor, and unless that is enough, by a mask. */
export function createWebglBackend(
  renderer: Size & { readonly gl: WebGLRenderingContext },
  driver: Driver,
  camera: Camera,
  overrides: Overrides,
): Backend {
  const { gl } = renderer;
  /**
   * Narrows the scissor to a box of the viewport, on the canvas, and in the next texture if a view `isOffCanvas`. It
   * would cut the textures of effects. Phaser binds those in many places, so this listens to the context.
   */
  const narrowScissor = (box: Rect, isOffCanvas?: boolean): void => {
    // WebGL measures from the bottom left.
    const left = Math.floor(camera.x + box.x);
    const bottom = renderer.height - Math.floor(camera.y + box.y) - box.height;
    let wanted: Parameters<typeof gl.scissor> = [0, 0, renderer.width, renderer.height];
    let texture: WebGLFramebuffer | null | undefined;
    let bound: typeof texture;
    const refresh = (): void => gl.scissor(...wanted);
    driver.flush();
    overrides.onRestore(refresh);
    overrides.wrap(gl, 'scissor', (scissor, x, y, width, height) => {
      wanted = [x, y, width, height];
      if (bound && bound !== texture) return scissor(x, y, width, height);
      width = Math.min(x + width, left + box.width);
      height = Math.min(y + height, bottom + box.height);
      x = Math.max(x, left);
      y = Math.max(y, bottom);
      scissor(x, y, Math.max(0, width - x), Math.max(0, height - y));
      // Phaser 3's bitmap masks leave it off.
      gl.enable(gl.SCISSOR_TEST);
    });
    overrides.wrap(gl, 'bindFramebuffer', (bindFramebuffer, kind, framebuffer) => {
      bindFramebuffer(kind, (bound = framebuffer));
      if (isOffCanvas) texture ??= framebuffer;
      refresh();
    });
    refresh();
    overrides.onRestore(driver.flush);
  };

  const addCorner = ({ positions, colors }: Triangles, x: number, y: number, color: number): void => {
    positions.push(camera.x + x, camera.y + y);
    colors.push(color);
  };

  return {
    clip(frame, view) {
      const trace = (views: View<unknown>[]): Triangles => {
        const triangles: Triangles = { positions: [], colors: [] };
        // They are grown, so that no crack opens between them, and opaque, as a game may discard what is clear.
        for (const each of views)
          traceView(frame, each, camera, (x, y) => addCorner(triangles, x, y, 0xff000000), true);
        return triangles;
      };
      // Phaser 4 fades or filters a camera in a texture of the viewport's size.
      const isOffCanvas = isPhaser3(camera)
        ? view.opacity < 1
        : (view.opacity * camera.alpha < 1 || filtersOf(camera).length > 0) &&
          !movesPixels(camera) &&
          camera.x === 0 &&
          camera.y + camera.height === renderer.height;
      narrowScissor(deviceBox(frame, view, camera), isOffCanvas);
      driver.mask(view.rectangular ? undefined : trace([view]), trace(occludersOf(frame, view, camera)));
    },
    fade: driver.fade,
    endViews: driver.endViews,
    drawLines(frame) {
      const triangles: Triangles = { positions: [], colors: [] };
      traceLines(frame, camera, (x, y, alpha, color) =>
        addCorner(
          triangles,
          x,
          y,
          (byte(alpha * camera.alpha) << 24) |
            (byte(color[0]) << 16) |
            (byte(color[1]) << 8) |
            byte(color[2]),
        ),
      );
      narrowScissor({ x: 0, y: 0, width: camera.width, height: camera.height });
      driver.fill(triangles);
    },
  };
}
