import * as pc from 'playcanvas';
import type { Overrides } from '../../adapter/index.js';
import type { Size } from '../../index.js';

/** What the cameras of one split screen share. */
export interface Shared {
  readonly app: pc.AppBase;
  /** Their parent. */
  readonly root: pc.Entity;
  /** The first layer that each draws, for masks, copies and lines. */
  readonly layer: pc.Layer;
}

let cameraCount = 1;

/** In CSS pixels, as PlayCanvas's pointer positions are. */
export function sizeOf({ graphicsDevice: { canvas } }: pc.AppBase): Size {
  return { width: canvas.clientWidth || canvas.width, height: canvas.clientHeight || canvas.height };
}

/** A camera that lasts until `overrides` are restored. Until it is aimed, it is too far away to show or pick the world. */
export function createCamera({ app, root, layer }: Shared, overrides: Overrides): pc.CameraComponent {
  const entity = new pc.Entity('couchcam', app);
  root.addChild(entity);
  entity.setPosition(0, 1e7, 0);
  // A `postEffects` queue takes in the pictures of earlier cameras that have the same `scissorRect` as its own.
  entity.addComponent('camera', { layers: [layer.id], scissorRect: [0, 0, 1, ++cameraCount] });
  overrides.onRestore(() => entity.destroy());
  return entity.camera!;
}

/** Sets only the properties that differ, since many of a camera's setters make the engine plan its passes again. */
export function change(camera: pc.CameraComponent, values: Partial<pc.CameraComponent>): void {
  for (const [key, value] of Object.entries(values)) {
    const old: unknown = camera[key as keyof pc.CameraComponent];
    if (key === 'layers' ? String(old) !== String(value) : old !== value)
      Object.assign(camera, { [key]: value });
  }
}

/** Gives a camera some settings of another. A version of the engine may lack one. */
export function copy(
  camera: pc.CameraComponent,
  source: pc.CameraComponent,
  keys: readonly (keyof pc.CameraComponent)[],
): void {
  for (const key of keys) change(camera, { [key]: source[key] });
}

/** Makes a camera clear all its buffers, none, or those that another camera does. */
export function setClears(camera: pc.CameraComponent, clears: boolean | pc.CameraComponent): void {
  for (const key of ['clearColorBuffer', 'clearDepthBuffer', 'clearStencilBuffer'] as const)
    change(camera, { [key]: clears === true || (clears && clears[key]) });
}

export const isEnabled = (camera: pc.CameraComponent): boolean => camera.enabled && camera.entity.enabled;

/** Starts or stops a camera's drawing. To disable it would also end its input, and destroy its effects' targets. */
export function setDrawing({ scene }: pc.AppBase, camera: pc.CameraComponent, isDrawing: boolean): void {
  for (const layer of scene.layers.layerList) {
    if (isDrawing && camera.layers.includes(layer.id)) layer.addCamera(camera);
    else layer.removeCamera(camera);
  }
}
