import { PhaserSplitScreen, type PhaserSplitScreenOptions } from './phaser-split-screen.js';
import type { GameObject, Scene } from './types.js';

/** A scene plugin: `plugins: { scene: [{ key: 'couchcam', plugin: SplitScreenPlugin, mapping: 'splitScreen' }] }`. */
export class SplitScreenPlugin {
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Phaser calls this on every scene plugin. A scene costs nothing until it calls `start`. */
  boot(): void {}

  /** Splits the scene's main camera until the scene shuts down. */
  start<Player extends object = GameObject>(
    options?: PhaserSplitScreenOptions<Player>,
  ): PhaserSplitScreen<Player> {
    return new PhaserSplitScreen(this.#scene, options);
  }
}
