import type { Layers, Object3D, Texture } from 'three';
import {
  FrameClock,
  isObject,
  ofType,
  reject,
  separateOptions,
  shape,
  withOwnCameras,
} from '../../adapter/index.js';
import {
  type Changes,
  type Frame3D,
  type Point3,
  SplitScreen3D,
  type SplitScreen3DOptions,
  type View3D,
} from '../../index.js';
import { Cameras } from './cameras.js';
import { Vector2, Vector3 } from './engine.js';
import {
  checks,
  type ThreeOptions,
  type ThreeRenderer,
  type ThreeSplitScreenOptions,
  type ViewCamera,
  type ViewListener,
} from './options.js';
import { fitOwnCameras, poseOf } from './own-cameras.js';
import { createPainter, type Painter } from './painter.js';
import { requireThree } from './versions.js';

const size = new Vector2();
const worldPosition = new Vector3();

/** An `Object3D` may hang from a moving parent. Anything else is read as the core reads it. */
function positionOf(subject: object): Point3 {
  const object = subject as Partial<Object3D> & Point3;
  return object.getWorldPosition?.(worldPosition) ?? object.position ?? object;
}

/** Checks options, and separates the adapter's, merged into its `current` ones, from the core's. */
function translate<Player extends object>(
  options: ThreeSplitScreenOptions<Player>,
  current?: ThreeOptions<Player>,
): { own: ThreeOptions<Player>; core: Partial<SplitScreen3DOptions<Player>> } {
  const parts = separateOptions(options, checks);
  const own = { ...current, ...parts.own };
  const { near = 0, far = Infinity } = own;
  if (near >= far) reject('near', `less than far (${far})`, near, RangeError);
  return { own, core: withOwnCameras(parts, poseOf) };
}

/** A 3D split screen that draws a three.js scene, and takes its size from the renderer. */
export class ThreeSplitScreen<Player extends object = Object3D> extends SplitScreen3D<Player> {
  readonly renderer: ThreeRenderer;
  /** It may be swapped between frames, as for a new level. */
  scene: Object3D;
  readonly #clock = new FrameClock();
  readonly #cameras = new Cameras<Player>();
  readonly #painter: Painter<Player>;
  #options: ThreeOptions<Player>;

  constructor(renderer: ThreeRenderer, scene: Object3D, options: ThreeSplitScreenOptions<Player> = {}) {
    if (!isObject(renderer) || !renderer.getDrawingBufferSize)
      reject('renderer', 'a WebGLRenderer or WebGPURenderer', renderer);
    requireThree(renderer);
    if (!isObject(scene) || !scene.isObject3D) reject('scene', 'a Scene', scene);
    const { own, core } = translate(options);
    super(core, renderer.getSize(size), positionOf);
    this.renderer = renderer;
    this.scene = scene;
    this.#painter = createPainter(renderer, this.#cameras);
    this.#options = own;
  }

  /** The layers that every view shows, as on a camera. A player's own camera has its own. */
  get layers(): Layers {
    return this.#cameras.layers;
  }

  override configure(options: Changes<ThreeSplitScreenOptions<Player>>): void {
    const { own, core } = translate(options, this.#options);
    super.configure(core);
    this.#options = own;
  }

  override update(deltaSeconds: number): Frame3D<Player> {
    const { x: width, y: height } = this.renderer.getSize(size);
    this.followSize(width, height);
    const frame = super.update(deltaSeconds);
    fitOwnCameras(frame, this.#options);
    return frame;
  }

  /** Updates and draws, in place of `renderer.render`. With no step, it uses the time since the last call. */
  render(deltaSeconds?: number): Frame3D<Player> {
    const frame = this.update(this.#clock.tick(deltaSeconds));
    this.draw(frame);
    return frame;
  }

  /** Draws a frame over the whole canvas, or the renderer's target, and leaves the renderer's state as it was. */
  draw(frame: Frame3D<Player>): void {
    this.#painter.paint(this.scene, frame, this.#options);
  }

  /**
   * Calls a listener just before each view is drawn, after `beforeView`. Like that, it keeps views from sharing
   * matrices and shadows, unless `changesScene` is `false`. Returns a function that removes it.
   */
  onView(listener: ViewListener<Player>, options: { changesScene?: boolean } = {}): () => void {
    ofType('function')(listener, 'the listener');
    shape({ changesScene: ofType('boolean') })(options, 'options');
    const { listeners } = this.#painter;
    listeners.set(listener, options.changesScene ?? true);
    return () => void listeners.delete(listener);
  }

  /** A camera, for a `Raycaster` or `Vector3.project`, whose picture spans the whole canvas as the view's does. */
  cameraFor(view: View3D<Player>): ViewCamera {
    return this.#cameras.aim(view.id + 1, this, view, this.#options);
  }

  /** A texture of a view's box, without dividers, which each draw from now on fills. It suits a material's `map`. */
  textureOf(view: View3D<Player>): Texture {
    return this.#painter.textureOf(view.id);
  }

  /** Frees all that it made on the GPU. */
  dispose(): void {
    this.#painter.dispose();
  }
}
