import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Overrides } from '../../adapter/index.js';
import { hasLevelsOfDetail } from './culling.js';
import { queuedTargets } from './internals.js';
import type { BabylonOptions } from './options.js';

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
    { beforeView, shareShadows }: BabylonOptions<never>,
    overrides: Overrides,
  ) {
    const all = (scene.textures as RenderTargetTexture[]).filter(
      ({ renderList }) => renderList !== undefined,
    );
    const shadowMaps = scene.lights.map((light) => light.getShadowGenerator()?.getShadowMap());
    const followsView = ({ isCube, activeCamera }: RenderTargetTexture): boolean =>
      !isCube && (!activeCamera || cameras.includes(activeCamera));
    const isShared = (target: RenderTargetTexture): boolean => {
      if (!shadowMaps.includes(target)) return !beforeView && !followsView(target);
      // A cascaded map is an array of layers.
      if (target.is2DArray || !target.renderList) return false;
      return shareShadows ?? !(beforeView || target.renderList.some(hasLevelsOfDetail));
    };
    for (const target of all) {
      const isOnce = isShared(target);
      let calls = 0;
      // A target that skips frames would show one view what was drawn for another.
      const isDue = (original: () => boolean): boolean =>
        isOnce ? calls++ === 0 && original() : original() || target.refreshRate > 1;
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
