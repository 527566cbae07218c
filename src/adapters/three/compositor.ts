import { Color, OrthographicCamera, Scene, type Texture } from 'three';
import type { Frame3D, Rect, View3D } from '../../index.js';
import { readColor } from '../shared/css-color.js';
import { traceLine } from '../shared/line-triangles.js';
import { traceView } from '../shared/view-triangles.js';
import { SRGBColorSpace } from './constants.js';
import type { ThreeRenderer } from './options.js';
import type { Picture } from './picture.js';
import { Sheet } from './sheet.js';
import type { Stage } from './stage.js';
import { ViewTexture } from './view-texture.js';

const color = new Color();
const screen = { x: 0, y: 0, width: Infinity, height: Infinity };

/** Keeps copies of pictures, and paints them and the dividers on the screen, as many in one pass as it can. */
export class Compositor {
  readonly #renderer: ThreeRenderer;
  readonly #stage: Stage;
  readonly #queue = new Scene();
  readonly #camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  // These three are by the view's id.
  readonly #sheets = new Map<number, Sheet>();
  readonly #copies = new Map<number, ViewTexture>();
  readonly #gameCopies = new Map<number, ViewTexture>();
  readonly #saved: ViewTexture;
  readonly #lines: Sheet;
  /** Whether the next pass starts by clearing the screen. */
  clears = false;

  constructor(renderer: ThreeRenderer, stage: Stage) {
    this.#renderer = renderer;
    this.#stage = stage;
    this.#saved = new ViewTexture(renderer, false);
    this.#lines = new Sheet(stage.createMaterial(false));
  }

  textureOf({ id }: View3D<unknown>): Texture {
    return this.#copyFor(this.#gameCopies, id).texture;
  }

  isWanted({ id }: View3D<unknown>): boolean {
    return this.#gameCopies.has(id);
  }

  /** Copies the view that has just been drawn to its texture. */
  keep(frame: Frame3D<unknown>, { id, box }: View3D<unknown>, picture: Picture): void {
    this.#copy(picture, this.#copyFor(this.#copies, id));
    const gameCopy = this.#gameCopies.get(id);
    if (!gameCopy) return;
    this.#copy(picture, gameCopy);
    const { mapping } = picture;
    const stepX = (mapping.z * picture.width) / frame.width;
    const stepY = (mapping.w * picture.height) / frame.height;
    gameCopy.texture.offset.set(mapping.x + stepX * box.x, mapping.y + stepY * (box.y + box.height));
    gameCopy.texture.repeat.set(stepX * box.width, -stepY * box.height);
  }

  /** Queues a view that `keep` copied. */
  show(frame: Frame3D<unknown>, view: View3D<unknown>, picture: Picture): void {
    const sheet = this.#startSheet(view, picture, this.#copyFor(this.#copies, view.id));
    this.#trace(frame, view, picture.opacity === 1, sheet);
  }

  /** Copies what is on screen in the box of a view that is about to be drawn over it. */
  save(picture: Picture): void {
    this.#copy(picture, this.#saved);
  }

  /**
   * Paints back what `save` copied, where it belongs to the views before this one. They are cut by the scissor:
   * cut corners would round differently each time, and a pixel that one view spoilt could be kept by the next.
   */
  restore(frame: Frame3D<unknown>, view: View3D<unknown>, picture: Picture): void {
    const sheet = this.#startSheet(view, picture, this.#saved);
    for (const earlier of frame.views) {
      if (earlier === view) break;
      this.#trace(frame, earlier, true, sheet);
    }
    this.flush(picture.box);
  }

  showLines({ lines, width, height }: Frame3D<unknown>): void {
    if (lines.length === 0) return;
    const stage = this.#stage;
    const sheet = this.#lines;
    // A target is in the working colour space, which is the default.
    const colorSpace = stage.destination ? undefined : this.#renderer.outputColorSpace;
    sheet.begin(stage.width, stage.height, 0);
    for (const [index, line] of lines.entries()) {
      const [red, green, blue, alpha] = readColor(line.color, "a line's color");
      color.setRGB(red, green, blue, SRGBColorSpace).getRGB(color, colorSpace);
      sheet.tint.set(color.r, color.g, color.b, 1).multiplyScalar(alpha * line.opacity);
      traceLine(lines, index, stage.width / width, stage.height / height, sheet);
    }
    this.#queue.children.push(sheet.mesh);
  }

  /** Paints what is queued. */
  flush(within?: Rect): void {
    if (this.#queue.children.length === 0 && !this.clears) return;
    const renderer = this.#renderer;
    const { autoClear, sortObjects } = renderer;
    renderer.autoClear = this.clears;
    renderer.sortObjects = false;
    try {
      this.#stage.paint(this.#queue, this.#camera, within);
    } finally {
      renderer.autoClear = autoClear;
      renderer.sortObjects = sortObjects;
      this.reset();
    }
  }

  reset(): void {
    this.clears = false;
    this.#queue.children.length = 0;
  }

  dispose(): void {
    for (const owned of [this.#sheets, this.#copies, this.#gameCopies]) {
      for (const each of owned.values()) each.dispose();
      owned.clear();
    }
    this.#saved.dispose();
    this.#lines.dispose();
  }

  #copyFor(copies: Map<number, ViewTexture>, id: number): ViewTexture {
    if (!copies.has(id)) copies.set(id, new ViewTexture(this.#renderer, copies === this.#gameCopies));
    return copies.get(id)!;
  }

  #copy(picture: Picture, copy: ViewTexture): void {
    copy.prepare(picture, this.#stage);
    this.#stage.copy(picture, copy.target);
  }

  #startSheet({ id }: View3D<unknown>, picture: Picture, { target }: ViewTexture): Sheet {
    const { width, height } = this.#stage;
    if (!this.#sheets.has(id)) this.#sheets.set(id, new Sheet(this.#stage.createMaterial(true)));
    const sheet = this.#sheets.get(id)!;
    sheet.begin(width, height, picture.opacity);
    sheet.show(target);
    sheet.mapping.copy(picture.mapping);
    sheet.mapping.z *= picture.width / width;
    sheet.mapping.w *= picture.height / height;
    this.#queue.children.push(sheet.mesh);
    return sheet;
  }

  #trace(frame: Frame3D<unknown>, view: View3D<unknown>, isOpaque: boolean, sheet: Sheet): void {
    const { width, height } = this.#stage;
    traceView(view, width / frame.width, height / frame.height, screen, isOpaque, sheet);
  }
}
