import type { AppBase, CameraComponent, WebglGraphicsDevice } from 'playcanvas';
import { deviceBox, listen, Overrides } from '../../adapter/index.js';
import { updateTransforms } from './cameras.js';
import { testStencil } from './mask.js';
import type { ViewListener } from './options.js';
import type { Plan, ViewPass } from './planner.js';

/** Follows the engine through a planned frame, and readies the scene and the device for each camera's turn. */
export class Painter<Player> {
  /** Each listener, and whether it may change the scene. */
  readonly listeners = new Map<ViewListener<Player>, boolean>();
  /** Whether the canvas has the depth and stencil buffers that masks need. That shows only once a view is drawn. */
  canMask = true;
  readonly #app: AppBase;
  /** For one view's turn. */
  readonly #overrides = new Overrides();
  #plan: Plan<Player> = new Map();
  #beforeView: ViewListener<Player> | undefined;
  /** The view that the scene is readied to be drawn for. */
  #current: ViewPass<Player> | undefined;
  #isMasked = false;

  /** It listens until `overrides` are restored. */
  constructor(app: AppBase, overrides: Overrides) {
    this.#app = app;
    const { scene, graphicsDevice: device } = app;
    testStencil(device, () => this.#isMasked, overrides);
    const onCull = (isStarting: boolean) => (camera: CameraComponent) => {
      const { meshes = [], pass } = this.#plan.get(camera) ?? {};
      for (const mesh of meshes) mesh.show(isStarting);
      if (!pass) return;
      if (isStarting) return this.#enter(pass, false);
      this.#overrides.restore();
      // Shadows are fitted after all cameras are culled, and before any is drawn.
      pass.camera.setLens(pass.frame, pass.view, true);
    };
    listen(overrides, scene, 'precull', onCull(true));
    listen(overrides, scene, 'postcull', onCull(false));
    listen(overrides, scene, 'prerender', (camera: CameraComponent) => this.#startDrawing(camera));
    listen(overrides, scene, 'postrender:layer', () => {
      if (!this.#isMasked) return;
      this.#isMasked = false;
      device.setStencilState();
    });
    overrides.onRestore(() => this.end());
  }

  begin(plan: Plan<Player>, beforeView: ViewListener<Player> | undefined): void {
    this.#plan = plan;
    this.#beforeView = beforeView;
    for (const [camera, { pass }] of plan) if (pass) camera.calculateProjection = () => this.#confine(camera);
  }

  /** It may be called twice, and in place of the end of a frame that threw. */
  end(): void {
    for (const { meshes, pass } of this.#plan.values()) {
      for (const mesh of meshes) mesh.show(false);
      pass?.camera.setLens(pass.frame, pass.view);
    }
    this.#plan = new Map();
    this.#current = undefined;
    this.#isMasked = false;
    this.#overrides.restore();
  }

  #startDrawing(camera: CameraComponent): void {
    const pass = this.#plan.get(camera)?.pass;
    if (pass === this.#current) return;
    this.#current = pass;
    this.#overrides.restore();
    if (!pass) return;
    pass.camera.setLens(pass.frame, pass.view);
    this.#enter(pass, true);
  }

  /**
   * The engine ignores a camera's `scissorRect`, and resets the scissor for each layer. It asks for the projection
   * just after that, and in a depth pre-pass too, which has no event.
   */
  #confine(camera: CameraComponent): void {
    const device = this.#app.graphicsDevice as WebglGraphicsDevice;
    const pass = this.#plan.get(camera)?.pass;
    if (!pass || !device.insideRenderPass) return;
    this.#startDrawing(camera);
    const target = device.getRenderTarget();
    if (!camera.renderTarget) this.canMask = target.depth && target.stencil;
    const { x, y, width, height } = deviceBox(pass.frame, pass.view, target, pass.reach);
    device.setScissor(x, target.height - y - height, width, height);
    this.#isMasked = pass.isMasked && this.canMask;
  }

  #enter({ view, camera: { component, source } }: ViewPass<Player>, isDrawing: boolean): void {
    // What hangs from the game's camera, such as a weapon or a sky dome, goes with it to the view.
    const { entity } = source;
    if (entity.children.length > 0) {
      const position = entity.getLocalPosition().clone();
      const rotation = entity.getLocalRotation().clone();
      entity.setPositionAndRotation(component.entity.getPosition(), component.entity.getRotation());
      updateTransforms(entity);
      this.#overrides.onRestore(() => {
        entity.setLocalPosition(position);
        entity.setLocalRotation(rotation);
        updateTransforms(entity);
      });
    }
    let hasChanged = Boolean(this.#beforeView);
    try {
      this.#beforeView?.(view, component);
      for (const [listener, changesScene] of this.listeners) {
        if (changesScene || isDrawing) listener(view, component);
        hasChanged ||= changesScene;
      }
    } catch (error) {
      this.end();
      throw error;
    }
    if (hasChanged) updateTransforms(this.#app.root);
  }
}
