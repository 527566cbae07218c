import { Color, OrthographicCamera, Scene, type Texture } from 'three';
import { Overrides, traceLines, traceView } from '../../adapter/index.js';
import type { Frame3D, Rect, View3D } from '../../index.js';
import { SRGBColorSpace } from './constants.js';
import type { ThreeRenderer } from './options.js';
import type { ViewPass } from './view-pass.js';
import { ScreenMesh } from './screen-mesh.js';
import type { Backend } from './backend.js';
import { ViewTexture } from './view-texture.js';

const color = new Color();

/** Keeps copies of pictures, and paints them and the dividers on the screen, as many in one pass as it can. */
export class Compositor {
  readonly #renderer: ThreeRenderer;
  readonly #backend: Backend;
  readonly #queue = new Scene();
  readonly #camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  // These three are by the view's id.
  readonly #meshes = new Map<number, ScreenMesh>();
  readonly #copies = new Map<number, ViewTexture>();
  readonly #publicCopies = new Map<number, ViewTexture>();
  readonly #saved: ViewTexture;
  readonly #lines: ScreenMesh;
  readonly #overrides = new Overrides();
  /** Whether the next pass starts by clearing the screen. */
  clears = false;

  constructor(renderer: ThreeRenderer, backend: Backend) {
    this.#renderer = renderer;
    this.#backend = backend;
    this.#saved = new ViewTexture(renderer, false);
    this.#lines = new ScreenMesh(backend.createMaterial(false));
  }

  textureOf({ id }: View3D<unknown>): Texture {
    return this.#copyFor(this.#publicCopies, id).texture;
  }

  isTextureRequested({ id }: View3D<unknown>): boolean {
    return this.#publicCopies.has(id);
  }

  /** Copies the view that has just been drawn to its texture. */
  keep(frame: Frame3D<unknown>, { id, box }: View3D<unknown>, pass: ViewPass): void {
    this.#copy(pass, this.#copyFor(this.#copies, id));
    const publicCopy = this.#publicCopies.get(id);
    if (!publicCopy) return;
    this.#copy(pass, publicCopy);
    const { mapping } = pass;
    const stepX = (mapping.z * pass.width) / frame.width;
    const stepY = (mapping.w * pass.height) / frame.height;
    publicCopy.texture.offset.set(mapping.x + stepX * box.x, mapping.y + stepY * (box.y + box.height));
    publicCopy.texture.repeat.set(stepX * box.width, -stepY * box.height);
  }

  /** Queues a view that `keep` copied. */
  show(frame: Frame3D<unknown>, view: View3D<unknown>, pass: ViewPass): void {
    const screenMesh = this.#queueMesh(view, pass, this.#copyFor(this.#copies, view.id));
    traceView(frame, view, this.#backend, screenMesh.corner, pass.opacity === 1);
  }

  /** Copies what is on screen in the box of a view that is about to be drawn over it. */
  save(pass: ViewPass): void {
    this.#copy(pass, this.#saved);
  }

  /**
   * Paints back what `save` copied, where it belongs to the views before this one. The scissor clips them:
   * clipped corners would round differently each time, and a pixel that one view overdrew could be kept by the next.
   */
  restore(frame: Frame3D<unknown>, view: View3D<unknown>, pass: ViewPass): void {
    const screenMesh = this.#queueMesh(view, pass, this.#saved);
    for (const earlier of frame.views) {
      if (earlier === view) break;
      traceView(frame, earlier, this.#backend, screenMesh.corner, true);
    }
    this.flush(pass.box);
  }

  showLines(frame: Frame3D<unknown>): void {
    if (frame.lines.length === 0) return;
    const backend = this.#backend;
    const screenMesh = this.#lines;
    // A target is in the working colour space, which is the default.
    const colorSpace = backend.destination ? undefined : this.#renderer.outputColorSpace;
    screenMesh.begin(backend.width, backend.height, 0);
    let converted: unknown;
    traceLines(frame, backend, (x, y, alpha, channels) => {
      if (channels !== converted)
        color.setRGB(channels[0], channels[1], channels[2], SRGBColorSpace).getRGB(color, colorSpace);
      converted = channels;
      screenMesh.corner(x, y, alpha, color);
    });
    this.#queue.children.push(screenMesh.mesh);
  }

  /** Paints what is queued. */
  flush(within?: Rect): void {
    if (this.#queue.children.length === 0 && !this.clears) return;
    const overrides = this.#overrides;
    overrides.during(() => {
      overrides.onRestore(() => this.reset());
      overrides.assign(this.#renderer, { autoClear: this.clears, sortObjects: false });
      this.#backend.paint(this.#queue, this.#camera, overrides, within);
    });
  }

  reset(): void {
    this.clears = false;
    this.#queue.children.length = 0;
  }

  dispose(): void {
    for (const owned of [this.#meshes, this.#copies, this.#publicCopies]) {
      for (const each of owned.values()) each.dispose();
      owned.clear();
    }
    this.#saved.dispose();
    this.#lines.dispose();
  }

  #copyFor(copies: Map<number, ViewTexture>, id: number): ViewTexture {
    if (!copies.has(id)) copies.set(id, new ViewTexture(this.#renderer, copies === this.#publicCopies));
    return copies.get(id)!;
  }

  #copy(pass: ViewPass, copy: ViewTexture): void {
    copy.prepare(pass, this.#backend);
    this.#backend.copy(pass, copy.target);
  }

  #queueMesh({ id }: View3D<unknown>, pass: ViewPass, { target }: ViewTexture): ScreenMesh {
    const { width, height } = this.#backend;
    if (!this.#meshes.has(id)) this.#meshes.set(id, new ScreenMesh(this.#backend.createMaterial(true)));
    const screenMesh = this.#meshes.get(id)!;
    screenMesh.begin(width, height, pass.opacity);
    screenMesh.show(target);
    screenMesh.mapping.copy(pass.mapping);
    screenMesh.mapping.z *= pass.width / width;
    screenMesh.mapping.w *= pass.height / height;
    this.#queue.children.push(screenMesh.mesh);
    return screenMesh;
  }
}
