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
  /** It is made once every script has been initialized, and anew each time that this one is enabled. */
  split: PlayCanvasSplitScreen | undefined;

  postInitialize(): void {
    const follow = (isOn: boolean): void => {
      this.split?.dispose();
      const options = { players: this.players.filter((player) => player !== null), ...this.options };
      this.split = isOn ? new PlayCanvasSplitScreen(this.app, this.entity, options) : undefined;
    };
    this.on('state', follow);
    this.on('destroy', () => follow(false));
    follow(true);
  }
}
