import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { DragTracker, Overrides } from '../../adapter/index.js';
import type { Frame3D, Point, View3D } from '../../index.js';
import { utilityScenesOf } from './internals.js';
import { observe } from './observe.js';

/** The scene's methods that start from a screen point, and where each takes its camera. */
const cameraParameters = {
  pick: 4,
  pickWithBoundingInfo: 4,
  pickSprite: 4,
  createPickingRayToRef: 4,
  multiPick: 3,
  multiPickSprite: 3,
  createPickingRay: 3,
};

type Pickers = Record<string, (...parameters: unknown[]) => unknown>;

interface Split<Player> {
  readonly frame: Frame3D<Player>;
  cameraFor(view: View3D<Player>): Camera;
}

/** Readies the gizmos of a utility layer to be picked and dragged through a camera. */
function aimUtilityScene(layer: Scene, camera: Camera, overrides: Overrides): void {
  overrides.assign(layer, { activeCamera: camera, cameraToUseForPointers: camera });
  // Gizmos have the size that they took for the last view that was drawn.
  layer.onBeforeRenderObservable.notifyObservers(layer);
  for (const mesh of layer.meshes) mesh.computeWorldMatrix(true);
}

/**
 * Sends the scene's picks through the view at their point, and so its pointer events too. A pick through a camera
 * that `standsFor` no view is left alone. It lasts until `overrides` are restored.
 */
export function routePicks<Player>(
  scene: Scene,
  split: Split<Player>,
  overrides: Overrides,
  standsFor: (camera: Camera, view: View3D<Player>) => boolean,
): void {
  const engine = scene.getEngine();
  const toScreen = (x: number, y: number): Point => {
    const level = engine.getHardwareScalingLevel();
    return {
      x: (x * split.frame.width) / level / engine.getRenderWidth(true),
      y: (y * split.frame.height) / level / engine.getRenderHeight(true),
    };
  };
  const drag = new DragTracker(split);
  const pickOverrides = new Overrides();
  // Babylon tells of a pointer only if someone listens. A utility layer puts itself before any observer.
  observe(scene.onPrePointerObservable, overrides, () => {});
  overrides.wrap(scene.onPrePointerObservable, 'notifyObservers', (notify, info, ...rest) =>
    pickOverrides.during(() => {
      const view = drag.track(info.event, toScreen(scene.pointerX, scene.pointerY));
      for (const layer of utilityScenesOf(engine))
        if (view && layer.activeCamera && standsFor(layer.activeCamera, view))
          aimUtilityScene(layer, split.cameraFor(view), pickOverrides);
      return notify(info, ...rest);
    }),
  );
  observe(scene.onAfterRenderObservable, overrides, () => drag.refresh());

  const viewAt = (x: number, y: number): View3D<Player> | undefined =>
    drag.view && x === scene.pointerX && y === scene.pointerY
      ? drag.view
      : split.frame.viewAt(toScreen(x, y));

  for (const [name, at] of Object.entries(cameraParameters)) {
    overrides.wrap(scene as unknown as Pickers, name, (original, ...parameters) => {
      const view = viewAt(parameters[0] as number, parameters[1] as number);
      const given = parameters[at] as Camera | null | undefined;
      if (!view || (given && !standsFor(given, view))) return original(...parameters);
      const camera = (parameters[at] = split.cameraFor(view));
      return pickOverrides.during(() => {
        // Babylon tests layer masks against this camera, and turns billboards to it only when several are active.
        pickOverrides.assign(scene, {
          cameraToUseForPointers: camera,
          activeCameras: [scene.activeCameras?.[0] ?? scene.activeCamera ?? camera, camera],
        });
        return original(...parameters);
      });
    });
  }
}
