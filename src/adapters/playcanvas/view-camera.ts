import {
  type AppBase,
  ASPECT_MANUAL,
  type CameraComponent,
  type Entity,
  Mat4,
  math,
  PROJECTION_ORTHOGRAPHIC,
  PROJECTION_PERSPECTIVE,
  Quat,
  Vec2,
} from 'playcanvas';
import { centredSpread, cullingPlanes } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { change, createCamera } from './cameras.js';

/** What a view takes from the game's camera. A version of the engine may lack some. */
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
  'sceneColorMapMipmaps',
  'sensitivity',
  'shutter',
  'toneMapping',
] as const;

const basis = new Mat4();
const rotation = new Quat();
const offset = new Vec2();

/** A camera component whose picture spans the whole canvas as a view's does, and which culls to that view. */
export class ViewCamera {
  readonly component: CameraComponent;
  readonly source: CameraComponent;
  /** Four numbers for each plane round the view. */
  readonly #planes: number[] = [];

  constructor(app: AppBase, parent: Entity, source: CameraComponent) {
    this.source = source;
    this.component = createCamera(app, parent);
    this.component.aspectRatioMode = ASPECT_MANUAL;
    // A frustum has only six planes, and a view may have more edges.
    const { frustum } = this.component;
    const containsAabb = frustum.containsAabb.bind(frustum);
    const containsSphere = frustum.containsSphere.bind(frustum);
    const planes = this.#planes;
    frustum.containsAabb = (box) => {
      const { center, halfExtents } = box;
      for (let at = 0; at < planes.length; at += 4) {
        const x = planes[at];
        const y = planes[at + 1];
        const z = planes[at + 2];
        const reach = Math.abs(x) * halfExtents.x + Math.abs(y) * halfExtents.y + Math.abs(z) * halfExtents.z;
        if (x * center.x + y * center.y + z * center.z + planes[at + 3] + reach < 0) return false;
      }
      return containsAabb(box);
    };
    // Lights are culled by their spheres.
    frustum.containsSphere = (sphere) => {
      const { x, y, z } = sphere.center;
      for (let at = 0; at < planes.length; at += 4)
        if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] + sphere.radius < 0)
          return 0;
      return containsSphere(sphere);
    };
  }

  aim(frame: Frame3D<unknown>, view: View3D<unknown>, layers: number[]): void {
    const { component, source } = this;
    const { position, right, up, forward, projection } = view.camera;
    change(component, {
      ...Object.fromEntries(copiedSettings.map((key) => [key, source[key]])),
      layers,
      projection: projection === 'perspective' ? PROJECTION_PERSPECTIVE : PROJECTION_ORTHOGRAPHIC,
      aspectRatio: frame.width / frame.height,
    });
    const pass = source.getShaderPass();
    if (component.getShaderPass() !== pass) component.setShaderPass(pass!);
    basis.set([
      right.x,
      right.y,
      right.z,
      0,
      up.x,
      up.y,
      up.z,
      0,
      -forward.x,
      -forward.y,
      -forward.z,
      0,
      0,
      0,
      0,
      1,
    ]);
    component.entity.setPosition(position.x, position.y, position.z);
    component.entity.setRotation(rotation.setFromMat4(basis));
    this.setLens(frame, view);
  }

  /**
   * The engine fits a directional light's shadow to the lens, and one that shifts as a divider turns would make the
   * shadow's edges crawl. So the lens `forShadows` is centred, and wide enough for the view.
   */
  setLens(frame: Frame3D<unknown>, view: View3D<unknown>, forShadows = false): void {
    const { component, source } = this;
    const { scale, shift, projection, own } = view.camera;
    const halfHeight = ((forShadows ? centredSpread(frame, view) : 1) * frame.height) / 2 / scale;
    if (projection === 'perspective') component.fov = 2 * math.RAD_TO_DEG * Math.atan(halfHeight);
    else change(component, { orthoHeight: halfHeight, fov: source.fov });
    // The lower part of an orthographic rig's picture starts under the ground.
    const startsBehind = projection === 'orthographic' && !own && !forShadows;
    change(component, { nearClip: startsBehind ? -source.farClip : source.nearClip });
    component.projectionOffset = forShadows
      ? Vec2.ZERO
      : offset.set((-2 * shift.x) / frame.width, (2 * shift.y) / frame.height);
  }

  /** Culls what lies more than `margin` screen units from the view. */
  cullTo(frame: Frame3D<unknown>, view: View3D<unknown>, margin: number): void {
    const planes = this.#planes;
    planes.length = 0;
    cullingPlanes(frame, view, margin, ({ x, y, z }, constant) => planes.push(x, y, z, constant));
  }
}
