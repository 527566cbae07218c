import {
  AlwaysDepth,
  Box2,
  type Camera,
  type DepthTexture,
  NeverDepth,
  type RenderTarget,
  type Scene,
  ShaderMaterial,
  Vector2,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Overrides } from '../../adapter/index.js';
import type { Rect } from '../../index.js';
import type { ViewPass } from './view-pass.js';
import type { FlatMaterial } from './screen-mesh.js';
import type { Backend } from './backend.js';
import { revision } from './versions.js';

const varyings = 'varying vec2 place; varying vec4 tint;';
const texturedShader = `uniform sampler2D map, depths; uniform bool depthWrite; void main() {
  gl_FragColor = tint * texture2D(map, place);
  gl_FragDepth = depthWrite ? texture2D(depths, place).r : 0.0;
}`;

const size = new Vector2();
const viewport = new Vector4();
const scissor = new Vector4();
const region = new Box2();

/**
 * Draws every view on the destination itself, and copies from there. A render target would not do: into one,
 * the renderer blends, fogs and tone maps differently, and composers end on the canvas anyway.
 */
export class WebGLBackend implements Backend {
  readonly drawsViewsInPlace = true;
  destination: WebGLRenderTarget | null = null;
  width = 0;
  height = 0;
  readonly #renderer: WebGLRenderer;
  readonly #dummyTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  #isScissored = false;
  #canvasHasAlpha: boolean | undefined;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
  }

  get isSelected(): boolean {
    return this.#renderer.getRenderTarget() === this.destination;
  }

  get depths(): DepthTexture | null {
    return this.destination?.depthTexture ?? null;
  }

  get lacksAlpha(): boolean {
    // The renderer's own `alpha` only sets the clear colour, but a game may hand it a context of its own.
    this.#canvasHasAlpha ??= this.#renderer.getContext().getContextAttributes()?.alpha;
    return !this.destination && this.#canvasHasAlpha === false;
  }

  open(overrides: Overrides): void {
    const renderer = this.#renderer;
    const destination = (this.destination = renderer.getRenderTarget());
    const { width, height } = destination ?? renderer.getDrawingBufferSize(size);
    this.width = renderer.getContext().isContextLost() ? 0 : width;
    this.height = height;
    const oldViewport = destination?.viewport.clone() ?? renderer.getViewport(new Vector4());
    const oldScissor = destination?.scissor.clone() ?? renderer.getScissor(new Vector4());
    const scissorTest = destination?.scissorTest ?? renderer.getScissorTest();
    overrides.onRestore(() => this.#apply(oldViewport, oldScissor, scissorTest));
    // So that `renderer.info` counts the whole frame, and not just its last pass.
    if (renderer.info.autoReset) renderer.info.reset();
    overrides.set(renderer.info, 'autoReset', false);
  }

  select({ box, width, height, resolution }: ViewPass): void {
    this.#toUnits(viewport.set(0, 0, width, height));
    // The renderer's own viewport, which it rounds, may be a pixel larger than the canvas, which it floors.
    if (resolution === 1 && !this.destination) viewport.set(0, 0, this.#renderer.getSize(size).x, size.y);
    this.#setScissor(box, height);
    this.#applyScissor();
  }

  copy({ region: box, width, height, mapping }: ViewPass, target: RenderTarget): void {
    const renderer = this.#renderer;
    region.min.set(box.x, height - box.y - box.height);
    region.max.set(box.x + box.width, height - box.y);
    mapping.set(-box.x / width, (box.y + box.height) / height, 1 / width, -1 / height);
    if (this.destination) return this.#blit(this.destination, target);
    const { texture } = target;
    // The renderer copies as much as the image's size says.
    const image = texture.image as { width: number; height: number };
    image.width = box.width;
    image.height = box.height;
    renderer.setRenderTarget(null);
    // Before r184 it copies to the active unit's texture, which need not be the one that it has just bound.
    renderer.state.activeTexture(renderer.getContext().TEXTURE0);
    renderer.copyFramebufferToTexture(texture, region.min);
    image.width = width;
    image.height = height;
  }

  paint(meshes: Scene, camera: Camera, _overrides: Overrides, within?: Rect): void {
    this.#setScissor(within ?? { x: 0, y: 0, width: this.width, height: this.height }, this.height);
    this.#toUnits(viewport.set(0, 0, this.width, this.height));
    // A render that starts on the canvas goes through `outputBufferType` and `setEffects`; one that moves there doesn't.
    this.#renderer.setRenderTarget(this.#dummyTarget);
    meshes.onBeforeRender = this.#applyScissor;
    this.#renderer.render(meshes, camera);
  }

  createMaterial(isTextured: boolean): FlatMaterial {
    const isReversed = this.#renderer.state.buffers.depth.getReversed();
    const nearest = isReversed ? 1 : -1;
    const material = new ShaderMaterial({
      // Before r187, reversed depth swaps these two as well.
      depthFunc: isReversed && revision < 187 ? NeverDepth : AlwaysDepth,
      vertexShader: `${varyings} void main() { place = uv; tint = color; gl_Position = vec4(position.xy, ${nearest}, 1); }`,
      fragmentShader: varyings + (isTextured ? texturedShader : 'void main() { gl_FragColor = tint; }'),
    });
    const flat: FlatMaterial = Object.assign(material, { map: null });
    for (const name of ['map', 'depths', 'depthWrite'] as const) {
      material.uniforms[name] = {
        get value() {
          return flat[name];
        },
      };
    }
    return flat;
  }

  dispose(): void {
    this.#dummyTarget.dispose();
  }

  /** Copies the region's colours and depths. In older revisions, `copyTextureToTexture` gets both wrong. */
  #blit(from: WebGLRenderTarget, to: RenderTarget): void {
    const renderer = this.#renderer;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const { min, max } = region;
    const buffers = gl.COLOR_BUFFER_BIT | (to.depthTexture ? gl.DEPTH_BUFFER_BIT : 0);
    // Of a multisampled target, this is the resolved picture.
    const source = renderer.properties.get(from) as { __webglFramebuffer: WebGLFramebuffer };
    renderer.setRenderTarget(to as WebGLRenderTarget);
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, source.__webglFramebuffer);
    gl.blitFramebuffer(min.x, min.y, max.x, max.y, 0, 0, max.x - min.x, max.y - min.y, buffers, gl.NEAREST);
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  }

  #setScissor(box: Rect, screenHeight: number): void {
    this.#toUnits(scissor.set(box.x, screenHeight - box.y - box.height, box.width, box.height));
    this.#isScissored = box.width < this.width || box.height < this.height;
  }

  readonly #applyScissor = (): void => this.#apply(viewport, scissor, this.#isScissored);

  /**
   * From device pixels to the destination's. The renderer turns them back by rounding, or in older revisions by
   * flooring.
   */
  #toUnits(box: Vector4): void {
    if (!this.destination) box.addScalar(0.25).divideScalar(this.#renderer.getPixelRatio());
  }

  #apply(newViewport: Vector4, newScissor: Vector4, scissorTest: boolean): void {
    const renderer = this.#renderer;
    const { destination } = this;
    if (destination) {
      destination.viewport.copy(newViewport);
      destination.scissor.copy(newScissor);
      destination.scissorTest = scissorTest;
    } else {
      renderer.setViewport(newViewport);
      renderer.setScissor(newScissor);
      renderer.setScissorTest(scissorTest);
    }
    renderer.setRenderTarget(destination);
  }
}
