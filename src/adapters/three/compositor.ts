import { Color, OrthographicCamera, Scene, type Texture } from 'three';
import { type Overrides, traceLines, traceView } from '../../adapter/index.js';
import type { Frame3D, Rect } from '../../index.js';
import type { Backend, Resources, Surface } from './backend.js';
import { SRGBColorSpace } from './constants.js';
import { isWebGL, type ThreeRenderer } from './options.js';
import { createScreenMesh, refill, type ScreenMesh } from './screen-mesh.js';
import type { ViewPass } from './view-pass.js';
import { createViewTexture, type ViewTexture } from './view-texture.js';

/** Puts the pictures of views together on the screen, with the dividers over them. */
export interface Compositor {
  /** The textures that the game asked for, by the view's id. */
  readonly requested: ViewTexture[];
  textureOf(id: number): Texture;
  /** Clears the screen, in a pass that draws nothing. */
  clear(surface: Surface): void;
  /** `draw` renders one view. With `clears`, the composited views go over the clear colour. */
  compose<Player>(
    surface: Surface,
    frame: Frame3D<Player>,
    passes: readonly ViewPass<Player>[],
    clears: boolean,
    draw: (pass: ViewPass<Player>) => void,
  ): void;
}

const color = new Color();

export function createCompositor(
  renderer: ThreeRenderer,
  backend: Backend,
  resources: Resources,
  overrides: Overrides,
): Compositor {
  /** As many meshes as can be are painted in one pass. */
  const queue = new Scene();
  const camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  // These three are by the view's id.
  const meshes: ScreenMesh[] = [];
  const copies: ViewTexture[] = [];
  const requested: ViewTexture[] = [];
  const saved = createViewTexture(renderer, resources);
  const lines = createScreenMesh(backend.createMaterial(false), resources);

  function paint(surface: Surface, autoClear: boolean, within?: Rect): void {
    overrides.during(() => {
      overrides.assign(renderer, { autoClear, sortObjects: false });
      surface.paint(queue, camera, within);
    });
  }

  return {
    requested,
    textureOf: (id) => (requested[id] ??= createViewTexture(renderer, resources, true)).target.texture,
    clear: (surface) => paint(surface, true),

    compose(surface, frame, passes, clears, draw) {
      queue.children = [];

      function flush(within?: Rect): void {
        if (clears || queue.children.length > 0) paint(surface, clears, within);
        clears = false;
        queue.children = [];
      }

      /** An opaque mesh also puts back the picture's depths, if they were kept. */
      function enqueue({ view, opacity }: ViewPass, { target }: ViewTexture): (x: number, y: number) => void {
        const mesh = (meshes[view.id] ??= createScreenMesh(backend.createMaterial(true), resources));
        const { material } = mesh;
        material.map = target.texture;
        material.depths = opacity < 1 ? null : target.depthTexture;
        material.depthTest = material.depthWrite = Boolean(material.depths);
        queue.children.push(mesh);
        return refill(mesh, surface, opacity);
      }

      for (const pass of passes) {
        if (!pass.isComposited) continue;
        const { id, box } = pass.view;
        draw(pass);
        (copies[id] ??= createViewTexture(renderer, resources)).fill(surface, pass);
        if (!requested[id]) continue;
        requested[id].fill(surface, pass);
        const { offset, repeat } = requested[id].target.texture;
        const bottom = (box.y + box.height) / frame.height;
        // A `WebGPURenderer` samples its targets from the top down.
        offset.set(box.x / frame.width, isWebGL(renderer) ? 1 - bottom : bottom);
        repeat.set(box.width / frame.width, (isWebGL(renderer) ? box.height : -box.height) / frame.height);
      }

      for (const pass of passes) {
        const { view } = pass;
        if (pass.isComposited) {
          traceView(frame, view, surface, enqueue(pass, copies[view.id]), pass.opacity === 1);
          continue;
        }
        flush();
        // A view that is not a rectangle draws over its neighbours, so those before it are saved and painted back.
        const overdrawn = view.rectangular ? 0 : frame.views.indexOf(view);
        if (overdrawn) saved.fill(surface, pass);
        draw(pass);
        if (!overdrawn) continue;
        const corner = enqueue(pass, saved);
        for (const earlier of frame.views.slice(0, overdrawn))
          traceView(frame, earlier, surface, corner, true);
        // Clipped corners would round differently each time, and a pixel that one view overdrew could be kept by the next.
        flush(pass.box);
      }

      if (frame.lines.length > 0) {
        // A target is in the working colour space, which is the default.
        const colorSpace = surface.destination ? undefined : renderer.outputColorSpace;
        const corner = refill(lines, surface, 0);
        let converted: unknown;
        traceLines(frame, surface, (x, y, alpha, channels) => {
          if (channels !== converted)
            color.setRGB(channels[0], channels[1], channels[2], SRGBColorSpace).getRGB(color, colorSpace);
          converted = channels;
          corner(x, y, alpha, color);
        });
        queue.children.push(lines);
      }
      flush();
    },
  };
}
