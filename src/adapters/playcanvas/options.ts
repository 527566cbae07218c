import type { CameraComponent, Entity } from 'playcanvas';
import { between, type Check, ofType, reject } from '../../adapter/index.js';
import type { SplitScreen3DOptions, View3D } from '../../index.js';

/** A camera component, or the entity that has it. */
export type GameCamera = CameraComponent | Entity;

/** Is told of a view that is about to be culled or drawn, and of the camera that will draw it. */
export type ViewListener<Player> = (view: View3D<Player>, camera: CameraComponent) => void;

/** A `CameraFrame`, a camera's `postEffects`, or anything else that is to be destroyed with a view's camera. */
export interface Effects {
  destroy(): void;
}

/** What the PlayCanvas adapter takes besides the core's options. */
export interface PlayCanvasOptions<Player> {
  /** In rectangular layouts, a camera that the game moves itself. Its player is shown through it, and never merges. */
  cameraOf?: (player: Player) => GameCamera | undefined;
  /** The ids of the layers that a player's view shows besides those of the camera. */
  layersOf?: (player: Player) => number | readonly number[] | undefined;
  /**
   * The ids of the layers whose screen-space elements are drawn once, over the views and the dividers.
   * @default [LAYERID_UI]
   */
  overlayLayers?: readonly number[];
  /**
   * Called just before each view is drawn. PlayCanvas culls all cameras before it draws any, so it is also called just
   * before each view is culled.
   */
  beforeView?: ViewListener<Player>;
  /**
   * Gives post-processing to a camera that has just been made for a view. `source` is the game's camera that it copies.
   * @default a copy of the `cameraFrame` script on the source's entity, if it has one
   */
  addEffects?: (camera: CameraComponent, source: CameraComponent) => Effects | void;
  /**
   * Screen units by which effects and refraction read beyond the pixel that they write. What lies farther from a view
   * is then not drawn for it.
   * @default Infinity
   */
  effectReach?: number;
  /**
   * Whether every view of a split screen goes through a texture.
   * @default false: only those that need to
   */
  composite?: boolean;
}

export type PlayCanvasSplitScreenOptions<Player> = Partial<
  Omit<SplitScreen3DOptions<Player>, 'ownCamera' | 'leftHanded'>
> &
  PlayCanvasOptions<Player>;

const callback = ofType('function');

export const checkLayers: Check = (ids, name) => {
  if (!Array.isArray(ids) || !ids.every(Number.isInteger)) reject(name, 'a list of layer ids', ids);
};

export const checks: Record<keyof PlayCanvasOptions<unknown>, Check> = {
  cameraOf: callback,
  layersOf: callback,
  overlayLayers: checkLayers,
  beforeView: callback,
  addEffects: callback,
  effectReach: between(0, Infinity),
  composite: ofType('boolean'),
};
