import type * as Phaser from 'phaser';
import { Overrides, positive, reject, type SceneOptions, SceneSplitScreen } from '../../adapter/index.js';
import type { SplitScreenOptions } from '../../index.js';
import { createBackend } from './backends/index.js';
import { createCamera, isPhaser3, patchWorldPoints } from './cameras.js';
import { routeInput } from './input.js';
import { joinLoop } from './loop.js';
import { createPainter } from './painter.js';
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

/** Phaser's types leave out this method. */
interface CameraManager {
  render: (renderer: { contextLost?: boolean }, displayList: { list: Thing[] }) => void;
}

/** Each scene's latest split screen. */
const latest = new WeakMap<Scene, { dispose(): void }>();

/** Splits a scene's main camera, from the scene's own loop, until the scene shuts down. */
export class PhaserSplitScreen<Player extends object = GameObject> extends SceneSplitScreen<
  Player,
  GameObject | Phaser.GameObjects.Layer,
  PhaserOptions<Player>
> {
  readonly scene: Scene;
  readonly #camera: Camera;
  readonly #effectCameras: Map<Player, Camera>;
  readonly #lifetime = new Overrides();

  /** It takes the place of any split screen that the scene has. */
  constructor(scene: Scene, options: PhaserSplitScreenOptions<Player> = {}) {
    const camera = scene?.sys?.cameras?.main as Camera;
    if (!camera) reject('scene', 'a Phaser scene that has started, such as `this` in create()', scene);
    /** For changes that end with a view, a frame or a hit test. */
    const overrides = new Overrides();
    const backend = createBackend(camera, overrides);
    const zoom = ({ pixelRatio = 1 }: PhaserOptions<Player>): number => camera.zoom / pixelRatio;
    super(options, {
      checks: { pixelRatio: positive },
      checkThing(value, name) {
        if (!(value as Thing | undefined)?.willRender) reject(name, 'a game object', value);
      },
      isDestroyed: (thing) => !thing.scene,
      positionOf: trackPositions(camera),
      size: ({ pixelRatio = 1 }) => ({
        width: camera.width / pixelRatio,
        height: camera.height / pixelRatio,
      }),
      zoom,
    });
    const lifetime = this.#lifetime;
    latest.get(scene)?.dispose();
    latest.set(scene, this);
    lifetime.onRestore(() => latest.delete(scene));
    const painter = createPainter(camera, backend, this.visibility, overrides);
    const aimAt = routeInput(this, camera, painter, overrides, lifetime);
    const { cameras, game } = scene.sys;
    this.scene = scene;
    this.#camera = camera;
    this.#effectCameras = painter.effectCameras;
    joinLoop(this, camera, painter.effectCameras, lifetime, () => zoom(this.own), !!options.bounds);
    if (isPhaser3(camera)) patchWorldPoints(camera, lifetime);
    lifetime.wrap(cameras as unknown as CameraManager, 'render', (render, renderer, displayList) => {
      for (const each of cameras.cameras) {
        if (each !== camera) {
          overrides.during(() => {
            overrides.set(cameras, 'cameras', [each]);
            render(renderer, displayList);
          });
        } else if (camera.visible && camera.alpha > 0 && !renderer.contextLost) {
          painter.paint(displayList.list, this.frame, this.listeners(), this.own.cull);
          aimAt(game.input.activePointer);
        }
      }
    });
  }

  /** Flashes and fades that cover only this player's view: `split.effectsOf(anna).flash()`. */
  effectsOf(
    player: Player,
  ): Pick<Camera, 'flash' | 'fade' | 'fadeIn' | 'fadeOut' | 'fadeFrom' | 'resetFX' | 'on' | 'once' | 'off'> {
    if (!this.players.includes(player)) reject('player', 'one of the players', player, RangeError);
    const effects = this.#effectCameras;
    if (!effects.has(player)) effects.set(player, createCamera(this.#camera));
    return effects.get(player)!;
  }

  /** Gives the scene its one camera back. Shutting the scene down does this too. */
  dispose(): void {
    this.#lifetime.restore();
  }
}
