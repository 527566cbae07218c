import type { Camera, LightShadow, LOD, Material, Mesh, Object3D } from 'three';
import type { ThreeOptions } from './options.js';

/** The fields, of several kinds of object, that the survey reads. */
type Surveyed = Object3D &
  Partial<Pick<Mesh, 'material'> & Pick<LOD, 'isLOD' | 'autoUpdate'>> & { shadow?: Shadow };
type Shadow = LightShadow & { isSunLightShadow?: boolean; shadowNode?: unknown };
type Refracting = Material & { transmission?: number; transmissionNode?: unknown; backdropNode?: unknown };

function refracts(material: Refracting): boolean {
  return Boolean(material.transmission || material.transmissionNode || material.backdropNode);
}

/** Does once, for all the views of a frame, the work that would come out the same for each. */
export class SharedWork {
  /** Objects that show what is drawn behind and beside them, which may lie outside the view. */
  readonly refractors: Object3D[] = [];
  readonly #shadows: Shadow[] = [];
  /** The scene whose own updating of matrices is turned off. */
  #held: Object3D | undefined;
  #casterLayers = 0;
  #hasDetailLevels = false;
  #shareShadows: boolean | undefined;
  /** The casters' layers that the shadow maps now show. */
  #drawnLayers: number | undefined;

  begin<Player>(
    scene: Object3D,
    { beforeView, shareMatrices = !beforeView, shareShadows }: ThreeOptions<Player>,
  ): void {
    if (shareMatrices && scene.matrixWorldAutoUpdate) {
      this.#held = scene;
      scene.updateMatrixWorld();
      scene.matrixWorldAutoUpdate = false;
    }
    this.#casterLayers = 0;
    this.#hasDetailLevels = false;
    this.#survey(scene, false);
    this.#shareShadows = shareShadows ?? (beforeView || this.#hasDetailLevels ? false : undefined);
    this.#drawnLayers = undefined;
    if (this.#shareShadows === false) this.#shadows.length = 0;
    for (const shadow of this.#shadows) shadow.autoUpdate = false;
  }

  /** A shadow map is drawn by the first view that uses it, and again where a view sees other casters. */
  prepare(camera: Camera): void {
    const layers = this.#shareShadows ? 0 : camera.layers.mask & this.#casterLayers;
    if (layers !== this.#drawnLayers) for (const shadow of this.#shadows) shadow.needsUpdate = true;
    this.#drawnLayers = layers;
  }

  end(): void {
    if (this.#held) this.#held.matrixWorldAutoUpdate = true;
    for (const shadow of this.#shadows) shadow.autoUpdate = true;
    this.#held = undefined;
    this.#shadows.length = this.refractors.length = 0;
  }

  #survey(object: Surveyed, isDetailLevel: boolean): void {
    const { material, children } = object;
    if (material) {
      if (Array.isArray(material) ? material.some(refracts) : refracts(material))
        this.refractors.push(object);
      if (object.castShadow) {
        this.#casterLayers |= object.layers.mask;
        this.#hasDetailLevels ||= isDetailLevel;
      }
    } else if (object.castShadow) {
      const { shadow } = object;
      // A sun's cascades are fitted to the camera, and so may be those of a custom node.
      if (shadow?.autoUpdate && !shadow.isSunLightShadow && !shadow.shadowNode) this.#shadows.push(shadow);
    }
    for (const child of children)
      this.#survey(child, isDetailLevel || Boolean(object.isLOD && object.autoUpdate));
  }
}
