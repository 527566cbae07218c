import type { Camera, LightShadow, LOD, Material, Mesh, Object3D } from 'three';
import type { Overrides } from '../../adapter/index.js';
import { VSMShadowMap } from './engine.js';
import { ignoresShift } from './mirrors.js';
import type { ThreeOptions, ThreeRenderer } from './options.js';

/** The fields, of several kinds of object, that the scan reads. */
type Scanned = Object3D &
  Partial<Pick<Mesh, 'material'> & Pick<LOD, 'isLOD' | 'autoUpdate'>> & { shadow?: Shadow };
type Shadow = LightShadow & { isSunLightShadow?: boolean; shadowNode?: unknown };
type Refracting = Material & { transmission?: number; transmissionNode?: unknown; backdropNode?: unknown };

function refracts(material: Refracting): boolean {
  return Boolean(material.transmission || material.transmissionNode || material.backdropNode);
}

/** What in a scene decides how much work its views can share or skip. */
export interface SceneScan {
  /** Objects that show what is drawn behind and beside them, which may lie outside the view. */
  readonly refractors: Object3D[];
  /** Those that need a centred lens. */
  readonly mirrors: Object3D[];
  /** Those that are redrawn on each render, and are the same for any camera. */
  readonly shadows: Shadow[];
  casterLayers: number;
  hasDetailedCasters: boolean;
}

export function scanScene(scene: Object3D, renderer: ThreeRenderer): SceneScan {
  const scan: SceneScan = {
    refractors: [],
    mirrors: [],
    shadows: [],
    casterLayers: 0,
    hasDetailedCasters: false,
  };
  visit(scene, false, renderer.shadowMap.type === VSMShadowMap, scan);
  return scan;
}

function visit(object: Scanned, isDetailLevel: boolean, receiversCast: boolean, scan: SceneScan): void {
  // Each camera chooses which level of detail is visible.
  if (!object.visible && !isDetailLevel) return;
  const { material } = object;
  if (material) {
    if (ignoresShift(object)) scan.mirrors.push(object);
    if (Array.isArray(material) ? material.some(refracts) : refracts(material)) scan.refractors.push(object);
    if (object.castShadow || (receiversCast && object.receiveShadow)) {
      scan.casterLayers |= object.layers.mask;
      scan.hasDetailedCasters ||= isDetailLevel;
    }
  } else if (object.castShadow) {
    const { shadow } = object;
    // A sun's cascades are fitted to the camera, and so may be those of a custom node.
    if (shadow?.autoUpdate && !shadow.isSunLightShadow && !shadow.shadowNode) scan.shadows.push(shadow);
  }
  for (const child of object.children)
    visit(child, isDetailLevel || Boolean(object.isLOD && object.autoUpdate), receiversCast, scan);
}

/**
 * Does once, for all the views of a frame, the work that would come out the same for each, until `overrides` are
 * restored. Returns a function to call before each view, which gives the scene's scan for that view.
 */
export function shareWork(
  scene: Object3D,
  renderer: ThreeRenderer,
  { shareMatrices, shareShadows }: Pick<ThreeOptions<never>, 'shareMatrices' | 'shareShadows'>,
  hasHook: boolean,
  overrides: Overrides,
): (camera: Camera) => SceneScan {
  const sharesMatrices = (shareMatrices ?? !hasHook) && scene.matrixWorldAutoUpdate;
  if (sharesMatrices) {
    scene.updateMatrixWorld();
    overrides.set(scene, 'matrixWorldAutoUpdate', false);
  }
  let scan = scanScene(scene, renderer);
  const mayDiffer = hasHook || Object.hasOwn(scene, 'onBeforeRender') || scan.hasDetailedCasters;
  const shadows = (shareShadows ?? !mayDiffer) ? scan.shadows : [];
  for (const shadow of shadows) overrides.set(shadow, 'autoUpdate', false);
  /** The casters' layers that the shadow maps now show. */
  let drawnLayers: number | undefined;

  return (camera) => {
    if (hasHook) scan = scanScene(scene, renderer);
    if (!sharesMatrices) for (const object of scan.refractors) object.updateWorldMatrix(true, false);
    // A shadow map is drawn by the first view that uses it, and again where a view sees other casters.
    const layers = shareShadows ? 0 : camera.layers.mask & scan.casterLayers;
    if (layers !== drawnLayers) for (const shadow of shadows) shadow.needsUpdate = true;
    drawnLayers = layers;
    return scan;
  };
}
