import type { WebGLRenderer } from 'three';
import type { Rect, Size } from '../../index.js';
import type { Backend, Resources } from './backend.js';
import { AlwaysDepth, NeverDepth, ShaderMaterial, Vector2, Vector4, WebGLRenderTarget } from './engine.js';
import type { FlatMaterial } from './screen-mesh.js';
import { revision } from './versions.js';

/** What the renderer keeps for a target, and for a texture. */
interface Handles {
  __webglFramebuffer: WebGLFramebuffer;
  __webglTexture: WebGLTexture;
}

const varyings = 'varying vec2 place;varying vec4 tint;';
const plainShader = 'void main(){gl_FragColor=tint;}';
const texturedShader =
  'uniform sampler2D map,depths;void main(){gl_FragColor=tint*texture2D(map,place);gl_FragDepth=texture2D(depths,place).r;}';

/**
 * Draws every view on the destination itself, and copies from there. A render target would not do: into one,
 * the renderer blends, fogs and tone maps differently, and composers end on the canvas anyway.
 */
export function createWebGLBackend(renderer: WebGLRenderer, resources: Resources): Backend {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const dummyTarget = new WebGLRenderTarget();
  const handlesOf = (owner: object) => renderer.properties.get(owner) as Handles;
  let attributes: WebGLContextAttributes | null | undefined;
  resources.add(dummyTarget);

  return {
    open(target, { width, height }, overrides) {
      const destination = target as WebGLRenderTarget | null;
      // The renderer turns its units back into device pixels by rounding, or in older revisions by flooring.
      const toUnits = (box: Vector4): Vector4 =>
        destination ? box : box.addScalar(0.25).divideScalar(renderer.getPixelRatio());

      function apply(viewport: Vector4, scissor: Vector4, scissorTest: boolean): void {
        if (destination) {
          destination.viewport.copy(viewport);
          destination.scissor.copy(scissor);
          destination.scissorTest = scissorTest;
        } else {
          renderer.setViewport(viewport);
          renderer.setScissor(scissor);
          renderer.setScissorTest(scissorTest);
        }
        renderer.setRenderTarget(destination);
      }

      function confine(
        box: Rect,
        screen: Size,
        viewport = toUnits(new Vector4(0, 0, screen.width, screen.height)),
      ): void {
        const scissor = toUnits(
          new Vector4(box.x, screen.height - box.y - box.height, box.width, box.height),
        );
        apply(viewport, scissor, box.width < width || box.height < height);
      }

      const viewport = destination?.viewport.clone() ?? renderer.getViewport(new Vector4());
      const scissor = destination?.scissor.clone() ?? renderer.getScissor(new Vector4());
      const scissorTest = destination?.scissorTest ?? renderer.getScissorTest();
      overrides.onRestore(() => apply(viewport, scissor, scissorTest));
      // So that `renderer.info` counts the whole frame, and not just its last pass.
      if (renderer.info.autoReset) renderer.info.reset();
      overrides.set(renderer.info, 'autoReset', false);
      // The renderer's own `alpha` only sets the clear colour, but a game may hand it a context of its own.
      attributes ??= gl.getContextAttributes();

      return {
        destination,
        width: gl.isContextLost() ? 0 : width,
        height,
        depths: destination?.depthTexture,
        lacksAlpha: !destination && !attributes?.alpha,
        isMaskable: destination ? destination.depthBuffer && !destination.depthTexture : attributes?.depth,

        select(pass) {
          // The renderer's own viewport, which it rounds, may be a pixel larger than the canvas, which it floors.
          const { x, y } = renderer.getSize(new Vector2());
          confine(pass.box, pass, pass.resolution < 1 || destination ? undefined : new Vector4(0, 0, x, y));
        },

        // The renderer's own copies go only to a texture's corner, or in older revisions get targets wrong.
        copy({ x, y, width, height }, to) {
          y = to.height - y - height;
          if (destination) {
            const buffers = gl.COLOR_BUFFER_BIT | (to.depthTexture ? gl.DEPTH_BUFFER_BIT : 0);
            renderer.setRenderTarget(to as WebGLRenderTarget);
            // Of a multisampled target, this is the resolved picture.
            renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, handlesOf(destination).__webglFramebuffer);
            gl.blitFramebuffer(x, y, x + width, y + height, x, y, x + width, y + height, buffers, gl.NEAREST);
            renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
            renderer.setRenderTarget(destination);
          } else {
            renderer.setRenderTarget(null);
            renderer.state.activeTexture(gl.TEXTURE0);
            renderer.state.bindTexture(gl.TEXTURE_2D, handlesOf(to.texture).__webglTexture);
            gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, x, y, x, y, width, height);
          }
        },

        paint(meshes, camera, within) {
          const leave = () => renderer.setRenderTarget(dummyTarget);
          if (within) confine(within, { width, height });
          else {
            // A render sets the clear colour, and ends by resolving the target that it is on.
            overrides.set(renderer.state.buffers.color, 'setClear', () => {});
            meshes.onAfterRender = leave;
          }
          const current = renderer.getRenderTarget();
          meshes.onBeforeRender = () => {
            renderer.setRenderTarget(current);
            // A mask must fit the pixels, even where a view has the renderer's own viewport.
            if (!current)
              renderer.state.viewport(
                renderer.getCurrentViewport(new Vector4()).min(new Vector4(0, 0, width, height)),
              );
          };
          // A render that starts on the canvas goes through `outputBufferType` and `setEffects`; one that moves there doesn't.
          leave();
          renderer.render(meshes, camera);
          renderer.setRenderTarget(current);
        },
      };
    },

    createMaterial(isTextured) {
      const isReversed = renderer.state.buffers.depth.getReversed();
      const nearest = isReversed ? 1 : -1;
      const material = new ShaderMaterial({
        // Before r187, reversed depth swaps these two as well.
        depthFunc: isReversed && revision < 187 ? NeverDepth : AlwaysDepth,
        vertexShader: `${varyings}void main(){place=vec2(uv.x,1.-uv.y);tint=color;gl_Position=vec4(2.*place-1.,${nearest},1);}`,
        fragmentShader: varyings + (isTextured ? texturedShader : plainShader),
      }) as ShaderMaterial & FlatMaterial;
      for (const name of ['map', 'depths'] as const) {
        material.uniforms[name] = {
          get value() {
            return material[name];
          },
        };
      }
      return material;
    },
  };
}
