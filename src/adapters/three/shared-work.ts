import {
  type Camera,
  type LightShadow,
  type LOD,
  type Material,
  type Mesh,
  type Object3D,
  VSMShadowMap,
} from 'three';
import { ignoresShift } from './mirrors.js';
import type { ThreeOptions, ThreeRenderer } from './options.js';

/** The fields, of several kinds of object, that the survey reads. */
type Surveyed = Object3D &
  Partial<Pick<Mesh, 'material'> & Pick<LOD, 'isLOD' | 'autoUpdate'>> & { shadow?: Shadow };
type Shadow = LightShadow & { isSunLightShadow?: boolean; shadowNode?: unknown };
type Refracting = Material & { transmission?: number; transmissionNode?: unknown; backdropNode?: unknown };

function refracts(material: Refracting): boolean {
  return Boolean(material.transmission || material.transmissionNode || material.backdropNode);
}

/** What in a scene decides how much work its views can share or skip. */
export class Survey {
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

  #visit(object: Surveyed, isDetailLevel: boolean): void {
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

/** Does once, for all the views of a frame, the work that would come out the same for each. */
export class SharedWork {
  #survey: Survey;
  readonly #scene: Object3D;
  readonly #renderer: ThreeRenderer;
  readonly #hasHook: boolean;
  readonly #holdsMatrices: boolean;
  readonly #shadows: Shadow[];
  readonly #casterLayers: number;
  /** The casters' layers that the shadow maps now show. */
  #drawnLayers: number | undefined;

  constructor(
    scene: Object3D,
    renderer: ThreeRenderer,
    options: Pick<ThreeOptions<never>, 'shareMatrices' | 'shareShadows'> & { beforeView?: unknown },
  ) {
    this.#scene = scene;
    this.#renderer = renderer;
    this.#hasHook = Boolean(options.beforeView);
    this.#holdsMatrices = (options.shareMatrices ?? !this.#hasHook) && scene.matrixWorldAutoUpdate;
    if (this.#holdsMatrices) {
      scene.updateMatrixWorld();
      scene.matrixWorldAutoUpdate = false;
    }
    const survey = (this.#survey = new Survey(scene, renderer));
    const mayDiffer = this.#hasHook || Object.hasOwn(scene, 'onBeforeRender') || survey.hasDetailedCasters;
    this.#shadows = (options.shareShadows ?? !mayDiffer) ? survey.shadows : [];
    this.#casterLayers = options.shareShadows ? 0 : survey.casterLayers;
    for (const shadow of this.#shadows) shadow.autoUpdate = false;
  }

  get survey(): Survey {
    return this.#survey;
  }

  /** A shadow map is drawn by the first view that uses it, and again where a view sees other casters. */
  prepare(camera: Camera): void {
    if (this.#hasHook) this.#survey = new Survey(this.#scene, this.#renderer);
    if (!this.#holdsMatrices)
      for (const object of this.#survey.refractors) object.updateWorldMatrix(true, false);
    const layers = camera.layers.mask & this.#casterLayers;
    if (layers !== this.#drawnLayers) for (const shadow of this.#shadows) shadow.needsUpdate = true;
    this.#drawnLayers = layers;
  }

  end(): void {
    if (this.#holdsMatrices) this.#scene.matrixWorldAutoUpdate = true;
    for (const shadow of this.#shadows) shadow.autoUpdate = true;
  }
}
