import type { Point, Rect, SplitScreenOptions } from '../../index.js';
import { isObject, positive, reject } from '../../support/checks.js';
import { Loans } from '../shared/loans.js';
import { sceneChecks, type SceneOptions, SceneSplitScreen } from '../shared/scene-split-screen.js';
import { createCamera } from './cameras.js';
import { Input } from './input.js';
import { Painter } from './painter.js';
import type { Camera, GameObject, Renderer, Scene, Thing } from './types.js';

/** What the Phaser adapter takes besides the core's options. */
export interface PhaserOptions<Player> extends SceneOptions<Player> {
  /**
   * Game pixels for a screen unit, for a game that is sized in device pixels.
   * @default 1
   */
  pixelRatio?: number;
}

export type PhaserSplitScreenOptions<Player> = Partial<SplitScreenOptions<Player>> & PhaserOptions<Player>;

const running = new WeakMap<Scene, { dispose(): void }>();

function checkScene(scene: Scene): void {
  const camera = scene?.sys?.cameras?.main;
  if (!camera) reject('scene', 'a Phaser scene that has started, such as `this` in create()', scene);
  const { renderer, config } = scene.sys.game;
  if (!camera.filters) throw new TypeError('couchcam: this is Phaser 3, and Phaser 4.2 or later is needed');
  const context = (renderer as Renderer | null)?.baseDrawingContext;
  if (!context) throw new TypeError('couchcam: Phaser must use its WebGL renderer');
  if (!context.setStencil) throw new TypeError('couchcam: Phaser 4.2 or later is needed, for its stencils');
  if (!config.stencil) reject("the game's render.stencil", 'true', config.stencil);
}

function positionOf(player: object): Readonly<Point> {
  const thing = player as Thing;
  // Once destroyed, it has lost its container or its body. The core has the last good position.
  if ('willRender' in player && !thing.scene) return { x: NaN, y: NaN };
  if (!thing.parentContainer) return player as Point;
  const { tx, ty } = thing.getWorldTransformMatrix!();
  return { x: tx, y: ty };
}

/** Splits a scene's main camera, from the scene's own loop, until the scene shuts down. */
export class PhaserSplitScreen<Player extends object = GameObject> extends SceneSplitScreen<
  Player,
  GameObject,
  PhaserOptions<Player>
> {
  readonly scene: Scene;
  readonly #camera: Camera;
  readonly #painter: Painter<Player>;
  readonly #input: Input<Player>;
  readonly #loans = new Loans();

  /** It takes the place of any split screen that the scene has. */
  constructor(scene: Scene, options: PhaserSplitScreenOptions<Player> = {}) {
    checkScene(scene);
    const camera = scene.sys.cameras.main as Camera;
    super(options, {
      checks: { ...sceneChecks, pixelRatio: positive },
      checkThing(value, name) {
        if (!isObject(value) || !value.willRender) reject(name, 'a game object', value);
      },
      isDestroyed: (thing) => !thing.scene,
      positionOf,
      size: ({ pixelRatio = 1 }) => ({
        width: camera.width / pixelRatio,
        height: camera.height / pixelRatio,
      }),
      zoom: ({ pixelRatio = 1 }) => camera.zoom / pixelRatio,
    });
    running.get(scene)?.dispose();
    running.set(scene, this);
    this.scene = scene;
    this.#camera = camera;
    this.#painter = new Painter(camera, this.audiences);
    this.#input = new Input(this, camera, this.#painter);
    this.#followLoop(options.bounds !== undefined);
    this.#takeRendering();
    const { input } = scene.sys as { input?: Scene['input'] };
    if (input) this.#loans.onRestore(this.#input.routeHitTests(input));
  }

  /** Flashes and fades that cover only this player's view: `split.effectsOf(anna).flash()`. */
  effectsOf(
    player: Player,
  ): Pick<Camera, 'flash' | 'fade' | 'fadeIn' | 'fadeOut' | 'fadeFrom' | 'resetFX' | 'on' | 'once' | 'off'> {
    if (!this.players.includes(player)) reject('player', 'one of the players', player, RangeError);
    const { effects } = this.#painter;
    if (!effects.has(player)) effects.set(player, createCamera(this.#camera));
    return effects.get(player)!;
  }

  /** Gives the scene its one camera back. Shutting the scene down does this too. */
  dispose(): void {
    if (running.get(this.scene) !== this) return;
    running.delete(this.scene);
    this.#loans.restore();
    this.#painter.dispose();
  }

  #followLoop(hasBounds: boolean): void {
    const camera = this.#camera;
    const { events } = this.scene.sys;
    const { effects } = this.#painter;
    const listen = (emitter: typeof events, name: string, listener: (...values: number[]) => void): void => {
      emitter.on(name, listener);
      this.#loans.onRestore(() => emitter.off(name, listener));
    };
    const boundsOf = (): Rect | undefined => (camera.useBounds ? camera.getBounds() : undefined);
    let { zoom } = camera;
    let bounds = hasBounds ? boundsOf() : undefined;
    let seconds = 0;
    listen(events, 'update', (time, milliseconds) => {
      seconds += milliseconds / 1000;
      for (const [player, each] of effects) {
        for (const effect of [each.flashEffect, each.fadeEffect]) effect.update(time, milliseconds);
        if (!this.players.includes(player)) effects.delete(player);
      }
    });
    // By now physics has moved the players. A paused scene still draws, and no time passes in it.
    listen(events, 'prerender', () => {
      if (camera.zoom !== zoom) this.configure({ zoom: (zoom = camera.zoom) / (this.own.pixelRatio ?? 1) });
      const next = boundsOf();
      if (JSON.stringify(next) !== JSON.stringify(bounds)) this.configure({ bounds: (bounds = next) });
      this.update(seconds);
      seconds = 0;
    });
    // Shutting down or destroying a scene destroys its cameras.
    listen(camera, 'cameradestroy', () => this.dispose());
  }

  #takeRendering(): void {
    const camera = this.#camera;
    const { cameras, game } = this.scene.sys;
    // Phaser's types leave out this method.
    const manager = cameras as unknown as {
      render: (renderer: Renderer, list: { getChildren(): Thing[] }) => void;
    };
    const { render } = manager;
    const forOthers = new Loans();
    this.#loans.set(manager, 'render', (renderer, list) => {
      for (const each of cameras.cameras) {
        if (each !== camera) {
          forOthers.during(() => {
            forOthers.set(cameras, 'cameras', [each]);
            render.call(manager, renderer, list);
          });
        } else if (camera.visible && camera.alpha > 0 && !renderer.contextLost) {
          this.#painter.paint(renderer, list.getChildren(), this.frame, this.own);
          this.#input.aimAt(game.input.activePointer);
        }
      }
    });
  }
}
