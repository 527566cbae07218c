import type { ScreenView } from '../../views/types.js';

/** Things that only some players may see. */
export class Audiences<Thing, Player> {
  readonly #viewers = new Map<Thing, readonly Player[]>();
  readonly #isDestroyed: (thing: Thing) => boolean;

  constructor(isDestroyed: (thing: Thing) => boolean) {
    this.#isDestroyed = isDestroyed;
  }

  set(thing: Thing, viewers: readonly Player[] | undefined): void {
    if (viewers) this.#viewers.set(thing, viewers);
    else this.#viewers.delete(thing);
  }

  has(thing: Thing): boolean {
    return this.#viewers.has(thing);
  }

  /** Those that a view must not show, because it follows none of their viewers. */
  hiddenFrom(view: ScreenView<Player>): Thing[] {
    const hidden = [];
    for (const [thing, viewers] of this.#viewers) {
      if (this.#isDestroyed(thing)) this.#viewers.delete(thing);
      else if (!viewers.some((player) => view.players.includes(player))) hidden.push(thing);
    }
    return hidden;
  }
}
