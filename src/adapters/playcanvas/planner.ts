import {
  type AppBase,
  type CameraComponent,
  Entity,
  Layer,
  RenderTarget,
  SORTMODE_NONE,
  Texture,
} from 'playcanvas';
import { isShown, type Overrides, viewOverhang } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { change, setClears, setDrawing } from './cameras.js';
import { effectsFor } from './effects.js';
import { checkLayers, type PlayCanvasOptions } from './options.js';
import { Overlay } from './overlay.js';
import { componentOf } from './poses.js';
import type { ScreenMesh } from './screen-mesh.js';
import type { ViewCamera } from './view-camera.js';
import { type Shared, ViewRenderer } from './view-renderer.js';

/** How one view of a frame is drawn. */
export interface ViewPass<Player> {
  readonly frame: Frame3D<Player>;
  readonly view: View3D<Player>;
  readonly camera: ViewCamera;
  /** The screen units round the view that are drawn as well. */
  readonly reach: number;
  readonly isMasked: boolean;
}

/** What each camera draws in a frame, in order. */
export type Plan<Player> = Map<CameraComponent, { meshes: ScreenMesh[]; pass?: ViewPass<Player> }>;

/** The difference in priority between one camera and the next. All fit between two of the game's whole numbers. */
const priorityStep = 1 / 1024;

/** Turns frames into cameras, which the engine then draws in its own render loop. */
export class Planner<Player> implements Shared {
  readonly app: AppBase;
  readonly root: Entity;
  readonly layer = new Layer({ name: 'couchcam', opaqueSortMode: SORTMODE_NONE });
  readonly #main: CameraComponent;
  readonly #overlay: Overlay;
  readonly #renderers = new Map<number, ViewRenderer>();
  readonly #onCamera: (camera: CameraComponent, id: number) => void;
  #target: RenderTarget | undefined;
  #hasWarned = false;

  /** `onCamera` is told of each camera that is made for a view. All lasts until `overrides` are restored. */
  constructor(
    app: AppBase,
    main: CameraComponent,
    onCamera: (camera: CameraComponent, id: number) => void,
    overrides: Overrides,
  ) {
    this.app = app;
    this.#main = main;
    this.#onCamera = onCamera;
    this.root = new Entity('couchcam', app);
    app.root.addChild(this.root);
    this.#overlay = new Overlay(app, this.root, this.layer);
    overrides.onRestore(() => {
      for (const renderer of this.#renderers.values()) renderer.destroy();
      this.#overlay.destroy();
      this.root.destroy();
      app.scene.layers.remove(this.layer);
      this.#target?.colorBuffer.destroy();
      this.#target?.destroy();
    });
  }

  target(): RenderTarget {
    const device = this.app.graphicsDevice;
    const { width, height, samples } = device;
    return (this.#target ??= new RenderTarget({
      colorBuffer: new Texture(device, { name: 'couchcam', width, height, mipmaps: false }),
      stencil: true,
      samples,
    }));
  }

  /** The game's camera that a view copies. */
  sourceOf(view: View3D<Player>, { cameraOf }: PlayCanvasOptions<Player>): CameraComponent {
    const own = view.camera.own && cameraOf?.(view.players[0]);
    return own ? componentOf(own, "cameraOf's result") : this.#main;
  }

  /** A view's renderer, with its camera aimed. */
  aim(frame: Frame3D<Player>, view: View3D<Player>, options: PlayCanvasOptions<Player>): ViewRenderer {
    const source = this.sourceOf(view, options);
    const extra = view.players.flatMap((player) => options.layersOf?.(player) ?? []);
    checkLayers(extra, "layersOf's result");
    const layers = [...new Set([this.layer.id, ...this.#overlay.viewLayers(source), ...extra])];
    const addEffects = effectsFor(source, options.addEffects);
    let renderer = this.#renderers.get(view.id);
    if (renderer?.camera.source === source && renderer.addEffects === addEffects) {
      renderer.camera.aim(frame, view, layers);
      return renderer;
    }
    renderer?.destroy();
    this.#renderers.delete(view.id);
    renderer = new ViewRenderer(this, source, addEffects);
    try {
      renderer.camera.aim(frame, view, layers);
      renderer.startEffects();
    } catch (error) {
      renderer.destroy();
      throw error;
    }
    this.#renderers.set(view.id, renderer);
    this.#onCamera(renderer.camera.component, view.id);
    return renderer;
  }

  /** With no frame, nothing is drawn. `canMask` is whether the canvas has depth and stencil buffers. */
  plan(
    frame: Frame3D<Player> | undefined,
    options: PlayCanvasOptions<Player>,
    canMask: boolean,
  ): Plan<Player> {
    const { app } = this;
    const plan: Plan<Player> = new Map();
    // A game may swap the scene's layers for others.
    if (!app.scene.layers.layerList.includes(this.layer)) app.scene.layers.insert(this.layer, 0);
    if (frame) {
      this.#overlay.takeLayers(this.#main, options.overlayLayers);
      this.#resizeTarget();
      this.#planViews(frame, options, canMask, plan);
      this.#overlay.prepare(frame, this.#main);
      plan.set(this.#overlay.camera, { meshes: [this.#overlay.lines] });
    }
    let { priority } = this.#main;
    for (const camera of plan.keys()) change(camera, { priority: (priority += priorityStep) });
    for (const { camera } of this.root.children as Entity[]) setDrawing(app, camera!, plan.has(camera!));
    return plan;
  }

  #planViews(
    frame: Frame3D<Player>,
    options: PlayCanvasOptions<Player>,
    canMask: boolean,
    plan: Plan<Player>,
  ): void {
    const views = frame.views.filter(isShown);
    const isSplit = views.length > 1;
    /** Whether the canvas may no longer be as the first camera cleared it, where the next view goes. */
    let isUsed = false;
    let first: CameraComponent | undefined;
    for (const [index, view] of views.entries()) {
      const renderer = this.aim(frame, view, options);
      const { camera, addEffects } = renderer;
      const { component, source } = camera;
      if (!addEffects) this.#warnOfEffects(source);
      const readsAround = Boolean(addEffects) || (isSplit && source.renderSceneColorMap);
      const staysIn = view.rectangular || (canMask && !this.#clearsItsBox(component));
      const isComposited = readsAround || view.opacity < 1 || (isSplit && (options.composite || !staysIn));
      const reach = !isSplit ? Infinity : readsAround ? (options.effectReach ?? Infinity) : 0;
      camera.cullTo(frame, view, reach + viewOverhang);
      if (!addEffects) change(component, { renderTarget: isComposited ? this.target() : null });
      if (isComposited) setClears(component, true);
      else if (index > 0) setClears(component, false);
      else setClears(component, source.clearColorBuffer, source.clearDepthBuffer, source.clearStencilBuffer);

      isUsed ||= isComposited || view.overlay || !view.rectangular || source !== this.#main;
      const needsMask = isSplit && isUsed && !isComposited;
      first ??= source;
      const needsBackground = source.clearColorBuffer && (view.overlay || source !== first);
      plan.set(component, {
        meshes: needsMask
          ? renderer.mask.fit(frame, view, needsBackground ? source.clearColor : undefined)
          : [],
        pass: { frame, view, camera, reach, isMasked: needsMask && !view.rectangular },
      });
      if (!isComposited) continue;
      const copier = renderer.copier(frame, view);
      copier.camera.clearColor = source.clearColor;
      setClears(copier.camera, index === 0);
      plan.set(copier.camera, { meshes: [copier.mesh] });
    }
  }

  /** A layer's own clear fills the whole scissor, whatever the mask. */
  #clearsItsBox({ layers }: CameraComponent): boolean {
    return this.app.scene.layers.layerList.some(
      (layer) =>
        layer.enabled && (layer.clearColorBuffer || layer.clearStencilBuffer) && layers.includes(layer.id),
    );
  }

  #resizeTarget(): void {
    const target = this.#target;
    const { width, height } = this.app.graphicsDevice;
    if (!target || (target.width === width && target.height === height)) return;
    target.resize(width, height);
    // This makes a `postEffects` queue fit its own targets to the new size.
    for (const { camera } of this.#renderers.values()) camera.component.rect = camera.component.rect.clone();
  }

  #warnOfEffects({ framePasses, renderTarget }: CameraComponent): void {
    if (this.#hasWarned || !(framePasses.length > 0 || renderTarget)) return;
    this.#hasWarned = true;
    console.warn("couchcam: views don't use the camera's effects or target; give them effects in addEffects");
  }
}
