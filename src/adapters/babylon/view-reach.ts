import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { PostProcess } from '@babylonjs/core/PostProcesses/postProcess.js';
import type { Frame3D } from '../../index.js';
import { blursOf, depthMapOf } from './internals.js';
import { reachesOf } from './effect-sampling.js';

/** How far round a view each stage of its picture must be drawn, in screen units. */
export interface ViewReach {
  /** For the camera's own drawing of the scene, and then for each of its post-processes. */
  readonly stages: number[];
  /** Depth maps and effect layers, which lie over the screen pixel for pixel, with their blurs. */
  readonly targets: { target: RenderTargetTexture; blurs: PostProcess[]; reach: number }[];
  /** For the meshes that the camera keeps. */
  readonly meshes: number;
}

/** `stated` is the game's `effectReach`. `meshSharingTargets` draw the meshes that the camera keeps. */
export function viewReachOf(
  camera: Camera,
  effects: PostProcess[],
  frame: Frame3D<unknown>,
  meshSharingTargets: RenderTargetTexture[],
  stated: number | undefined,
): ViewReach {
  const scene = camera.getScene();
  const unknown = stated ?? Infinity;
  const stages = reachesOf(effects, frame, unknown);
  // A pre-pass may add effects of its own, as subsurface scattering does.
  if (scene.prePass) stages[0] = Math.max(stages[0], unknown);

  const targets = (scene.effectLayers ?? [])
    .filter((layer) => /^(Glow|Highlight)Layer$/.test(layer.getClassName()))
    .map((layer) => {
      const [target, blurs] = [layer.mainTexture, blursOf(layer)];
      return { target, blurs, reach: stages[0] + reachesOf(blurs, frame, unknown, target.getSize())[0] };
    });
  // A depth map that is not for depth of field may be for any shader of the game's.
  const depthMap =
    effects.some((effect) => effect.getEffectName() === 'circleOfConfusion') && depthMapOf(camera);
  if (depthMap) targets.push({ target: depthMap, blurs: [], reach: stages[0] });

  const reachOf = (sharing: RenderTargetTexture): number =>
    targets.find(({ target }) => target === sharing)?.reach ?? unknown;
  return { stages, targets, meshes: Math.max(stages[0], ...meshSharingTargets.map(reachOf)) };
}
