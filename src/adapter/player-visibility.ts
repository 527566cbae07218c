import type { ScreenView } from '../index.js';

/** Records which of an engine's objects only some players may see. */
export class PlayerVisibility<Thing, Player> {
  readonly #viewers = new Map<Thing, readonly Player[]>();
  readonly #isDestroyed: (thing: Thing) => boolean;

  /** An object that `isDestroyed` is forgotten. */
  constructor(isDestroyed: (thing: Thing) => boolean) {
    this.#isDestroyed = isDestroyed;
  }

  /** Shows an object only to these players. `undefined` shows it to all again. */
  set(thing: Thing, viewers: readonly Player[] | undefined): void {
    if (viewers) this.#viewers.set(thing, viewers);
    else this.#viewers.delete(thing);
  }

  /** Whether an object is only for some players. */
  has(thing: Thing): boolean {
    return this.#viewers.has(thing);
  }

  /** The objects that a view must not show, because it follows none of their viewers. */
  hiddenFrom(view: ScreenView<Player>): Thing[] {
    const hidden = [];
    for (const [thing, viewers] of this.#viewers) {
      if (this.#isDestroyed(thing)) this.#viewers.delete(thing);
      else if (!viewers.some((player) => view.players.includes(player))) hidden.push(thing);
    }
    return hidden;
  }
}
