import {
  type Camera,
  type LightShadow,
  type LOD,
  type Material,
  type Mesh,
  type Object3D,
  VSMShadowMap,
} from 'three';
import type { Overrides } from '../../adapter/index.js';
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
export class SceneScan {
  /** Objects that show what is drawn behind and beside them, which may lie outside the view. */
  readonly refractors: Object3D[] = [];
  /** Those that need a centred lens. */
  readonly mirrors: Object3D[] = [];
  /** Those that are redrawn on each render, and are the same for any camera. */
  readonly shadows: Shadow[] = [];
  casterLayers = 0;
  hasDetailedCasters = false;
  readonly #receiversCast: boolean;

  constructor(scene: Object3D, renderer: ThreeRenderer) {
    this.#receiversCast = renderer.shadowMap.type === VSMShadowMap;
    this.#visit(scene, false);
  }

  #visit(object: Scanned, isDetailLevel: boolean): void {
    // Each camera chooses which level of detail is visible.
    if (!object.visible && !isDetailLevel) return;
    const { material, children } = object;
    if (material) {
      if (ignoresShift(object)) this.mirrors.push(object);
      if (Array.isArray(material) ? material.some(refracts) : refracts(material))
        this.refractors.push(object);
      if (object.castShadow || (this.#receiversCast && object.receiveShadow)) {
        this.casterLayers |= object.layers.mask;
        this.hasDetailedCasters ||= isDetailLevel;
      }
    } else if (object.castShadow) {
      const { shadow } = object;
      // A sun's cascades are fitted to the camera, and so may be those of a custom node.
      if (shadow?.autoUpdate && !shadow.isSunLightShadow && !shadow.shadowNode) this.shadows.push(shadow);
    }
    for (const child of children)
      this.#visit(child, isDetailLevel || Boolean(object.isLOD && object.autoUpdate));
  }
}

/**
 * Does once, for all the views of a frame, the work that would come out the same for each, until `overrides` are
 * restored.
 */
export class SharedWork {
  #scan: SceneScan;
  readonly #scene: Object3D;
  readonly #renderer: ThreeRenderer;
  readonly #hasHook: boolean;
  readonly #sharesMatrices: boolean;
  readonly #shadows: Shadow[];
  readonly #casterLayers: number;
  /** The casters' layers that the shadow maps now show. */
  #drawnLayers: number | undefined;

  constructor(
    scene: Object3D,
    renderer: ThreeRenderer,
    options: Pick<ThreeOptions<never>, 'shareMatrices' | 'shareShadows'>,
    hasHook: boolean,
    overrides: Overrides,
  ) {
    this.#scene = scene;
    this.#renderer = renderer;
    this.#hasHook = hasHook;
    this.#sharesMatrices = (options.shareMatrices ?? !this.#hasHook) && scene.matrixWorldAutoUpdate;
    if (this.#sharesMatrices) {
      scene.updateMatrixWorld();
      overrides.set(scene, 'matrixWorldAutoUpdate', false);
    }
    const scan = (this.#scan = new SceneScan(scene, renderer));
    const mayDiffer = this.#hasHook || Object.hasOwn(scene, 'onBeforeRender') || scan.hasDetailedCasters;
    this.#shadows = (options.shareShadows ?? !mayDiffer) ? scan.shadows : [];
    this.#casterLayers = options.shareShadows ? 0 : scan.casterLayers;
    for (const shadow of this.#shadows) overrides.set(shadow, 'autoUpdate', false);
  }

  get scan(): SceneScan {
    return this.#scan;
  }

  /** A shadow map is drawn by the first view that uses it, and again where a view sees other casters. */
  prepare(camera: Camera): void {
    if (this.#hasHook) this.#scan = new SceneScan(this.#scene, this.#renderer);
    if (!this.#sharesMatrices)
      for (const object of this.#scan.refractors) object.updateWorldMatrix(true, false);
    const layers = camera.layers.mask & this.#casterLayers;
    if (layers !== this.#drawnLayers) for (const shadow of this.#shadows) shadow.needsUpdate = true;
    this.#drawnLayers = layers;
  }
}
