import * as pc from 'playcanvas';
import { isShown, Overrides } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { change, createCamera, isEnabled, setClears, setDrawing, type Shared } from './cameras.js';
import { type Copier, createCopier, createTarget } from './compositor.js';
import { copyEffectsScript, effectsScriptOf } from './effects.js';
import { createMask, type Mask } from './mask.js';
import { checkLayers, type PlayCanvasOptions } from './options.js';
import { createOverlay } from './overlay.js';
import { componentOf } from './poses.js';
import { aim, narrowFrustum, type ViewPass } from './view-camera.js';

/** What one camera does in a frame. */
export interface Step<Player> {
  /** What it draws before anything else. */
  readonly meshes: pc.MeshInstance[];
  /** The view that it draws, if it does. */
  readonly pass?: ViewPass<Player>;
  /** The screen units round the view that are drawn as well. */
  readonly reach?: number;
  readonly isMasked?: boolean;
}

/** The cameras of a frame, in order. */
export type Plan<Player> = Map<pc.CameraComponent, Step<Player>>;

/** All that draws one view. It lasts from frame to frame, and rests while no view has its id. */
interface ViewRenderer {
  readonly camera: pc.CameraComponent;
  readonly source: pc.CameraComponent;
  readonly addEffects: PlayCanvasOptions<unknown>['addEffects'];
  readonly cullTo: ReturnType<typeof narrowFrustum>;
  readonly mask: Mask;
  /** Until it is destroyed. */
  readonly overrides: Overrides;
  copier?: Copier;
}

/** Turns frames into cameras, which the engine then draws in its own render loop. */
export interface Planner<Player> {
  /** A view's renderer, with its camera aimed. */
  rendererOf(frame: Frame3D<Player>, view: View3D<Player>, options: PlayCanvasOptions<Player>): ViewRenderer;
  /** `canMask` is whether the canvas has depth and stencil buffers. */
  plan(frame: Frame3D<Player>, options: PlayCanvasOptions<Player>, canMask: boolean): Plan<Player>;
}

/** The difference in priority between one camera and the next. All fit between two of the game's whole numbers. */
const priorityStep = 1 / 1024;

/** A player's own camera, if a view is through one. */
export function ownCameraOf<Player>(
  view: View3D<Player>,
  { cameraOf }: PlayCanvasOptions<Player>,
): pc.CameraComponent | undefined {
  const own = view.camera.own && cameraOf?.(view.players[0]);
  return own ? componentOf(own) : undefined;
}

/** `onCamera` is told of each camera that is made for a view. All lasts until `overrides` are restored. */
export function createPlanner<Player>(
  shared: Shared,
  overrides: Overrides,
  main: pc.CameraComponent,
  onCamera: (camera: pc.CameraComponent, id: number, overrides: Overrides) => void,
): Planner<Player> {
  const { app, root, layer } = shared;
  const { graphicsDevice: device, scene } = app;
  // It takes no memory until it is drawn to.
  const target = createTarget(device, overrides);
  const overlay = createOverlay(shared, overrides, main);
  const renderers = new Map<number, ViewRenderer>();
  let hasWarned = false;
  overrides.onRestore(() => {
    for (const renderer of renderers.values()) renderer.overrides.restore();
    scene.layers.remove(layer);
  });

  function rendererOf(
    frame: Frame3D<Player>,
    view: View3D<Player>,
    options: PlayCanvasOptions<Player>,
  ): ViewRenderer {
    const source = ownCameraOf(view, options) ?? main;
    const { addEffects = effectsScriptOf(source) ? copyEffectsScript : undefined, layersOf } = options;
    const extra = view.players.flatMap((player) => layersOf?.(player) ?? []);
    checkLayers(extra, "layersOf's result");
    const layers = [layer.id, ...source.layers.map((id) => overlay.layerForViews(id)), ...extra];
    const old = renderers.get(view.id);
    if (old?.source === source && old.addEffects === addEffects) {
      aim({ frame, view, camera: old.camera, source }, layers);
      return old;
    }
    old?.overrides.restore();
    const own = new Overrides();
    const camera = createCamera(shared, own);
    const renderer = {
      camera,
      source,
      addEffects,
      cullTo: narrowFrustum(camera),
      mask: createMask(shared, own),
      overrides: own,
    };
    renderers.set(view.id, renderer);
    onCamera(camera, view.id, own);
    aim({ frame, view, camera, source }, layers);
    if (addEffects) {
      // Effects keep the target that their camera had when they were made, so such a view is always composited.
      camera.renderTarget = target;
      const effects = addEffects(camera, source);
      own.onRestore(() => effects?.destroy?.());
    } else if (!hasWarned && (source.framePasses[0] || source.renderTarget)) {
      hasWarned = true;
      console.warn("couchcam: views don't use the camera's effects or target; see addEffects");
    }
    return renderer;
  }

  /** A layer's own clear fills the whole scissor, whatever the mask. */
  const clearsItsBox = ({ layers }: pc.CameraComponent): boolean =>
    scene.layers.layerList.some(
      (each) => (each.clearColorBuffer || each.clearStencilBuffer) && layers.includes(each.id),
    );

  function planViews(
    plan: Plan<Player>,
    frame: Frame3D<Player>,
    options: PlayCanvasOptions<Player>,
    canMask: boolean,
  ): void {
    const views = frame.views.filter(isShown);
    const isSplit = views.length > 1;
    /** The source of the first view, which clears the canvas for all. */
    let first: pc.CameraComponent | undefined;
    /** Whether the next view's place may no longer be as that left it. */
    let isUsed = false;
    for (const view of views) {
      const renderer = rendererOf(frame, view, options);
      const { camera, source, addEffects } = renderer;
      const isFirst = !first;
      first ??= source;
      const readsAround = addEffects || (isSplit && source.renderSceneColorMap);
      const spills = !view.rectangular && (!canMask || clearsItsBox(camera));
      const isComposited = readsAround || view.opacity < 1 || (isSplit && (options.composite || spills));
      const reach = readsAround ? (options.effectReach ?? Infinity) : 0;
      const pass = { frame, view, camera, source };
      renderer.cullTo(pass, reach);
      if (!addEffects) change(camera, { renderTarget: isComposited ? target : null });
      setClears(camera, Boolean(isComposited) || (isFirst && source));
      const needsBackground = view.overlay || source !== first;
      isUsed ||= needsBackground || !view.rectangular;
      const hasMask = isSplit && isUsed && !isComposited;
      const background = needsBackground && source.clearColorBuffer ? source.clearColor : undefined;
      const meshes = hasMask ? renderer.mask(frame, view, background) : [];
      plan.set(camera, { meshes, pass, reach, isMasked: hasMask && !view.rectangular });
      if (!isComposited) continue;
      const [copier, copy] = (renderer.copier ??= createCopier(shared, renderer.overrides, target))(
        frame,
        view,
      );
      copier.clearColor = source.clearColor;
      setClears(copier, isFirst);
      plan.set(copier, { meshes: copy });
    }
  }

  return {
    rendererOf,

    plan(frame, options, canMask) {
      const plan: Plan<Player> = new Map();
      const { width, height } = device;
      // A game may swap the scene's layers for others.
      if (!scene.layers.layerList.includes(layer)) scene.layers.insert(layer, 0);
      if (isEnabled(main) && frame.width * frame.height * width * height > 0) {
        if (target.width !== width || target.height !== height) {
          target.resize(width, height);
          // This makes a `postEffects` queue fit its own targets to the new size.
          for (const { camera } of renderers.values()) camera.rect = camera.rect.clone();
        }
        const [camera, meshes] = overlay.prepare(frame, options.overlayLayers);
        planViews(plan, frame, options, canMask);
        plan.set(camera, { meshes });
      }
      let { priority } = main;
      for (const camera of plan.keys()) change(camera, { priority: (priority += priorityStep) });
      for (const { camera } of root.children as pc.Entity[]) setDrawing(app, camera!, plan.has(camera!));
      return plan;
    },
  };
}
