import type * as Phaser from 'phaser';
import {
  boundingRect,
  CullingRegion,
  type Overrides,
  snapToPixel,
  viewOverhang,
} from '../../adapter/index.js';
import type { Frame, Point, View } from '../../index.js';
import type { VisibleSet } from './culling.js';
import type { Camera } from './types.js';

export const isPhaser3 = (camera: Camera): boolean => !camera.filters;

/** A camera that the scene neither draws nor counts. */
export const createCamera = (like: Camera): Camera =>
  new (like.constructor as new () => Camera)().setScene(like.scene, false);

/** Whether `roundPixels` puts sprites on whole world units, and not only on whole pixels. */
export function floorsSprites(like: Camera): boolean {
  const { renderer } = like.scene.game;
  const camera = createCamera(like).setScroll(0.5);
  camera.roundPixels = true;
  camera.preRender();
  // It goes with flooring the scroll, in 3.60 and from 3.85 to 3.90, but not in 3.60's WebGL. Phaser 4 does it on Canvas.
  const floorsScroll = camera.scrollX === 0;
  return 'gl' in renderer
    ? floorsScroll && 'glTextureWrappers' in renderer
    : floorsScroll || !isPhaser3(like);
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

/** Phaser 4's, which are active. */
export const filtersOf = (camera: Camera): Phaser.Filters.Controller[] => [
  ...camera.filters.internal.getActive(),
  ...camera.filters.external.getActive(),
];

/** Whether it has a filter or post effect that may read other pixels than the one that it writes. */
export const movesPixels = (camera: Camera): boolean =>
  isPhaser3(camera)
    ? camera.hasPostPipeline!
    : filtersOf(camera).some((filter) => !/^Filter(Vignette|ColorMatrix)$/.test(filter.renderNode));

/**
 * Aims a camera for a view, across its whole viewport so that scroll factors work as with one camera. Its zoom and
 * angle last until `overrides` are restored.
 */
export function aim(camera: Camera, frame: Frame<unknown>, view: View<unknown>, overrides: Overrides): void {
  const { a, b, c, d } = view.transform;
  const { width, height, matrix } = camera;
  const scaleX = width / frame.width;
  const scaleY = height / frame.height;
  const rotation = Math.atan2(b, a);
  const zoomX = view.camera.zoom * scaleX;
  const zoomY = view.camera.zoom * scaleY * Math.sign(a * d - b * c);
  // When it rounds pixels, Phaser floors the origin. Starting from a whole one, the view lands right either way.
  const originX = Math.floor(width * camera.originX);
  const originY = Math.floor(height * camera.originY);
  const { x, y } = view.screenToWorld({ x: originX / scaleX, y: originY / scaleY });
  const scrollX = x - originX;
  const scrollY = y - originY;
  overrides.assign(camera, {
    originX: (originX + 1e-9) / width,
    originY: (originY + 1e-9) / height,
    useBounds: false,
    _follow: null,
    rotation,
    zoomX,
    zoomY,
  });
  camera.setScroll(scrollX, scrollY).preRender();
  // Phaser 3 may have floored the scroll. Zoomed in, that moves a view by many pixels, and past its bounds.
  if (camera.scrollX !== scrollX || camera.scrollY !== scrollY)
    camera.setScroll(snapToPixel(scrollX * zoomX) / zoomX, snapToPixel(scrollY * zoomY) / zoomY);
  if (isPhaser3(camera) && zoomX !== zoomY) {
    // Before 3.85, Phaser takes the mean of the two zooms, which is 0 when y points up.
    matrix.applyITRS(Math.floor(camera.x) + originX, Math.floor(camera.y) + originY, rotation, zoomX, zoomY);
    matrix.translate(-originX, -originY);
    camera.shakeEffect.preRender();
  }
}

/** What a view's camera has at the corners of some views, in the world. */
const cornersOf = (views: readonly View<unknown>[], view: View<unknown>): Point[] =>
  views.flatMap(({ polygons }) => polygons.flat()).map((corner) => view.screenToWorld(corner));

/** Makes tilemaps, lights and particles cull to the view that a camera is aimed for, and returns an empty set for the rest. */
export function startCulling(camera: Camera, frame: Frame<unknown>, view: View<unknown>): VisibleSet {
  const shown = camera.getWorldPoint(camera.centerX, camera.centerY);
  // A shake or rounding moves the camera from where it was aimed.
  const { x, y, zoom } = view.camera;
  const margin = zoom * Math.hypot(shown.x - x, shown.y - y) + viewOverhang;
  const isFiltered = movesPixels(camera);
  const bounds = boundingRect(cornersOf(isFiltered ? frame.views : [view], view), margin / zoom);
  Object.assign(camera.worldView, bounds);
  const region = new CullingRegion(frame, view, margin, isFiltered ? Infinity : 0);
  return {
    region,
    bounds,
    scrollX: camera.scrollX,
    scrollY: camera.scrollY,
    things: [],
    groups: [],
    count: 0,
  };
}

/** Makes `worldView` hold all that the players' views show, so that a game takes none of that to be off screen. */
export function coverViews(camera: Camera, { views }: Frame<unknown>): void {
  const corners = views.flatMap((view) =>
    view.overlay && view.players.length === 0 ? [] : cornersOf([view], view),
  );
  Object.assign(camera.worldView, boundingRect(corners));
}
