import type { Frame, View } from '../../index.js';
import type { Loans } from '../shared/loans.js';
import { Sight } from '../shared/sight.js';
import type { Camera } from './types.js';

const point = { x: 0, y: 0 };

/** A camera that the scene neither draws nor counts. */
export function createCamera(like: Camera): Camera {
  const camera = new (like.constructor as new () => Camera)();
  camera.setScene(like.scene, false);
  return camera;
}

export function hasFilters({ filters }: Camera): boolean {
  return filters.internal.getActive().length + filters.external.getActive().length > 0;
}

/**
 * Aims a camera for a view, across its whole viewport so that scroll factors work as with one camera. Its zoom and
 * angle are only lent. Returns what it then has to draw.
 */
export function aim(camera: Camera, frame: Frame<unknown>, view: View<unknown>, loans: Loans): Sight {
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
  camera.stopFollow().setScroll(x - originX, y - originY);
  loans.set(camera, 'originX', (originX + 1e-9) / width);
  loans.set(camera, 'originY', (originY + 1e-9) / height);
  loans.set(camera, 'useBounds', false);
  loans.set(camera, 'rotation', Math.atan2(b, a));
  loans.set(camera, 'zoomX', zoom * scaleX);
  loans.set(camera, 'zoomY', zoom * scaleY * Math.sign(a * d - b * c));
  camera.preRender();
  return survey(camera, frame, view);
}

/** What a camera that is aimed for a view has to draw. Tilemaps, lights and particles are made to cull to that. */
export function survey(camera: Camera, frame: Frame<unknown>, view: View<unknown>): Sight {
  const shown = camera.getWorldPoint(camera.centerX, camera.centerY);
  // A shake or rounding takes it from where the view looks.
  const margin = Math.hypot(shown.x - view.camera.x, shown.y - view.camera.y) + 2 / view.camera.zoom;
  const sight = new Sight(view, margin, hasFilters(camera) ? frame : undefined);
  Object.assign(camera.worldView, sight.bounds);
  return sight;
}
