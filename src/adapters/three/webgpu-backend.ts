import type { Box2, ColorSpace, RenderTarget } from 'three';
import type Renderer from 'three/src/renderers/common/Renderer.js';
import type { Backend, Resources } from './backend.js';
import {
  Color,
  MeshBasicMaterial,
  NoToneMapping,
  WebGLCoordinateSystem,
  WebGLRenderTarget,
} from './engine.js';

/**
 * Draws each view in a target that stands in for the canvas, and so gets the same tone mapping and colour space.
 * Views cannot share the canvas, since WebGPU clears all of it, whatever the scissor.
 */
export function createWebGPUBackend(renderer: Renderer, resources: Resources): Backend {
  /** One for each resolution in use. */
  let targets = new Map<string, RenderTarget>();
  const probe = new WebGLRenderTarget();

  return {
    open(destination, { width, height }, overrides) {
      if (!renderer.hasInitialized())
        throw new Error('couchcam: await renderer.init() before the first draw');
      const output = renderer.getOutputRenderTarget();
      const used = new Map<string, RenderTarget>();
      let current: RenderTarget;

      function selectDestination(): void {
        renderer.setOutputRenderTarget(output);
        renderer.setRenderTarget(destination);
      }

      overrides.onRestore(() => {
        selectDestination();
        // A frame of one view uses no target, but the next split will need them again.
        if (used.size === 0) return;
        for (const [key, target] of targets) if (!used.has(key) && resources.delete(target)) target.dispose();
        targets = used;
      });

      return {
        destination,
        width,
        height,

        select({ box, width, height, isComposited }, refracts) {
          selectDestination();
          if (!isComposited) return;
          const settings = {
            // On its way to the canvas, a scene is usually drawn in a buffer of the renderer's, which has the samples.
            samples: renderer.currentSamples,
            stencilBuffer: destination?.stencilBuffer ?? renderer.stencil,
            ...(destination && {
              type: destination.texture.type,
              colorSpace: destination.texture.colorSpace as ColorSpace,
            }),
          };
          const key = [Object.values(settings), width, height].join();
          current = used.get(key) ?? targets.get(key) ?? new WebGLRenderTarget(width, height, settings);
          used.set(key, current);
          resources.add(current);
          current.scissor.set(box.x, box.y, box.width, box.height);
          current.scissorTest = !refracts;
          if (destination) renderer.setRenderTarget(current);
          else renderer.setOutputRenderTarget(current);
        },

        copy({ x, y, width, height }, to) {
          // The WebGL back end keeps its rows from the bottom up, though it samples and scissors from the top down.
          if (renderer.coordinateSystem === WebGLCoordinateSystem) y = to.height - y - height;
          const region = { min: { x, y }, max: { x: x + width, y: y + height } } as Box2;
          renderer.copyTextureToTexture(current.texture, to.texture, region, region.min);
        },

        paint(meshes, camera) {
          // Any target of the game's is in the working colour space, in which the renderer converts nothing.
          renderer.setRenderTarget(probe);
          const workingColorSpace = renderer.currentColorSpace;
          selectDestination();
          const clearAlpha = renderer.getClearAlpha();
          const clearColor = renderer.getClearColor(new Color());
          renderer.setClearColor(
            clearColor.getRGB(new Color(), renderer.currentColorSpace) as Color,
            clearAlpha,
          );
          overrides.onRestore(() => renderer.setClearColor(clearColor, clearAlpha));
          overrides.assign(renderer, {
            toneMapping: NoToneMapping,
            outputColorSpace: workingColorSpace,
            dithering: false,
          });
          // Marked as a full-screen pass, it goes to the canvas without a multisampled buffer of its own.
          renderer.render(Object.assign(meshes, { isQuadMesh: true }), camera);
        },
      };
    },

    createMaterial: () => new MeshBasicMaterial(),
  };
}
