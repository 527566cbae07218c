import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { ShadowLight } from '@babylonjs/core/Lights/shadowLight.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Overrides } from '../../adapter/index.js';
import { hasLevelsOfDetail } from './culling.js';
import { queuedTargets } from './internals.js';

function lightPoseOf(light: ShadowLight): string {
  light.computeTransformedInformation();
  return [light.getAbsolutePosition(), light.getShadowDirection()].join();
}

/** Over one frame of several views, has each target drawn once, or once for each view if it depends on the camera. */
export class Targets {
  /** Those that draw the meshes which the camera keeps, as a glow or a depth map does. */
  readonly meshSharingTargets: RenderTargetTexture[];
  readonly #scene: Scene;
  readonly #custom: RenderTargetTexture[];
  /** Shadow and depth maps, which Babylon would draw only for the first camera. */
  #gathered: RenderTargetTexture[] | undefined;

  constructor(
    scene: Scene,
    cameras: Camera[],
    mayChangeScene: boolean,
    shareShadows: boolean | undefined,
    overrides: Overrides,
  ) {
    const all = (scene.textures as RenderTargetTexture[]).filter(
      ({ renderList }) => renderList !== undefined,
    );
    const shadowMaps = scene.lights.map((light) => light.getShadowGenerator()?.getShadowMap());
    const followsView = ({ isCube, activeCamera }: RenderTargetTexture): boolean =>
      !isCube && (!activeCamera || cameras.includes(activeCamera));
    const hanging = new Set([...new Set(cameras)].flatMap((camera) => camera.getChildMeshes()));
    const differsByView = (caster: AbstractMesh): boolean => hasLevelsOfDetail(caster) || hanging.has(caster);
    const isShared = (target: RenderTargetTexture): boolean => {
      if (!shadowMaps.includes(target)) return !mayChangeScene && !followsView(target);
      // A cascaded map is an array of layers.
      if (target.is2DArray || !target.renderList) return false;
      return shareShadows ?? !(mayChangeScene || target.renderList.some(differsByView));
    };
    for (const target of all) {
      const isOnce = isShared(target);
      const light = scene.lights[shadowMaps.indexOf(target)] as ShadowLight | undefined;
      let drawnFrom: string | undefined;
      const isDue = (original: () => boolean): boolean => {
        // A target that skips frames would show one view what was drawn for another.
        if (!isOnce) return original() || target.refreshRate > 1;
        // A light may move between views, as a torch on the camera does.
        const last = drawnFrom;
        drawnFrom = light ? lightPoseOf(light) : '';
        return drawnFrom !== last && original();
      };
      if (isOnce || target.refreshRate > 1) overrides.wrap(target, '_shouldRender', isDue);
    }
    this.#scene = scene;
    this.meshSharingTargets = all.filter(({ renderList }) => renderList === null);
    this.#custom = scene.customRenderTargets.filter(followsView);
  }

  /** Call it as each view's camera starts. */
  queue(): void {
    const due = queuedTargets(this.#scene);
    if (this.#gathered) return due.concatWithNoDuplicate([...this.#gathered, ...this.#custom]);
    this.#gathered = due.data.slice(0, due.length);
    // Babylon has just drawn these with the meshes of the last frame's last view.
    due.concatWithNoDuplicate(this.#custom.filter((target) => this.meshSharingTargets.includes(target)));
  }
}
