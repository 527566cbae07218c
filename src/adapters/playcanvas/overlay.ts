import {
  type AppBase,
  BLEND_PREMULTIPLIED,
  type CameraComponent,
  type Entity,
  Layer,
  LAYERID_UI,
  SORTMODE_MANUAL,
} from 'playcanvas';
import { traceLines } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import { change, createScreenCamera, setClears } from './cameras.js';
import { ScreenMesh } from './screen-mesh.js';

/**
 * Draws the dividers, and then the layers that hold screen-space UI, once. By default the engine puts world-space UI
 * in the same layer, so whatever is in one of those and in the world is also put in a layer that the views draw.
 */
export class Overlay {
  readonly camera: CameraComponent;
  readonly lines: ScreenMesh;
  readonly #app: AppBase;
  readonly #meshLayer: Layer;
  readonly #worldLayer = new Layer({ name: 'couchcam world UI', transparentSortMode: SORTMODE_MANUAL });
  #ids: readonly number[] = [];

  constructor(app: AppBase, parent: Entity, meshLayer: Layer) {
    this.#app = app;
    this.#meshLayer = meshLayer;
    this.camera = createScreenCamera(app, parent);
    setClears(this.camera, false);
    this.lines = new ScreenMesh(app.graphicsDevice, meshLayer, {
      blendType: BLEND_PREMULTIPLIED,
      depthWrite: false,
    });
  }

  /** Takes those of a camera's layers that are among `overlayLayers`. */
  takeLayers(source: CameraComponent, overlayLayers: readonly number[] = [LAYERID_UI]): void {
    const composition = this.#app.scene.layers;
    const { layerList } = composition;
    const ids = (this.#ids = overlayLayers.filter((id) => source.layers.includes(id)));
    const index = layerList.findIndex(({ id }) => ids.includes(id));
    if (index < 0) return;
    this.#worldLayer.enabled = layerList[index].enabled;
    if (!layerList.includes(this.#worldLayer)) composition.insert(this.#worldLayer, index);
  }

  /** The layers that a view draws in place of a camera's. */
  viewLayers({ layers }: CameraComponent): number[] {
    return layers.map((id) => (this.#ids.includes(id) ? this.#worldLayer.id : id));
  }

  prepare(frame: Frame3D<unknown>, { gammaCorrection, toneMapping }: CameraComponent): void {
    change(this.camera, { layers: [this.#meshLayer.id, ...this.#ids], gammaCorrection, toneMapping });
    this.lines.fill(0, (corner) =>
      traceLines(frame, this.#app.graphicsDevice, (x, y, alpha, [red, green, blue]) =>
        corner(x, y, [red * alpha, green * alpha, blue * alpha, alpha]),
      ),
    );
    this.#sortComponents();
  }

  destroy(): void {
    this.#ids = [];
    this.#sortComponents();
    this.#app.scene.layers.remove(this.#worldLayer);
    this.lines.destroy();
  }

  /** No event tells of a component that is added, or that changes its layers or its screen. */
  #sortComponents(): void {
    const { id } = this.#worldLayer;
    const ids = this.#ids;
    const sort = (component: { layers: readonly number[] } | undefined, isOnScreen?: boolean): void => {
      if (!component) return;
      const { layers } = component;
      let isWanted = false;
      for (const each of isOnScreen ? [] : ids) isWanted ||= layers.includes(each);
      if (isWanted !== layers.includes(id))
        component.layers = isWanted ? [...layers, id] : layers.filter((each) => each !== id);
    };
    this.#app.root.forEach((node) => {
      const { element, particlesystem, render, sprite } = node as Entity;
      sort(element, element?.screen?.screen?.screenSpace);
      sort(particlesystem, particlesystem?.screenSpace);
      sort(render);
      sort(sprite);
    });
  }
}
