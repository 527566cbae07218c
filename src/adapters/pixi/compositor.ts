import { Container, Mesh, type Renderer, type RenderOptions, RenderTexture, Texture } from 'pixi.js';
import { type Color, deviceBox, Overrides, traceLines, traceView } from '../../adapter/index.js';
import type { Frame, Size, View } from '../../index.js';
import { orientAsCanvas, scissor } from './internals.js';
import { ScreenMesh } from './screen-mesh.js';
import { stopStencilTest } from './workarounds.js';

/** Draws views on the canvas where a scissor is enough, and else into one texture, to copy their polygons from. */
export class Compositor {
  readonly #renderer: Renderer;
  #picture: Texture | undefined;
  #pictureSize = '';
  #isUpsideDown = false;
  readonly #shape = new ScreenMesh();
  readonly #overrides = new Overrides();
  readonly #copier = new Container();
  readonly #eraser = new Mesh({ geometry: this.#shape.geometry, texture: Texture.WHITE, blendMode: 'erase' });
  readonly #copy = new Mesh({ geometry: this.#shape.geometry, texture: Texture.WHITE });
  readonly #lines = new Container();
  readonly #lineMeshes: ScreenMesh[] = [];
  /** From transparent to white, since a mesh has no colours at its corners. */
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

  /** Draws the stage in one of a frame's views, which must come in order. `reach` is that of any backdrop filter. */
  drawView(
    stage: Container,
    frame: Frame<unknown>,
    view: View<unknown>,
    earlier: View<unknown>[],
    reach: number,
  ): void {
    const renderer = this.#renderer;
    const size = this.#size();
    const { colorRgba, alpha } = renderer.background;
    const render = (options: Omit<RenderOptions, 'container'>): void =>
      this.#overrides.during(() => {
        if (reach < Infinity)
          scissor(renderer, deviceBox(frame, view, size, reach), earlier.length === 0, this.#overrides);
        renderer.render({ container: stage, ...options });
        stopStencilTest(renderer);
      });
    // Later views cover what the first draws outside its polygons.
    if (earlier.length === 0) return render({});
    if (reach === 0 && !view.overlay && [view, ...earlier].every((each) => each.rectangular))
      return render({ clear: false });
    render({ target: this.#fitPicture(), clear: true, clearColor: colorRgba });
    traceView(frame, view, size, (x, y) =>
      this.#shape.add(x, y, x / size.width, this.#isUpsideDown ? 1 - y / size.height : y / size.height),
    );
    this.#shape.finish();
    // A picture with transparent parts has to replace what is under it.
    this.#eraser.visible = alpha < 1;
    this.#copy.blendMode = alpha < 1 ? 'add' : 'normal';
    this.#copy.state.blend = view.opacity < 1;
    this.#copier.alpha = view.opacity;
    this.#overlay(this.#copier);
  }

  drawLines(frame: Frame<unknown>): void {
    if (frame.lines.length === 0) return;
    const meshes = this.#lineMeshes;
    let used = 0;
    let lastColor: Color | undefined;
    // Each run of one colour is a mesh.
    traceLines(frame, this.#size(), (x, y, alpha, color) => {
      if (color !== lastColor) {
        const { mesh } = (meshes[used++] ??= new ScreenMesh());
        mesh.texture = this.#ramp;
        mesh.tint = (lastColor = color).slice(0, 3);
        if (!mesh.parent) this.#lines.addChild(mesh);
      }
      meshes[used - 1].add(x, y, 0.25 + alpha / 2, 0.5);
    });
    for (const [index, each] of meshes.entries()) if ((each.mesh.visible = index < used)) each.finish();
    this.#overlay(this.#lines);
  }

  dispose(): void {
    // This returns their render groups to a pool. Older versions never free the buffers of one that is destroyed.
    this.#lines.isRenderGroup = this.#copier.isRenderGroup = false;
    for (const each of [this.#eraser, this.#copy, this.#copier, this.#lines]) each.destroy();
    for (const mesh of [this.#shape, ...this.#lineMeshes]) mesh.dispose(this.#renderer);
    destroyTexture(this.#picture);
    destroyTexture(this.#ramp);
  }

  /** The canvas's, in device pixels. */
  #size(): Size {
    const { pixelWidth, pixelHeight } = this.#renderer.view.texture.source;
    return { width: pixelWidth, height: pixelHeight };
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
