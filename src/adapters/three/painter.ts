import { type Frustum, Matrix4, type Object3D, type Texture, Vector2 } from 'three';
import { deviceBox, Overrides, viewOverhang } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import type { Resources, Surface } from './backend.js';
import type { Cameras } from './cameras.js';
import { assignCamera, buffersOf, checkComposer, reachOf } from './composers.js';
import { createCompositor } from './compositor.js';
import { findFrustum, ViewCulling } from './culling.js';
import { createDepthMask, maskView } from './depth-mask.js';
import { centreLensFor } from './mirrors.js';
import {
  type Composer,
  isWebGL,
  type ThreeOptions,
  type ThreeRenderer,
  type ViewListener,
} from './options.js';
import { scanScene, shareWork } from './shared-work.js';
import { planPass, type ViewPass } from './view-pass.js';
import { createWebGLBackend } from './webgl-backend.js';
import { createWebGPUBackend } from './webgpu-backend.js';

/**
 * Draws frames. Every view is rendered with the whole screen's viewport, under a scissor: a cropped projection
 * or a mask would break backgrounds, mirrors, glass or effects.
 */
export interface Painter<Player> {
  /** Each listener, and whether it may change the scene. */
  readonly listeners: Map<ViewListener<Player>, boolean>;
  paint(scene: Object3D, frame: Frame3D<Player>, options: ThreeOptions<Player>): void;
  textureOf(id: number): Texture;
  dispose(): void;
}

/** In screen units. A lens with less shift than this counts as centred. */
const leastShift = 0.01;

export function createPainter<Player>(renderer: ThreeRenderer, cameras: Cameras<Player>): Painter<Player> {
  const listeners = new Map<ViewListener<Player>, boolean>();
  const resources: Resources = new Set();
  const overrides = new Overrides();
  const drawsInPlace = isWebGL(renderer);
  const backend = drawsInPlace
    ? createWebGLBackend(renderer, resources)
    : createWebGPUBackend(renderer, resources);
  const compositor = createCompositor(renderer, backend, resources, overrides);
  const mask = drawsInPlace && createDepthMask(backend.createMaterial(false), resources);
  let frustum: Frustum | undefined;

  function paintViews(
    surface: Surface,
    scene: Object3D,
    frame: Frame3D<Player>,
    options: ThreeOptions<Player>,
  ): void {
    const isSplit = frame.views.length > 1;
    const passes = frame.views.map((view) => planPass(frame, view, surface, options));
    for (const pass of passes) if (compositor.requested[pass.view.id]) pass.isComposited = true;
    const compositesAll =
      (isSplit && (options.composite || !drawsInPlace)) ||
      // Painting a neighbour back is exact only if that neighbour filled its box.
      passes.some((pass) => pass.isComposited && !pass.view.overlay);
    if (compositesAll) for (const pass of passes) pass.isComposited = true;

    const hasHook = [Boolean(options.beforeView), ...listeners.values()].includes(true);
    // A frame of one view is one ordinary render.
    const prepare = isSplit ? shareWork(scene, renderer, options, hasHook, overrides) : undefined;
    // One empty pass, so that even the first view is culled.
    if (isSplit) frustum ??= findFrustum(() => compositor.clear(surface), overrides);
    const pipelines = new Set<Composer>();

    function drawView(pass: ViewPass<Player>): void {
      const { view } = pass;
      // WebGL keeps a full-size buffer for each camera that sees glass. WebGPU redraws shadows only for a new camera.
      const camera = cameras.aim(drawsInPlace ? 0 : view.id + 1, frame, view, options);
      const projection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
      options.beforeView?.(view, camera);
      for (const [listener] of listeners) listener(view, camera);
      const composer = options.composerOf?.(view, camera);
      if (composer) checkComposer(composer, surface.destination !== null, pipelines);
      const scan = prepare?.(camera);
      if (Math.abs(view.camera.shift.x) > leastShift)
        centreLensFor((scan ?? scanScene(scene, renderer)).mirrors, camera, frame, view, overrides);

      const margin = viewOverhang / pass.resolution + reachOf(composer, frame, options.effectReach);
      const culling = scan && new ViewCulling(frustum!, frame, view, margin);
      const refracts = Boolean(culling && scan.refractors.some((each) => culling.sees(each)));
      surface.select(pass, refracts);
      if (culling && !refracts && margin < Infinity) {
        const buffers = composer ? buffersOf(composer).filter((buffer) => !buffer.scissorTest) : [];
        for (const buffer of buffers) {
          const { x, y, width, height } = deviceBox(frame, view, buffer, margin);
          buffer.scissor.set(x, buffer.height - y - height, width, height);
          overrides.set(buffer, 'scissorTest', true);
        }
        // Any other buffer belongs to an effect, which may read it anywhere unless the game has stated its reach.
        const isForView = () =>
          !drawsInPlace || [surface.destination, ...buffers].includes(renderer.getRenderTarget());
        culling.narrow(projection, () => options.effectReach !== undefined || isForView(), overrides);
        if (mask)
          maskView(mask, scene, frame, view, margin, () => culling.isNarrow && isForView(), overrides);
      }
      if (composer) {
        assignCamera(composer, scene, camera);
        composer.render();
      } else {
        // Views lie over each other's pixels, and the postprocessing library turns this off for good.
        overrides.set(renderer, 'autoClear', true);
        renderer.render(scene, camera);
      }
    }

    const shown = passes.filter(({ box }) => box.width * box.height > 0);
    compositor.compose(surface, frame, shown, compositesAll, (pass) =>
      overrides.during(() => drawView(pass)),
    );
  }

  return {
    listeners,
    textureOf: (id) => compositor.textureOf(id),

    paint: (scene, frame, options) =>
      overrides.during(() => {
        const destination = renderer.getRenderTarget();
        const surface = backend.open(
          destination,
          destination ?? renderer.getDrawingBufferSize(new Vector2()),
          overrides,
        );
        // A composer may leave it changed.
        overrides.set(renderer, 'autoClear', renderer.autoClear);
        if (surface.width * surface.height * frame.width * frame.height > 0)
          paintViews(surface, scene, frame, options);
      }),

    dispose() {
      for (const resource of resources) resource.dispose();
      compositor.requested.length = 0;
    },
  };
}
