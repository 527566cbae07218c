import {
  Box2,
  type Camera,
  Color,
  type ColorSpace,
  MeshBasicMaterial,
  NoToneMapping,
  type RenderTarget,
  type Scene,
  UnsignedByteType,
  Vector2,
  WebGLRenderTarget,
} from 'three';
// An old three.js lacks `ColorManagement`, and must load to be refused.
import * as three from 'three';
import type Renderer from 'three/src/renderers/common/Renderer.js';
import type { Overrides } from '../../adapter/index.js';
import { NoColorSpace, WebGLCoordinateSystem } from './constants.js';
import type { ViewPass } from './view-pass.js';
import type { FlatMaterial } from './screen-mesh.js';
import type { Backend } from './backend.js';

const canvasFormat = { type: UnsignedByteType, colorSpace: NoColorSpace };
const size = new Vector2();
const region = new Box2();
const clearColor = new Color();
const encodedColor = new Color();

/**
 * Draws each view in a target that stands in for the canvas, and so gets the same tone mapping and colour space.
 * Views cannot share the canvas, since WebGPU clears all of it, whatever the scissor.
 */
export class WebGPUBackend implements Backend {
  readonly drawsViewsInPlace = false;
  readonly isSelected = true;
  destination: RenderTarget | null = null;
  width = 0;
  height = 0;
  readonly #renderer: Renderer;
  /** One for each resolution in use. */
  readonly #targets = new Map<string, RenderTarget>();
  readonly #used = new Set<RenderTarget>();
  #output: RenderTarget | null = null;
  #current!: RenderTarget;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  open(overrides: Overrides): void {
    const renderer = this.#renderer;
    if (!renderer.hasInitialized()) throw new Error('couchcam: await renderer.init() before the first draw');
    this.destination = renderer.getRenderTarget();
    this.#output = renderer.getOutputRenderTarget();
    ({ width: this.width, height: this.height } = this.destination ?? renderer.getDrawingBufferSize(size));
    overrides.onRestore(() => {
      this.#selectDestination();
      // A frame of one view uses no target, but the next split will need them again.
      if (this.#used.size > 0) this.dispose();
      this.#used.clear();
    });
  }

  select({ box, width, height, isComposited }: ViewPass, refracts: boolean): void {
    this.#selectDestination();
    if (!isComposited) return;
    const renderer = this.#renderer;
    const { destination } = this;
    // On its way to the canvas, a scene is usually drawn in a buffer of the renderer's, which has the samples.
    const samples = renderer.currentSamples;
    const { type, colorSpace } = destination?.texture ?? canvasFormat;
    const key = [width, height, samples, type, colorSpace].join();
    const target =
      this.#targets.get(key) ??
      new WebGLRenderTarget(width, height, {
        samples,
        type,
        colorSpace: colorSpace as ColorSpace,
        stencilBuffer: destination?.stencilBuffer ?? renderer.stencil,
      });
    this.#targets.set(key, target);
    this.#used.add(target);
    this.#current = target;
    target.scissor.set(box.x, box.y, box.width, box.height);
    target.scissorTest = !refracts;
    if (destination) renderer.setRenderTarget(target);
    else renderer.setOutputRenderTarget(target);
  }

  copy({ region: box, width, height, mapping }: ViewPass, { texture }: RenderTarget): void {
    // The WebGL back end keeps its rows from the bottom up, though it samples and scissors from the top down.
    const isUpsideDown = this.#renderer.coordinateSystem === WebGLCoordinateSystem;
    region.min.set(box.x, isUpsideDown ? height - box.y - box.height : box.y);
    region.max.set(box.x + box.width, region.min.y + box.height);
    const top = isUpsideDown ? height - box.height : 0;
    mapping.set(-box.x / width, (top - box.y) / height, 1 / width, 1 / height);
    this.#renderer.copyTextureToTexture(this.#current.texture, texture, region);
  }

  paint(meshes: Scene, camera: Camera, overrides: Overrides): void {
    const renderer = this.#renderer;
    const clearAlpha = renderer.getClearAlpha();
    this.#selectDestination();
    renderer.getClearColor(clearColor);
    renderer.setClearColor(clearColor.getRGB(encodedColor, renderer.currentColorSpace) as Color, clearAlpha);
    overrides.onRestore(() => renderer.setClearColor(clearColor, clearAlpha));
    overrides.assign(renderer, {
      toneMapping: NoToneMapping,
      outputColorSpace: three.ColorManagement.workingColorSpace,
      dithering: false,
    });
    // Marked as a full-screen pass, it goes to the canvas without a multisampled buffer of its own.
    renderer.render(Object.assign(meshes, { isQuadMesh: true }), camera);
  }

  createMaterial(): FlatMaterial {
    return new MeshBasicMaterial();
  }

  /** Frees the targets that this frame has not used, which between frames is all of them. */
  dispose(): void {
    for (const [key, target] of this.#targets) {
      if (this.#used.has(target)) continue;
      target.dispose();
      this.#targets.delete(key);
    }
  }

  #selectDestination(): void {
    this.#renderer.setOutputRenderTarget(this.#output);
    this.#renderer.setRenderTarget(this.destination);
  }
}
