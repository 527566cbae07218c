import type { OrthographicCamera, PerspectiveCamera, WebGLRenderer } from 'three';
// Not by 'three/webgpu', which `moduleResolution: node` cannot find.
import type Renderer from 'three/src/renderers/common/Renderer.js';
import { between, type Check, ofType, positive } from '../../adapter/index.js';
import type { SplitScreen3DOptions, View3D } from '../../index.js';

/** A `WebGLRenderer` or a `WebGPURenderer`. */
export type ThreeRenderer = WebGLRenderer | Renderer;

export type ViewCamera = PerspectiveCamera | OrthographicCamera;

/** Is told of a view that is about to be drawn, and of the camera that will draw it. */
export type ViewListener<Player> = (view: View3D<Player>, camera: ViewCamera) => void;

/** The `EffectComposer` of three.js or of postprocessing, a `RenderPipeline`, or anything else that draws a picture. */
export interface Composer {
  render(): void;
}

/** What the three.js adapter takes besides the core's options. */
export interface ThreeOptions<Player> {
  /**
   * World units from a rig's camera to the nearest thing that it draws.
   * @default 0.1, or more for a rig over 20 units long; an orthographic camera also draws what is behind it
   */
  near?: number;
  /**
   * World units from a rig's camera to the farthest thing that it draws.
   * @default 2000, or more for a rig over 20 units long
   */
  far?: number;
  /** In rectangular layouts, a camera that the game moves itself. Its player is shown through it, and never merges. */
  cameraOf?: (player: Player) => ViewCamera | undefined;
  /** The layers, from 0 to 31, that a player's view shows besides those in `split.layers`. */
  layersOf?: (player: Player) => number | readonly number[] | undefined;
  /** Called just before each view is drawn, with the camera that will draw it. */
  beforeView?: ViewListener<Player>;
  /** What draws a view in place of `renderer.render`. A composer's passes are given the view's camera. */
  composerOf?: (view: View3D<Player>, camera: ViewCamera) => Composer | undefined;
  /**
   * Screen units by which effects that the adapter doesn't know, such as a blur, read beyond the pixel that they write.
   * What lies farther from a view is then not drawn for it. The reach of known passes, such as FXAA, is added.
   * Stating `Infinity` also lets an `UnrealBloomPass` read beyond the view's box.
   * @default Infinity if a composer has such a pass, and otherwise 0
   */
  effectReach?: number;
  /**
   * Whether every view goes through a texture.
   * @default false: only those that need one
   */
  composite?: boolean;
  /**
   * A view's resolution, as a part of the canvas's, from 0.01 to 1.
   * @default 1
   */
  resolutionOf?: (view: View3D<Player>) => number | undefined;
  /**
   * From 0 to 1, on top of an inset's own opacity. Under the views is the renderer's clear colour.
   * @default 1
   */
  opacityOf?: (view: View3D<Player>) => number | undefined;
  /**
   * Whether world matrices are updated once for all views.
   * @default true, unless there is a `beforeView` or an `onView` listener, which might move things
   */
  shareMatrices?: boolean;
  /**
   * Whether shadow maps are drawn once for all views. Those that are fitted to the camera never are.
   * @default true, unless there is a `beforeView`, an `onView` listener or a `scene.onBeforeRender`, or what casts shadows differs by layer or level of detail
   */
  shareShadows?: boolean;
}

export type ThreeSplitScreenOptions<Player> = Partial<Omit<SplitScreen3DOptions<Player>, 'ownCamera'>> &
  ThreeOptions<Player>;

const flag = ofType('boolean');
const callback = ofType('function');

export const checks: Record<keyof ThreeOptions<unknown>, Check> = {
  near: positive,
  far: positive,
  cameraOf: callback,
  layersOf: callback,
  beforeView: callback,
  composerOf: callback,
  effectReach: between(0, Infinity),
  composite: flag,
  resolutionOf: callback,
  opacityOf: callback,
  shareMatrices: flag,
  shareShadows: flag,
};

export function isWebGL(renderer: ThreeRenderer): renderer is WebGLRenderer {
  return 'isWebGLRenderer' in renderer;
}
