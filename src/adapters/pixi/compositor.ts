import {
  type Container,
  type MeshGeometry,
  type Renderer,
  RenderTexture,
  type Texture,
  type WebGLRenderer,
} from 'pixi.js';
import { deviceBox, Overrides, traceView } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { startDepthMask } from './depth-mask.js';
import { hideFromPass } from './hiding.js';
import { orientAsCanvas, scissor, stopStencilTest } from './internals.js';
import { createLineDrawer } from './lines.js';
import { createScreenMesh } from './screen-mesh.js';

/**
 * Draws views straight on the canvas where a scissor or a depth mask can confine them, and else into one texture, to
 * copy their polygons from.
 */
export interface Compositor {
  /**
   * Draws the stage, without its HUD, in some of a frame's views, and then the frame's lines. `reach` is that of any
   * backdrop filter. `prepare` comes before each view.
   */
  draw<Player>(
    stage: Container,
    hud: Container[],
    frame: Frame<Player>,
    views: View<Player>[],
    reach: number,
    prepare: (view: View<Player>, index: number) => void,
  ): void;
  /** Forgets the world that it drew, and frees the texture, which is all that is large. */
  reset(): void;
}

const isTile = (view: View<unknown>): boolean => view.rectangular && !view.overlay;

export function createCompositor(renderer: Renderer): Compositor {
  const { source } = renderer.view.texture;
  const { canvas, background, gl, backBuffer } = renderer as Renderer & Partial<WebGLRenderer>;
  const overrides = new Overrides();
  const shape = createScreenMesh(renderer);
  const drawLines = createLineDrawer(renderer);
  let picture: Texture | undefined;
  /** Until the game's own drawing turns out to conflict with the mask. */
  let mayMask = true;

  const freePicture = (): void => {
    // The shader that all meshes share listens to the last texture that it drew, and would warn.
    picture?.source.off('change').style.off('change');
    picture?.destroy(true);
    picture = undefined;
  };
  source.on('resize', freePicture);

  const draw: Compositor['draw'] = (stage, hud, frame, views, reach, prepare) => {
    /** Whether ordinary renders go to a WebGL canvas, which is the other way up from a texture. */
    const isGlCanvas = !!gl && !backBuffer!.useBackBuffer;
    const trace = (view: View<unknown>): MeshGeometry => {
      traceView(frame, view, canvas, (x, y) =>
        shape.add(x, y, x / canvas.width, isGlCanvas ? 1 - y / canvas.height : y / canvas.height),
      );
      return shape.upload();
    };
    const getPicture = (): Texture => {
      const { width, height, resolution, antialias } = source;
      // A change of resolution that leaves as many pixels is no `resize`.
      if (picture?.source.resolution !== resolution) freePicture();
      picture ??= RenderTexture.create({ width, height, resolution, antialias, scaleMode: 'nearest' });
      if (isGlCanvas) orientAsCanvas(renderer, picture);
      return picture;
    };
    const opaque = views.filter((view) => view.opacity === 1);
    const masks =
      mayMask && isGlCanvas && !reach && !opaque.every(isTile) && gl.getContextAttributes()?.depth !== false;
    overrides.during(() => {
      const mask =
        masks && startDepthMask(renderer as WebGLRenderer, opaque, trace, overrides, () => (mayMask = false));
      for (const [index, view] of views.entries()) {
        const isMasked = mask && view === opaque[index];
        // Without a mask, later views cover what the first draws outside its polygons.
        const isDirect = index === 0 || isMasked || (!reach && views.slice(0, index + 1).every(isTile));
        prepare(view, index);
        overrides.during(() => {
          hideFromPass(hud, overrides);
          if (reach < Infinity)
            scissor(renderer, deviceBox(frame, view, canvas, reach), index === 0, overrides, (isOn) => {
              if (isMasked) mask(index, isOn);
              // A game that tests depth needs a buffer for that in the texture too.
              else if (isOn && !isDirect && !mayMask) renderer.renderTarget.ensureDepthStencil();
            });
          renderer.render(
            isDirect
              ? { container: stage, clear: index === 0 && background.clearBeforeRender }
              : { container: stage, clear: true, target: getPicture(), clearColor: background.colorRgba },
          );
          stopStencilTest(renderer);
        });
        if (isDirect) continue;
        trace(view);
        shape.draw(picture!, view.opacity < 1, view.opacity, background.alpha < 1);
      }
    });
    if (masks && !mayMask) draw(stage, hud, frame, views, reach, prepare);
    else drawLines(frame);
  };

  return {
    draw,
    reset() {
      freePicture();
      mayMask = true;
    },
  };
}
