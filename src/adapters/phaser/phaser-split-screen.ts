import type * as Phaser from 'phaser';
import {
  isObject,
  Overrides,
  positive,
  reject,
  type SceneOptions,
  SceneSplitScreen,
} from '../../adapter/index.js';
import type { Rect, SplitScreenOptions } from '../../index.js';
import { createBackend } from './backends/index.js';
import { createCamera, isPhaser3, patchWorldPoints } from './cameras.js';
import { Input } from './input.js';
import { Painter } from './painter.js';
import { trackPositions } from './positions.js';
import type { Camera, GameObject, Scene, Thing } from './types.js';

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

/** Splits a scene's main camera, from the scene's own loop, until the scene shuts down. */
export class PhaserSplitScreen<Player extends object = GameObject> extends SceneSplitScreen<
  Player,
  GameObject | Phaser.GameObjects.Layer,
  PhaserOptions<Player>
> {
  readonly scene: Scene;
  readonly #camera: Camera;
  readonly #painter: Painter<Player>;
  readonly #input: Input<Player>;
  readonly #overrides = new Overrides();

  /** It takes the place of any split screen that the scene has. */
  constructor(scene: Scene, options: PhaserSplitScreenOptions<Player> = {}) {
    const camera = scene?.sys?.cameras?.main as Camera;
    if (!camera) reject('scene', 'a Phaser scene that has started, such as `this` in create()', scene);
    const backend = createBackend(camera);
    super(options, {
      checks: { pixelRatio: positive },
      checkThing(value, name) {
        if (!isObject(value) || !value.willRender) reject(name, 'a game object', value);
      },
      isDestroyed: (thing) => !thing.scene,
      positionOf: trackPositions(camera),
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
    this.#painter = new Painter(camera, backend, this.visibility);
    this.#input = new Input(this, camera, this.#painter);
    this.#attachLoop(options.bounds !== undefined);
    this.#attachRendering();
    if (isPhaser3(camera)) patchWorldPoints(camera, this.#overrides);
    const { input } = scene.sys as { input?: Scene['input'] };
    if (input) this.#input.routeHitTests(input, this.#overrides);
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
    this.#overrides.restore();
    this.#painter.dispose();
  }

  #attachLoop(hasBounds: boolean): void {
    const camera = this.#camera;
    const { events } = this.scene.sys;
    const { effects } = this.#painter;
    const listen = (emitter: typeof events, name: string, listener: (...values: number[]) => void): void => {
      emitter.on(name, listener);
      this.#overrides.onRestore(() => emitter.off(name, listener));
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

  #attachRendering(): void {
    const camera = this.#camera;
    const { cameras, game } = this.scene.sys;
    // Phaser's types leave out this method.
    const manager = cameras as unknown as {
      render: (renderer: { contextLost?: boolean }, list: { getChildren(): Thing[] }) => void;
    };
    const forOthers = new Overrides();
    this.#overrides.wrap(manager, 'render', (render, renderer, list) => {
      for (const each of cameras.cameras) {
        if (each !== camera) {
          forOthers.during(() => {
            forOthers.set(cameras, 'cameras', [each]);
            render(renderer, list);
          });
        } else if (camera.visible && camera.alpha > 0 && !renderer.contextLost) {
          this.#painter.paint(list.getChildren(), this.frame, this.own);
          this.#input.aimAt(game.input.activePointer);
        }
      }
    });
  }
}
