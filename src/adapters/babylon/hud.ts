import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { Layer } from '@babylonjs/core/Layers/layer.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Node } from '@babylonjs/core/node.js';
import type { Overrides } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import type { FullscreenUI, LinkedControl } from './internals.js';

const world = new Vector3();
const onTexture = new Vector3();

/** Keeps the foreground layers out of the views, until `overrides` are restored. Returns what draws them. */
export function deferHud(frame: Frame3D<unknown>, sceneCamera: Camera, overrides: Overrides): () => void {
  const scene = sceneCamera.getScene();
  const layers = (scene.layers ?? []).filter(
    (layer) =>
      layer.isEnabled &&
      !layer.isBackground &&
      !layer.renderOnlyInRenderTargetTextures &&
      layer.layerMask & sceneCamera.layerMask,
  );
  for (const layer of layers) {
    overrides.set(layer, 'isEnabled', false);
    if (frame.views.length > 1) placeLinkedControls(layer, frame, overrides);
  }
  return () => {
    scene.getEngine().setDepthBuffer(false);
    for (const layer of layers) {
      layer.isEnabled = true;
      layer.render();
    }
    scene.getEngine().setDepthBuffer(true);
  };
}

/** Babylon GUI would move these and paint itself again for each view, and leave them where the last one put them. */
function placeLinkedControls(layer: Layer, frame: Frame3D<unknown>, overrides: Overrides): void {
  const ui = layer.texture as unknown as FullscreenUI | null;
  if (!ui?._linkedControls?.length) return;
  const { x, y, width, height } = ui._getGlobalViewport();
  const isLive = ({ linkedMesh }: LinkedControl): boolean => linkedMesh?.isDisposed() === false;
  for (const control of ui._linkedControls) {
    if (!control.isVisible || !isLive(control)) continue;
    const mesh = control.linkedMesh as AbstractMesh;
    const centre = mesh.getBoundingInfo?.().boundingSphere.center ?? Vector3.ZeroReadOnly;
    Vector3.TransformCoordinatesToRef(centre, mesh.computeWorldMatrix(true), world);
    const view = [viewFollowing(mesh, frame), ...frame.views].find(
      (each) => each && frame.viewAt(each.worldToScreen(world)) === each,
    );
    control.notRenderable = !view;
    if (!view) continue;
    const point = view.worldToScreen(world);
    if (ui.useInvalidateRectOptimization) control.invalidateRect();
    control._moveToProjectedPosition(
      onTexture.set(x + (point.x * width) / frame.width, y + (point.y * height) / frame.height, 0),
    );
  }
  overrides.wrap(ui, '_checkUpdate', (check, camera) =>
    overrides.during(() => {
      overrides.set(
        ui,
        '_linkedControls',
        ui._linkedControls!.filter((control) => !isLive(control)),
      );
      check(camera);
    }),
  );
}

function viewFollowing(node: Node | null, frame: Frame3D<unknown>): View3D<unknown> | undefined {
  return node ? (frame.viewOf(node) ?? viewFollowing(node.parent, frame)) : undefined;
}
