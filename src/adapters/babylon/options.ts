import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import { between, type Check, ofType } from '../../adapter/index.js';
import type { SplitScreen3DOptions, View3D } from '../../index.js';

/** Is told of a view that is about to be drawn, and of the camera that will draw it. */
export type ViewListener<Player> = (view: View3D<Player>, camera: Camera) => void;

/** What the Babylon.js adapter takes besides the core's options. */
export interface BabylonOptions<Player> {
  /** In rectangular layouts, a camera that the game moves itself. Its player is shown through it, and never merges. */
  cameraOf?: (player: Player) => Camera | undefined;
  /** The bits of `layerMask` that a player's view shows besides those of the camera. */
  layerMaskOf?: (player: Player) => number | undefined;
  /**
   * The camera whose post-processes, layer mask and depth range a view is drawn with. Its pose is not used.
   * @default the player's own camera, or else the scene's
   */
  effectsOf?: (view: View3D<Player>) => Camera | undefined;
  /** Called just before each view is drawn, with the camera that will draw it. */
  beforeView?: ViewListener<Player>;
  /**
   * Screen units by which the game's own effects, or SSAO and the like, read beyond the pixel that they write. What
   * lies farther from a view is then not drawn for it. The reach of Babylon's plainer effects is known, and is added.
   * @default Infinity
   */
  effectReach?: number;
  /**
   * Whether shadow maps are drawn once for all views. Cascaded ones, and those of lights that move between views, never are.
   * @default true, unless a `beforeView` or `onView` listener might move things, or a caster has levels of detail or hangs from the camera
   */
  shareShadows?: boolean;
}

export type BabylonSplitScreenOptions<Player> = Partial<
  Omit<SplitScreen3DOptions<Player>, 'ownCamera' | 'leftHanded'>
> &
  BabylonOptions<Player>;

const callback = ofType('function');

export const checks: Record<keyof BabylonOptions<unknown>, Check> = {
  cameraOf: callback,
  layerMaskOf: callback,
  effectsOf: callback,
  beforeView: callback,
  effectReach: between(0, Infinity),
  shareShadows: ofType('boolean'),
};
