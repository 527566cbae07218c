import * as pc from 'playcanvas';
import { centredSpread, cullingPlanes, viewOverhang } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { change, copy } from './cameras.js';
import { fovOf } from './poses.js';

/** A view, and the camera that draws it with the settings of its `source`, one of the game's cameras. */
export interface ViewPass<Player> {
  readonly frame: Frame3D<Player>;
  readonly view: View3D<Player>;
  readonly camera: pc.CameraComponent;
  readonly source: pc.CameraComponent;
}

const copiedSettings = [
  'aperture',
  'clearColor',
  'clipIntersection',
  'clippingPlanes',
  'cullFaces',
  'farClip',
  'flipFaces',
  'fog',
  'frustumCulling',
  'gammaCorrection',
  'renderSceneColorMap',
  'renderSceneDepthMap',
  'sensitivity',
  'shutter',
  'toneMapping',
] as const;

/** Aims a camera so that its picture spans the whole canvas, as its view's does. */
export function aim(pass: ViewPass<unknown>, layers: number[]): void {
  const { frame, view, camera, source } = pass;
  const { position, up, forward } = view.camera;
  change(camera, { layers, aspectRatioMode: pc.ASPECT_MANUAL, aspectRatio: frame.width / frame.height });
  copy(camera, source, copiedSettings);
  // From the origin, where a direction loses no precision.
  camera.entity.setPosition(0, 0, 0);
  camera.entity.lookAt(forward.x, forward.y, forward.z, up.x, up.y, up.z);
  camera.entity.setPosition(position.x, position.y, position.z);
  setLens(pass);
}

/**
 * The engine fits a directional light's shadow to the lens, and one that shifts as a divider turns would make the
 * shadow's edges crawl. So the lens `forShadows` is centred, and wide enough for the view.
 */
export function setLens({ frame, view, camera, source }: ViewPass<unknown>, forShadows = false): void {
  const { scale, shift, projection, own } = view.camera;
  const isPerspective = projection === 'perspective';
  const halfHeight = ((forShadows ? centredSpread(frame, view) : 1) * frame.height) / 2 / scale;
  change(camera, {
    projection: isPerspective ? pc.PROJECTION_PERSPECTIVE : pc.PROJECTION_ORTHOGRAPHIC,
    // An orthographic camera draws its sky with this.
    fov: isPerspective ? fovOf(halfHeight) : source.fov,
    orthoHeight: halfHeight,
    // The lower part of an orthographic rig's picture starts under the ground.
    nearClip: isPerspective || own || forShadows ? source.nearClip : -source.farClip,
    projectionOffset: forShadows
      ? new pc.Vec2()
      : new pc.Vec2((-2 * shift.x) / frame.width, (2 * shift.y) / frame.height),
  });
}

/**
 * A frustum has only six planes, and a view may have more edges. Returns a function that makes a camera also cull
 * meshes that lie more than `reach` screen units from a view.
 */
export function narrowFrustum({
  frustum,
}: pc.CameraComponent): (pass: ViewPass<unknown>, reach: number) => void {
  let planes: { x: number; y: number; z: number; constant: number }[] = [];
  const contains = frustum.containsAabb.bind(frustum);
  frustum.containsAabb = (box) => {
    const { center, halfExtents } = box;
    for (const { x, y, z, constant } of planes) {
      const radius = Math.abs(x) * halfExtents.x + Math.abs(y) * halfExtents.y + Math.abs(z) * halfExtents.z;
      if (x * center.x + y * center.y + z * center.z + constant + radius < 0) return false;
    }
    return contains(box);
  };
  return ({ frame, view }, reach) => {
    planes = [];
    cullingPlanes(frame, view, reach + viewOverhang, ({ x, y, z }, constant) =>
      planes.push({ x, y, z, constant }),
    );
  };
}
