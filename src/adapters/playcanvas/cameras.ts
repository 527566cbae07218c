import { type AppBase, type CameraComponent, Entity, type GraphNode, Vec4 } from 'playcanvas';
import type { Size } from '../../index.js';

/** In CSS pixels, as PlayCanvas's pointer positions are. */
export function sizeOf({ graphicsDevice }: AppBase): Size {
  const { clientWidth, clientHeight, width, height } = graphicsDevice.canvas;
  return { width: clientWidth || width, height: clientHeight || height };
}

export function createCamera(app: AppBase, parent: Entity): CameraComponent {
  const entity = new Entity('couchcam', app);
  parent.addChild(entity);
  entity.addComponent('camera', { layers: [] });
  return entity.camera!;
}

/** A camera for what is placed in clip space. It is so far from the world that it shows and picks nothing else. */
export function createScreenCamera(app: AppBase, parent: Entity): CameraComponent {
  const camera = createCamera(app, parent);
  camera.entity.setPosition(0, 1e7, 0);
  // A `postEffects` queue takes in the pictures of earlier cameras that have the same rectangles as its own.
  camera.scissorRect = new Vec4(0, 0, 2, 2);
  return camera;
}

/** Sets only the properties that differ, since many of a camera's setters make the engine plan its passes again. */
export function change(camera: CameraComponent, values: Partial<CameraComponent>): void {
  for (const [key, value] of Object.entries(values)) {
    const old: unknown = camera[key as keyof CameraComponent];
    if (key === 'layers' ? String(old) !== String(value) : old !== value)
      Object.assign(camera, { [key]: value });
  }
}

export function setClears(camera: CameraComponent, color: boolean, depth = color, stencil = color): void {
  change(camera, { clearColorBuffer: color, clearDepthBuffer: depth, clearStencilBuffer: stencil });
}

export const isEnabled = (camera: CameraComponent): boolean => camera.enabled && camera.entity.enabled;

/** Starts or stops a camera's drawing. To disable it would also end its input, and destroy its effects' targets. */
export function setDrawing({ scene }: AppBase, camera: CameraComponent, isDrawing: boolean): void {
  for (const layer of scene.layers.layerList) {
    if (isDrawing && camera.layers.includes(layer.id)) layer.addCamera(camera);
    else layer.removeCamera(camera);
  }
}

/** The engine does this once, before it culls, and draws with the results. */
export function updateTransforms(root: GraphNode): void {
  root.forEach((node) => node.getWorldTransform());
}
