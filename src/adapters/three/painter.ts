import type { Object3D, Texture } from 'three';
import { Overrides, viewOverhang } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import type { Resources, Surface } from './backend.js';
import type { Cameras } from './cameras.js';
import { assignCamera, buffersOf, checkComposer, confineEffects } from './composers.js';
import { createCompositor, type Slot } from './compositor.js';
import { cullTo, frustumOf, sees } from './culling.js';
import { maskView } from './depth-mask.js';
import { Matrix4, Vector2 } from './engine.js';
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
 * would break backgrounds, mirrors, glass or effects.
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

  function paintViews(
    surface: Surface,
    scene: Object3D,
    frame: Frame3D<Player>,
    options: ThreeOptions<Player>,
  ): void {
    const isSplit = frame.views.length > 1;
    const passes = frame.views.map((view) =>
      planPass(frame, view, surface, options, view.id in compositor.requested),
    );
    const compositesAll =
      (isSplit && (options.composite || !drawsInPlace)) ||
      // Painting a neighbour back is exact only if that neighbour filled its box.
      passes.some((pass) => pass.isComposited && !pass.view.overlay);
    if (compositesAll) for (const pass of passes) pass.isComposited = true;

    const hasHook = [options.beforeView, ...listeners.values()].some(Boolean);
    // A frame of one view is one ordinary render.
    const prepare = isSplit ? shareWork(scene, renderer, options, hasHook, overrides) : undefined;
    const pipelines = new Set<Composer>();

    function drawView(pass: ViewPass<Player>, slot: Slot): void {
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

      const coverage = confineEffects(
        composer,
        frame,
        view,
        viewOverhang / pass.resolution,
        options.effectReach,
        overrides,
      );
      const frustum = frustumOf(coverage);
      const refracts = scan?.refractors.some((each) => sees(frustum, each));
      const targets = [...buffersOf(composer), surface.destination];
      surface.select(pass, refracts);
      // Any other buffer belongs to an effect, which may read it anywhere unless the game has stated its reach.
      const isForView = () =>
        !drawsInPlace || options.effectReach !== undefined || targets.includes(renderer.getRenderTarget());
      if (scan && !refracts) cullTo(frustum, projection, isForView, overrides);
      // A composer of the game's own may read the destination anywhere, or draw on it without three.js.
      if (!surface.isMaskable || pass.isComposited || (composer && targets.length < 2)) slot.save();
      if (scan && drawsInPlace && !view.rectangular)
        maskView(renderer, surface, slot, coverage, targets[0], overrides);
      // Views lie over each other's pixels. The postprocessing library turns this off for good, and any composer may change it.
      overrides.set(renderer, 'autoClear', !composer || renderer.autoClear);
      if (!composer) return renderer.render(scene, camera);
      assignCamera(composer, scene, camera);
      composer.render();
    }

    const shown = passes.filter(({ box }) => box.width * box.height > 0);
    compositor.compose(surface, frame, shown, compositesAll, (pass, slot) =>
      overrides.during(() => drawView(pass, slot)),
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
        if (surface.width * surface.height * frame.width * frame.height > 0)
          paintViews(surface, scene, frame, options);
      }),

    dispose() {
      for (const resource of resources) resource.dispose();
      compositor.requested.length = 0;
    },
  };
}
