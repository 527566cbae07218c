import * as pc from 'playcanvas';
import type { PlayCanvasSplitScreenOptions } from './options.js';
import { PlayCanvasSplitScreen } from './playcanvas-split-screen.js';

/**
 * A script for the entity that has the game's camera. It splits the screen while it is enabled. A subclass may
 * declare attributes for the Editor, and turn them into `options` in its `initialize`.
 */
export class SplitScreenScript extends pc.Script {
  static override scriptName = 'splitScreen';
  /** Those who are there at the start. Empty places, as an Editor's list may have, are skipped. */
  players: (pc.Entity | null)[] = [];
  /** The rest of the options that it starts with. */
  options: PlayCanvasSplitScreenOptions<pc.Entity> = {};
  #split: PlayCanvasSplitScreen | undefined;

  /** None while the script is disabled. Another script may use it even before this one has started. */
  get split(): PlayCanvasSplitScreen | undefined {
    return this.#start();
  }

  postInitialize(): void {
    const stop = (): void => {
      this.#split?.dispose();
      this.#split = undefined;
    };
    this.on('enable', () => this.#start());
    this.on('disable', stop);
    this.on('destroy', stop);
    this.#start();
  }

  #start(): PlayCanvasSplitScreen | undefined {
    if (this.enabled)
      this.#split ??= new PlayCanvasSplitScreen(this.app, this.entity, {
        players: this.players.filter((player) => player !== null),
        ...this.options,
      });
    return this.#split;
  }
}
