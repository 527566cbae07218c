// All that the adapter knows of Phaser's drawing contexts and render nodes.
import type Phaser from 'phaser';
import type { Frame, View } from '../../index.js';
import { readColor } from '../shared/css-color.js';
import { traceLine } from '../shared/line-triangles.js';
import { deviceBox, traceView, type TriangleSink } from '../shared/view-triangles.js';
import type { Camera, DrawingContext, Renderer, Thing } from './types.js';

/** Phaser draws only where the stencil is 0, and a game's own stencils count from there. */
const outsideBit = 0x80;

const box = { x: 0, y: 0, width: 0, height: 0 };

/** Flat triangles in a camera's viewport. */
class Triangles implements TriangleSink {
  readonly #positions: number[] = [];
  readonly #colors: number[] = [];
  readonly #camera: Camera;
  rgb = 0;
  alpha = 1;

  constructor(camera: Camera) {
    this.#camera = camera;
  }

  corner(x: number, y: number, coverage: number): void {
    this.#positions.push(this.#camera.x + x, this.#camera.y + y);
    this.#colors.push(((Math.round(255 * coverage * this.alpha) << 24) | this.rgb) >>> 0);
  }

  draw(context: DrawingContext): void {
    if (this.#colors.length === 0) return;
    const { renderNodes } = context.renderer;
    const node = renderNodes.getNode(
      'BatchHandlerTriFlat',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerTriFlat;
    context.use();
    node.batch(context, [...this.#colors.keys()], this.#positions, this.#colors, false);
    context.release();
  }
}

/** Confines drawing to each view of a frame in turn: by a scissor, and unless that is enough, by the stencil. */
export class Clip {
  readonly #context: DrawingContext;
  readonly #camera: Camera;
  readonly #frame: Frame<unknown>;
  /** They are grown, so that no crack opens between them. */
  readonly #shapes: Triangles[];
  #shape: Triangles | undefined;
  #blockers: Triangles[] = [];

  constructor(renderer: Renderer, camera: Camera, frame: Frame<unknown>) {
    const { width, height } = camera;
    this.#context = renderer.baseDrawingContext.getClone();
    this.#camera = camera;
    this.#frame = frame;
    this.#shapes = frame.views.map((view) => {
      const shape = new Triangles(camera);
      traceView(view, width / frame.width, height / frame.height, { x: 0, y: 0, width, height }, true, shape);
      return shape;
    });
  }

  moveTo(view: View<unknown>): void {
    const { x, y, width, height } = this.#camera;
    const frame = this.#frame;
    const index = frame.views.indexOf(view);
    deviceBox(view, width / frame.width, height / frame.height, box);
    this.#context.setScissorBox(x + box.x, y + box.y, box.width, box.height);
    // A pixel is drawn by one view only, or the other would show through wherever the world is clear.
    const blocks = (other: View<unknown>, at: number): boolean =>
      other.overlay
        ? at > index && other.opacity === 1
        : at < index && !view.overlay && !(view.rectangular && other.rectangular);
    this.#blockers = this.#shapes.filter((_, at) => blocks(frame.views[at], at));
    this.#shape = view.rectangular ? undefined : this.#shapes[index];
    this.#mask(0xff);
  }

  /** Does what `renderer.render` does. */
  render(things: Thing[], camera: Camera): void {
    const { renderer } = this.#context;
    const context = this.#context.getClone();
    // A camera takes a clone of its context, and would open the scissor to its whole viewport.
    context.getClone = () => Object.assign(this.#context.getClone(), { setScissorBox() {} });
    // A game's stencil may clear the whole buffer.
    const remask = { blendMode: -1, renderWebGLStep: () => this.#mask(outsideBit) } as unknown as Thing;
    const hasStencils = things.some((thing) => thing.isStencilModifier);
    const list = hasStencils
      ? things.flatMap((thing) => (thing.isStencilModifier ? [thing, remask] : thing))
      : things;
    renderer.cameraRenderNode.run(context, list, camera);
  }

  #mask(bits: number): void {
    const context = this.#context.getClone();
    const { gl } = context.renderer;
    const write = (value: number): void =>
      context.setStencil(true, gl.ALWAYS, value, bits, gl.REPLACE, gl.REPLACE, gl.REPLACE, value, bits);
    context.setColorWritemask(false, false, false, false);
    write(this.#shape ? outsideBit : 0);
    context.use();
    context.clear(gl.STENCIL_BUFFER_BIT);
    write(0);
    this.#shape?.draw(context);
    write(outsideBit);
    for (const blocker of this.#blockers) blocker.draw(context);
  }
}

export function clearStencil({ baseDrawingContext, gl }: Renderer): void {
  const context = baseDrawingContext.getClone();
  context.setStencil(true, gl.ALWAYS, 0, 0xff, gl.KEEP, gl.KEEP, gl.KEEP, 0, 0xff);
  context.use();
  context.clear(gl.STENCIL_BUFFER_BIT);
}

export function drawLines(
  renderer: Renderer,
  camera: Camera,
  { lines, width, height }: Frame<unknown>,
): void {
  if (lines.length === 0) return;
  const triangles = new Triangles(camera);
  for (const [index, line] of lines.entries()) {
    const [red, green, blue, alpha] = readColor(line.color, 'color');
    triangles.rgb = (Math.round(255 * red) << 16) | (Math.round(255 * green) << 8) | Math.round(255 * blue);
    triangles.alpha = alpha * line.opacity * camera.alpha;
    traceLine(lines, index, camera.width / width, camera.height / height, triangles);
  }
  const context = renderer.baseDrawingContext.getClone();
  context.setScissorBox(camera.x, camera.y, camera.width, camera.height);
  triangles.draw(context);
}
