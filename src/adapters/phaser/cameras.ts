import type * as Phaser from 'phaser';
import {
  cullingBounds,
  CullingRegion,
  type Overrides,
  snapToPixel,
  viewOverhang,
} from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import type { Camera } from './types.js';

const point = { x: 0, y: 0 };

export const isPhaser3 = (camera: Camera): boolean => !camera.filters;

/** A camera that the scene neither draws nor counts. */
export function createCamera(like: Camera): Camera {
  const camera = new (like.constructor as new () => Camera)();
  camera.setScene(like.scene, false);
  return camera;
}

/** Whether `roundPixels` puts sprites on whole world units, and not only on whole pixels. */
export function floorsSprites(camera: Camera): boolean {
  const { renderer } = camera.scene.game;
  // It goes with flooring the scroll, but not in 3.60's WebGL, and Phaser 4's Canvas renderer still does it.
  return 'gl' in renderer
    ? floorsScroll(camera) && 'glTextureWrappers' in renderer
    : floorsScroll(camera) || !isPhaser3(camera);
}

/** Whether `roundPixels` keeps the scroll to whole world units, as it does in 3.60, and from 3.85 to 3.90. */
function floorsScroll(like: Camera): boolean {
  const camera = createCamera(like).setRoundPixels(true).setScroll(0.5);
  camera.preRender();
  const { scrollX } = camera;
  camera.destroy();
  return scrollX !== 0.5;
}

/**
 * Phaser 3 finds a world point partly by the camera's zoom and angle, which are restored after each view. This has it
 * use the camera's last matrix alone, as Phaser 4 does.
 */
export function patchWorldPoints(camera: Camera, overrides: Overrides): void {
  overrides.wrap(camera, 'getWorldPoint', (getWorldPoint, x, y, output) => {
    const world = camera.matrix.applyInverse(x, y, getWorldPoint(x, y, output)) as Phaser.Math.Vector2;
    world.x += camera.scrollX;
    world.y += camera.scrollY;
    return world;
  });
}

/** Whether it has Phaser 4's filters, or Phaser 3's post effects. */
export function hasFilters(camera: Camera): boolean {
  if (isPhaser3(camera)) return camera.hasPostPipeline!;
  const { filters } = camera;
  return filters.internal.getActive().length + filters.external.getActive().length > 0;
}

/**
 * Aims a camera for a view, across its whole viewport so that scroll factors work as with one camera. Its zoom and
 * angle last until `overrides` are restored. Returns the part of the world that it then has to draw.
 */
export function aim(
  camera: Camera,
  frame: Frame<unknown>,
  view: View<unknown>,
  overrides: Overrides,
): CullingRegion {
  const { a, b, c, d } = view.transform;
  const { width, height } = camera;
  const { zoom } = view.camera;
  const [scaleX, scaleY] = [width / frame.width, height / frame.height];
  // When it rounds pixels, Phaser floors the origin. Starting from a whole one, the view lands right either way.
  const originX = Math.floor(width * camera.originX);
  const originY = Math.floor(height * camera.originY);
  point.x = originX / scaleX;
  point.y = originY / scaleY;
  const { x, y } = view.screenToWorld(point, point);
  const [scrollX, scrollY] = [x - originX, y - originY];
  camera.stopFollow().setScroll(scrollX, scrollY);
  overrides.assign(camera, {
    originX: (originX + 1e-9) / width,
    originY: (originY + 1e-9) / height,
    useBounds: false,
    rotation: Math.atan2(b, a),
    zoomX: zoom * scaleX,
    zoomY: zoom * scaleY * Math.sign(a * d - b * c),
  });
  camera.preRender();
  const { matrix, rotation, zoomX, zoomY } = camera;
  // Phaser 3 may have floored the scroll. Zoomed in, that moves a view by many pixels, and past its bounds.
  if (camera.scrollX !== scrollX || camera.scrollY !== scrollY)
    camera.setScroll(snapToPixel(scrollX * zoomX) / zoomX, snapToPixel(scrollY * zoomY) / zoomY);
  if (isPhaser3(camera) && zoomX !== zoomY) {
    // Before 3.85, Phaser takes the mean of the two zooms, which is 0 when y points up.
    matrix.applyITRS(Math.floor(camera.x) + originX, Math.floor(camera.y) + originY, rotation, zoomX, zoomY);
    matrix.translate(-originX, -originY);
    camera.shakeEffect.preRender();
  }
  return limitCulling(camera, frame, view);
}

/** Makes tilemaps, lights and particles cull to the view that a camera is aimed for, and returns that region. */
export function limitCulling(camera: Camera, frame: Frame<unknown>, view: View<unknown>): CullingRegion {
  const shown = camera.getWorldPoint(camera.centerX, camera.centerY);
  // A shake or rounding moves the camera from where it was aimed.
  const { x, y, zoom } = view.camera;
  const margin = zoom * Math.hypot(shown.x - x, shown.y - y) + viewOverhang;
  const reach = hasFilters(camera) ? Infinity : 0;
  Object.assign(camera.worldView, cullingBounds(frame, view, margin, reach));
  return new CullingRegion(frame, view, margin, reach);
}
