import type * as pc from 'playcanvas';
import { deviceBox, listen, Overrides } from '../../adapter/index.js';
import { testStencil } from './mask.js';
import type { ViewListener } from './options.js';
import type { Plan } from './planner.js';
import { setLens, type ViewPass } from './view-camera.js';

/** Follows the engine through a planned frame, and readies the scene and the device for each camera's turn. */
export interface Painter<Player> {
  /** Whether the canvas has the depth and stencil buffers that masks need. That shows only once a view is drawn. */
  canMask: boolean;
  /** `listeners` has each one, and whether it may change the scene. */
  begin(plan: Plan<Player>, listeners: [ViewListener<Player> | undefined, boolean][]): void;
  /** It may be called twice, and long after a frame that threw. */
  end(): void;
}

/** The engine does this once, before it culls, and draws with the results. */
const updateTransforms = (root: pc.GraphNode): void => root.forEach((node) => node.getWorldTransform());

/** It listens until `overrides` are restored. */
export function createPainter<Player>(app: pc.AppBase, overrides: Overrides): Painter<Player> {
  const { scene } = app;
  const device = app.graphicsDevice as pc.WebglGraphicsDevice;
  /** For one view's turn. */
  const turn = new Overrides();
  let plan: Plan<Player> = new Map();
  let listeners: [ViewListener<Player> | undefined, boolean][] = [];
  /** The view that the scene is readied to be drawn for. */
  let current: ViewPass<Player> | undefined;
  let isMasked = false;

  function enter({ view, camera, source: { entity } }: ViewPass<Player>, isDrawing: boolean): void {
    // What hangs from the game's camera, such as a weapon or a sky dome, goes with it to the view.
    if (entity.children.length > 0) {
      const position = entity.getLocalPosition().clone();
      const rotation = entity.getLocalRotation().clone();
      entity.setPosition(camera.entity.getPosition());
      entity.setRotation(camera.entity.getRotation());
      updateTransforms(entity);
      turn.onRestore(() => {
        entity.setLocalPosition(position);
        entity.setLocalRotation(rotation);
        updateTransforms(entity);
      });
    }
    for (const [listener, changesScene] of listeners) if (changesScene || isDrawing) listener?.(view, camera);
    if (listeners.some(([listener, changesScene]) => listener && changesScene)) updateTransforms(app.root);
  }

  function startDrawing(camera: pc.CameraComponent): void {
    const pass = plan.get(camera)?.pass;
    if (pass === current) return;
    current = pass;
    turn.restore();
    if (!pass) return;
    setLens(pass);
    enter(pass, true);
  }

  /**
   * The engine ignores a camera's `scissorRect`, and resets the scissor for each layer. It asks for the projection
   * just after that, and in a depth pre-pass too, which has no event.
   */
  function confine(camera: pc.CameraComponent): void {
    const step = plan.get(camera);
    if (!step || !device.insideRenderPass) return;
    startDrawing(camera);
    const target = device.getRenderTarget();
    if (!camera.renderTarget) painter.canMask = target.depth && target.stencil;
    const { x, y, width, height } = deviceBox(step.pass!.frame, step.pass!.view, target, step.reach);
    device.setScissor(x, target.height - y - height, width, height);
    isMasked = step.isMasked! && painter.canMask;
  }

  const onCull = (isStarting: boolean) => (camera: pc.CameraComponent) => {
    const { meshes = [], pass } = plan.get(camera) ?? {};
    for (const mesh of meshes) mesh.visible = isStarting;
    if (!pass) return;
    turn.restore();
    if (isStarting) enter(pass, false);
    // Shadows are fitted after all cameras are culled, and before any is drawn.
    else setLens(pass, true);
  };

  const painter: Painter<Player> = {
    canMask: true,

    begin(newPlan, newListeners) {
      plan = newPlan;
      listeners = newListeners;
      for (const [camera, { pass }] of plan) if (pass) camera.calculateProjection = () => confine(camera);
    },

    end() {
      for (const { meshes } of plan.values()) for (const mesh of meshes) mesh.visible = false;
      plan = new Map();
      isMasked = false;
      turn.restore();
    },
  };

  testStencil(device, () => isMasked, overrides);
  listen(overrides, scene, 'precull', onCull(true));
  listen(overrides, scene, 'postcull', onCull(false));
  listen(overrides, scene, 'prerender', startDrawing);
  listen(overrides, scene, 'postrender:layer', () => {
    isMasked = false;
    app.graphicsDevice.setStencilState();
  });
  return painter;
}
