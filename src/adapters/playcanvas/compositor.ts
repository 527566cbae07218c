import * as pc from 'playcanvas';
import { type Overrides, traceView } from '../../adapter/index.js';
import type { Frame3D, View3D } from '../../index.js';
import { createCamera, type Shared } from './cameras.js';
import { createScreenMesh } from './screen-mesh.js';

/** Gives the camera and the mesh that copy a view from a target to the canvas. */
export type Copier = (
  frame: Frame3D<unknown>,
  view: View3D<unknown>,
) => [pc.CameraComponent, pc.MeshInstance[]];

/** The one texture that composited views go through, each in its turn. It lasts until `overrides` are restored. */
export function createTarget(device: pc.GraphicsDevice, overrides: Overrides): pc.RenderTarget {
  const { width, height, samples } = device;
  const colorBuffer = new pc.Texture(device, { width, height, mipmaps: false });
  const target = new pc.RenderTarget({ colorBuffer, stencil: true, samples });
  overrides.onRestore(() => {
    colorBuffer.destroy();
    target.destroy();
  });
  return target;
}

export function createCopier(shared: Shared, overrides: Overrides, target: pc.RenderTarget): Copier {
  const device = shared.app.graphicsDevice;
  const camera = createCamera(shared, overrides);
  // Opacity is a constant, as the picture's own alpha must reach a see-through canvas.
  const blendState = new pc.BlendState(
    true,
    pc.BLENDEQUATION_ADD,
    pc.BLENDMODE_CONSTANT,
    pc.BLENDMODE_ONE_MINUS_CONSTANT,
  );
  const fill = createScreenMesh(shared, overrides, { blendState }, target.colorBuffer);
  return (frame, view) => {
    const { opacity } = view;
    camera.calculateProjection = () => {
      if (device.insideRenderPass) device.setBlendColor(opacity, opacity, opacity, opacity);
    };
    return [camera, fill((corner) => traceView(frame, view, device, corner), 1)];
  };
}
