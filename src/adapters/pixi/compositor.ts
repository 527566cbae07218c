import { Container, Mesh, type Renderer, type RenderOptions, RenderTexture, Texture } from 'pixi.js';
import type { Frame, View } from '../../index.js';
import { readColor } from '../shared/css-color.js';
import { traceLine } from '../shared/line-triangles.js';
import { Loans } from '../shared/loans.js';
import { deviceBox, traceView } from '../shared/view-triangles.js';
import { orientAsCanvas, scissor } from './internals.js';
import { Sheet } from './sheet.js';
import { stopStencilTest } from './workarounds.js';

/** Draws views on the canvas where a scissor is enough, and else into one texture, to copy their polygons from. */
export class Compositor {
  readonly #renderer: Renderer;
  #picture: Texture | undefined;
  #pictureSize = '';
  #isUpsideDown = false;
  readonly #shape = new Sheet();
  readonly #loans = new Loans();
  readonly #copier = new Container();
  readonly #eraser = new Mesh({ geometry: this.#shape.geometry, texture: Texture.WHITE, blendMode: 'erase' });
  readonly #copy = new Mesh({ geometry: this.#shape.geometry, texture: Texture.WHITE });
  readonly #lines = new Container();
  readonly #lineSheets: Sheet[] = [];
  /** From clear to white, since a mesh has no colours at its corners. */
  readonly #ramp = Texture.from(
    {
      resource: new Uint8Array(8).fill(255, 4),
      width: 2,
      height: 1,
      format: 'rgba8unorm',
      scaleMode: 'linear',
    },
    true,
  );

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#copier.addChild(this.#eraser, this.#copy);
  }

  /** Draws the stage in one of a frame's views. They must come in order. With `isWhole`, filters get the whole screen to read. */
  drawView(
    stage: Container,
    frame: Frame<unknown>,
    view: View<unknown>,
    earlier: View<unknown>[],
    isWhole: boolean,
  ): void {
    const renderer = this.#renderer;
    const { pixelWidth: width, pixelHeight: height } = renderer.view.texture.source;
    const [scaleX, scaleY] = [width / frame.width, height / frame.height];
    const box = deviceBox(view, scaleX, scaleY, { x: 0, y: 0, width, height });
    const { colorRgba, alpha } = renderer.background;
    const render = (options: Omit<RenderOptions, 'container'>): void =>
      this.#loans.during(() => {
        if (!isWhole) scissor(renderer, box, earlier.length === 0, this.#loans);
        renderer.render({ container: stage, ...options });
        stopStencilTest(renderer);
      });
    // What the first view spills over its box, later ones cover.
    if (earlier.length === 0) return render({});
    if (!isWhole && !view.overlay && [view, ...earlier].every((each) => each.rectangular))
      return render({ clear: false });
    render({ target: this.#fitPicture(), clear: true, clearColor: colorRgba });
    const isOpaque = view.opacity === 1;
    traceView(view, scaleX, scaleY, box, isOpaque, {
      corner: (x, y) => this.#shape.add(x, y, x / width, this.#isUpsideDown ? 1 - y / height : y / height),
    });
    this.#shape.finish();
    // A picture with clear parts has to replace what is under it.
    this.#eraser.visible = alpha < 1;
    this.#copy.blendMode = alpha < 1 ? 'add' : 'normal';
    this.#copy.state.blend = !isOpaque;
    this.#copier.alpha = view.opacity;
    this.#overlay(this.#copier);
  }

  drawLines({ lines, width, height }: Frame<unknown>): void {
    if (lines.length === 0) return;
    const { pixelWidth, pixelHeight } = this.#renderer.view.texture.source;
    let used = 0;
    for (const [index, { color, opacity }] of lines.entries()) {
      const sheet = (this.#lineSheets[used] ??= new Sheet());
      const channels = readColor(color, 'color');
      traceLine(lines, index, pixelWidth / width, pixelHeight / height, {
        corner: (x, y, coverage) => sheet.add(x, y, 0.25 + (coverage * opacity * channels[3]) / 2, 0.5),
      });
      if (lines[index + 1]?.color === color) continue;
      sheet.finish();
      sheet.mesh.texture = this.#ramp;
      sheet.mesh.tint = channels.slice(0, 3);
      if (!sheet.mesh.parent) this.#lines.addChild(sheet.mesh);
      used++;
    }
    for (const [index, { mesh }] of this.#lineSheets.entries()) mesh.visible = index < used;
    this.#overlay(this.#lines);
  }

  dispose(): void {
    // This returns their render groups to a pool. Older versions never free the buffers of one that is destroyed.
    this.#lines.isRenderGroup = this.#copier.isRenderGroup = false;
    for (const each of [this.#eraser, this.#copy, this.#copier, this.#lines]) each.destroy();
    for (const sheet of [this.#shape, ...this.#lineSheets]) sheet.dispose(this.#renderer);
    destroyTexture(this.#picture);
    destroyTexture(this.#ramp);
  }

  #fitPicture(): Texture {
    const { width, height, resolution, antialias } = this.#renderer.view.texture.source;
    const old = this.#picture;
    const size = `${width} ${height} ${resolution}`;
    if (old && size === this.#pictureSize) return old;
    this.#pictureSize = size;
    const picture = RenderTexture.create({ width, height, resolution, antialias, scaleMode: 'nearest' });
    this.#isUpsideDown = orientAsCanvas(this.#renderer, picture);
    this.#picture = this.#copy.texture = picture;
    destroyTexture(old);
    return picture;
  }

  #overlay(container: Container): void {
    container.scale.set(1 / this.#renderer.resolution);
    this.#renderer.render({ container, clear: false });
  }
}

function destroyTexture(texture: Texture | undefined): void {
  // The shader that all meshes share listens to the last texture that it drew, and would warn.
  texture?.source.off('change').style.off('change');
  texture?.destroy(true);
}
