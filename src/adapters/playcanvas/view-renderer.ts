import {
  type AppBase,
  BLENDEQUATION_ADD,
  BLENDMODE_CONSTANT,
  BLENDMODE_ONE_MINUS_CONSTANT,
  BlendState,
  type CameraComponent,
  type Entity,
  type Layer,
  type RenderTarget,
} from 'playcanvas';
import { Overrides, traceView } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { createScreenCamera } from './cameras.js';
import { Mask } from './mask.js';
import type { PlayCanvasOptions } from './options.js';
import { ScreenMesh } from './screen-mesh.js';
import { ViewCamera } from './view-camera.js';

/** What the views of a split screen share. */
export interface Shared {
  readonly app: AppBase;
  /** The parent of their cameras. */
  readonly root: Entity;
  /** The first layer that each camera draws, for masks, copies and lines. */
  readonly layer: Layer;
  /** The one texture that composited views go through, each in its turn. */
  target(): RenderTarget;
}

/** All that draws one view. It lasts from frame to frame, and rests while no view has its id. */
export class ViewRenderer {
  readonly camera: ViewCamera;
  readonly mask: Mask;
  readonly addEffects: PlayCanvasOptions<unknown>['addEffects'];
  readonly #shared: Shared;
  /** Until `destroy`. */
  readonly #overrides = new Overrides();
  #copier: { camera: CameraComponent; mesh: ScreenMesh } | undefined;

  constructor(shared: Shared, source: CameraComponent, addEffects: ViewRenderer['addEffects']) {
    const { app, root, layer } = shared;
    this.#shared = shared;
    this.addEffects = addEffects;
    this.camera = new ViewCamera(app, root, source);
    this.mask = new Mask(app.graphicsDevice, layer);
    const { entity } = this.camera.component;
    this.#overrides.onRestore(() => {
      this.mask.destroy();
      entity.destroy();
    });
  }

  /** Effects keep the target that their camera had when they were made, so such a view is always composited. */
  startEffects(): void {
    const { component, source } = this.camera;
    if (!this.addEffects) return;
    component.renderTarget = this.#shared.target();
    const effects = this.addEffects(component, source);
    this.#overrides.onRestore(() => effects?.destroy?.());
  }

  /** The camera and the mesh that copy the view from the shared target to the canvas. */
  copier(frame: Frame3D<unknown>, view: View3D<unknown>): { camera: CameraComponent; mesh: ScreenMesh } {
    const { camera, mesh } = (this.#copier ??= this.#createCopier());
    const device = this.#shared.app.graphicsDevice;
    // A constant, as the picture's own alpha must reach a see-through canvas.
    const { opacity } = view;
    camera.calculateProjection = () => {
      if (device.insideRenderPass) device.setBlendColor(opacity, opacity, opacity, opacity);
    };
    return { camera, mesh: mesh.fill(0, (corner) => traceView(frame, view, device, corner)) };
  }

  destroy(): void {
    this.#overrides.restore();
  }

  #createCopier(): { camera: CameraComponent; mesh: ScreenMesh } {
    const { app, root, layer } = this.#shared;
    const camera = createScreenCamera(app, root);
    camera.layers = [layer.id];
    const blendState = new BlendState(
      true,
      BLENDEQUATION_ADD,
      BLENDMODE_CONSTANT,
      BLENDMODE_ONE_MINUS_CONSTANT,
    );
    const { colorBuffer } = this.#shared.target();
    const mesh = new ScreenMesh(app.graphicsDevice, layer, { blendState, depthWrite: false }, colorBuffer);
    const { entity } = camera;
    this.#overrides.onRestore(() => {
      mesh.destroy();
      entity.destroy();
    });
    return { camera, mesh };
  }
}
