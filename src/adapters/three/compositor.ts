import type { Object3D, Texture } from 'three';
import { type Overrides, traceLines, traceView } from '../../adapter/index.js';
import type { Frame3D, Rect, View3D } from '../../index.js';
import type { Backend, Resources, Surface } from './backend.js';
import { Color, LessEqualDepth, OrthographicCamera, SRGBColorSpace, Scene } from './engine.js';
import { isWebGL, type ThreeRenderer } from './options.js';
import { createScreenMesh, refill, type ScreenMesh } from './screen-mesh.js';
import type { ViewPass } from './view-pass.js';
import { createViewTexture, type ViewTexture } from './view-texture.js';

/** Each view has its own, since some GPUs stall when a buffer is refilled while it is in use. */
interface ViewMeshes {
  readonly mask: ScreenMesh;
  readonly background: ScreenMesh;
  readonly picture: ScreenMesh;
}

/** Where on the destination a view is about to be drawn. */
export interface Slot extends ViewMeshes {
  readonly view: View3D<unknown>;
  /** The views that are there already, and that the view's box overlaps. */
  readonly earlier: readonly View3D<unknown>[];
  /** Whether there are any, and they have not been saved. */
  isExposed: boolean;
  /** Copies those views, to be painted back after this one. */
  save(): void;
  /** Draws a mesh on the renderer's current target, even in the middle of a render. */
  insert(mesh: ScreenMesh): void;
}

/** Puts the pictures of views together on the screen, with the dividers over them. */
export interface Compositor {
  /** The textures that the game asked for, by the view's id. */
  readonly requested: ViewTexture[];
  textureOf(id: number): Texture;
  /** `draw` renders one view. With `clears`, the composited views go over the clear colour. */
  compose<Player>(
    surface: Surface,
    frame: Frame3D<Player>,
    passes: readonly ViewPass<Player>[],
    clears: boolean,
    draw: (pass: ViewPass<Player>, slot: Slot) => void,
  ): void;
}

const color = new Color();
/** A view of the whole screen, whatever its size. */
const screen = {
  box: { x: 0, y: 0, width: Infinity, height: Infinity },
  rectangular: true,
} as View3D<unknown>;

export function createCompositor(
  renderer: ThreeRenderer,
  backend: Backend,
  resources: Resources,
  overrides: Overrides,
): Compositor {
  /** As many meshes as can be are painted in one pass. */
  const queue = new Scene();
  const camera = new OrthographicCamera(0, 1, 0, 1, -1, 1);
  const createMesh = (isTextured: boolean, settings = {}): ScreenMesh =>
    createScreenMesh(backend.createMaterial(isTextured), resources, settings);
  // These two are by the view's id.
  const meshes: ViewMeshes[] = [];
  const requested: ViewTexture[] = [];
  /** One for each resolution in use. Views take turns with it. */
  const pictures: ViewTexture[] = [];
  const saved = createViewTexture(renderer, resources);
  const lines = createMesh(false);

  return {
    requested,
    textureOf: (id) => (requested[id] ??= createViewTexture(renderer, resources, true)).target.texture,

    compose(surface, frame, passes, clears, draw) {
      const widths = [...new Set(passes.flatMap((pass) => (pass.isComposited ? pass.width : [])))];
      const pictureOf = ({ width }: ViewPass): ViewTexture =>
        (pictures[widths.indexOf(width)] ??= createViewTexture(renderer, resources));
      const meshesOf = ({ view }: ViewPass): ViewMeshes =>
        (meshes[view.id] ??= {
          mask: createMesh(false, { depthTest: true, depthWrite: true, colorWrite: false }),
          background: createMesh(false, { depthTest: true, depthFunc: LessEqualDepth }),
          picture: createMesh(true),
        });
      const whole = { x: 0, y: 0, width: surface.width, height: surface.height };
      queue.children = [];

      function paint(root: Object3D, within?: Rect, autoClear = false): void {
        overrides.during(() => {
          overrides.assign(renderer, { autoClear, sortObjects: false });
          surface.paint(root, camera, within);
        });
      }

      function flush(within = whole): void {
        if (clears || queue.children.length > 0) paint(queue, within, clears);
        clears = false;
        queue.children = [];
      }

      /** An opaque mesh also puts back the picture's depths, if they were kept. */
      function enqueue(
        mesh: ScreenMesh,
        { target }: ViewTexture,
        views: readonly View3D<unknown>[],
        opacity = 1,
      ): void {
        const { material } = mesh;
        const corner = refill(mesh, surface, opacity);
        material.map = target.texture;
        material.depths = opacity < 1 ? null : target.depthTexture;
        material.depthTest = material.depthWrite = Boolean(material.depths);
        for (const view of views) traceView(frame, view, surface, corner, opacity === 1);
        queue.children.push(mesh);
      }

      /** Draws a view on the destination, and paints back what it drew over. */
      function drawInPlace(pass: (typeof passes)[number], earlier: readonly View3D<unknown>[]): void {
        const { view, region } = pass;
        const slot: Slot = {
          ...meshesOf(pass),
          view,
          earlier,
          isExposed: earlier.length > 0,
          insert: paint,
          save() {
            if (!slot.isExposed) return;
            slot.isExposed = false;
            // WebGL draws a view of a lower resolution in the bottom left corner.
            saved.fill(surface, surface, { ...region, y: region.y + surface.height - pass.height });
          },
        };
        draw(pass, slot);
        if (pass.isComposited) pictureOf(pass).fill(surface, pass, region);
        if (requested[view.id]) {
          const { box } = view;
          requested[view.id].fill(surface, pass, region);
          const { offset, repeat } = requested[view.id].target.texture;
          const bottom = (box.y + box.height) / frame.height;
          // A `WebGPURenderer` samples its targets from the top down.
          offset.set(box.x / frame.width, isWebGL(renderer) ? 1 - bottom : bottom);
          repeat.set(box.width / frame.width, (isWebGL(renderer) ? box.height : -box.height) / frame.height);
        }
        if (slot.isExposed || earlier.length === 0) return;
        enqueue(slot.picture, saved, earlier);
        // Clipped corners would round differently each time, and a pixel that one view overdrew could be kept by the next.
        flush({ ...pass.box, y: pass.box.y + surface.height - pass.height });
      }

      // While the destination is empty, there is nothing to save.
      const first = passes.find((pass) => pass.isComposited);
      if (first) drawInPlace(first, []);
      for (const pass of passes) {
        const { view, isComposited } = pass;
        if (pass !== first) {
          flush();
          // A `WebGPURenderer` draws a composited view elsewhere.
          if (isComposited) drawInPlace(pass, isWebGL(renderer) ? [screen] : []);
          else drawInPlace(pass, view.rectangular ? [] : frame.views.slice(0, frame.views.indexOf(view)));
        }
        if (isComposited) enqueue(meshesOf(pass).picture, pictureOf(pass), [view], pass.opacity);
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
          corner(x, y, alpha * color.r, alpha * color.g, alpha * color.b, alpha);
        });
        queue.children.push(lines);
      }
      flush();
    },
  };
}
