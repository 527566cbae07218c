import * as pc from 'playcanvas';
import { type Overrides, traceLines } from '../../adapter/index.js';
import type { Frame3D } from '../../index.js';
import { change, copy, createCamera, setClears, type Shared } from './cameras.js';
import { createScreenMesh } from './screen-mesh.js';

/**
 * Draws the dividers, and then the layers that hold screen-space UI, once. By default the engine puts world-space UI
 * in the same layer, so whatever is in one of those and in the world is also put in a layer that the views draw.
 */
export interface Overlay {
  /** Takes those of the main camera's layers that are among `overlayLayers`. Gives its camera, and the lines' mesh. */
  prepare(
    frame: Frame3D<unknown>,
    overlayLayers?: readonly number[],
  ): [pc.CameraComponent, pc.MeshInstance[]];
  /** The layer that views draw in place of one. */
  layerForViews(id: number): number;
}

/** It lasts until `overrides` are restored. */
export function createOverlay(shared: Shared, overrides: Overrides, main: pc.CameraComponent): Overlay {
  const { app } = shared;
  const camera = createCamera(shared, overrides);
  const fill = createScreenMesh(shared, overrides, { blendType: pc.BLEND_PREMULTIPLIED });
  const worldLayer = new pc.Layer({ name: 'couchcam UI', transparentSortMode: pc.SORTMODE_MANUAL });
  let ids: readonly number[] = [];
  setClears(camera, false);

  function sort(component: { layers: readonly number[] } | undefined, isOnScreen?: boolean): void {
    if (!component) return;
    const { layers } = component;
    const isWanted = !isOnScreen && ids.some((id) => layers.includes(id));
    if (isWanted !== layers.includes(worldLayer.id))
      component.layers = isWanted ? [...layers, worldLayer.id] : layers.filter((id) => id !== worldLayer.id);
  }

  /** No event tells of a component that is added, or that changes its layers or its screen. */
  const sortAll = (): void =>
    app.root.forEach((node) => {
      const { element, particlesystem, render, sprite } = node as pc.Entity;
      sort(element, element?.screen?.screen?.screenSpace);
      sort(particlesystem, particlesystem?.screenSpace);
      sort(render);
      sort(sprite);
    });

  overrides.onRestore(() => {
    ids = [];
    sortAll();
    app.scene.layers.remove(worldLayer);
  });

  return {
    layerForViews: (id) => (ids.includes(id) ? worldLayer.id : id),

    prepare(frame, overlayLayers = [pc.LAYERID_UI]) {
      const { layerList } = app.scene.layers;
      ids = overlayLayers.filter((id) => main.layers.includes(id));
      const index = layerList.findIndex(({ id, enabled }) => enabled && ids.includes(id));
      worldLayer.enabled = index >= 0;
      if (index >= 0 && !layerList.includes(worldLayer)) app.scene.layers.insert(worldLayer, index);
      sortAll();
      change(camera, { layers: [shared.layer.id, ...ids] });
      copy(camera, main, ['gammaCorrection', 'toneMapping']);
      const lines = fill(
        (corner) =>
          traceLines(frame, app.graphicsDevice, (x, y, alpha, [red, green, blue]) =>
            corner(x, y, [red * alpha, green * alpha, blue * alpha, alpha]),
          ),
        1,
      );
      return [camera, lines];
    },
  };
}
