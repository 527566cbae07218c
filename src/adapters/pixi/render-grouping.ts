import type { Container } from 'pixi.js';
import { setRenderGroup } from './internals.js';
import { hasUnknownPipe, ignoresGroupTransform } from './pipes.js';
import { isWithin } from './tree.js';

/** A shader can be swapped with no sign of it, so an unchanged world is still searched on every so many calls. */
const searchInterval = 60;

const hasEffects = (thing: Container | null): boolean =>
  !!thing && (!!thing.effects?.length || hasEffects(thing.parent));

/** A render group does not pass a blend mode on to what it holds. */
const hasBlendMode = (thing: Container): boolean =>
  !!thing.parent && (!['inherit', 'normal'].includes(thing.blendMode) || hasBlendMode(thing.parent));

/**
 * Makes the world a render group, which moves with one uniform and uploads nothing for each view, whenever PixiJS
 * draws it the same that way. A world that the game made a render group stays one.
 */
export class RenderGrouping {
  readonly #world: Container;
  readonly #wasRenderGroup: boolean;
  /** A thing that a render group would draw wrongly. */
  #incompatible: Container | undefined;
  #untilSearch = 0;

  constructor(world: Container) {
    this.#world = world;
    this.#wasRenderGroup = world.isRenderGroup;
  }

  /** Call it after culling. `isTiedToStage` tells that a layer or a mask links the world to something outside it. */
  update(isTiedToStage: boolean): void {
    const world = this.#world;
    if (this.#isSetByGame()) return;
    // An outer filter would take its area from the world's bounds before the world's transform.
    const hasNestedEffects = !!world.effects?.length && hasEffects(world.parent);
    setRenderGroup(
      world,
      !(isTiedToStage || hasNestedEffects || hasBlendMode(world) || this.#hasIncompatible()),
    );
  }

  dispose(): void {
    if (!this.#isSetByGame()) setRenderGroup(this.#world, false);
  }

  #isSetByGame(): boolean {
    return this.#wasRenderGroup || this.#world.isCachedAsTexture;
  }

  #hasIncompatible(): boolean {
    const world = this.#world;
    const known = this.#incompatible;
    // It counts even while it is culled, or the world would be regrouped whenever it came into view.
    if (known && isWithin(known, world) && this.#isIncompatible(known)) return true;
    const isUnchanged = world.renderGroup?.structureDidChange === false && !hasEffects(world.parent);
    if (isUnchanged && --this.#untilSearch > 0) return false;
    this.#untilSearch = searchInterval;
    this.#incompatible = this.#isIncompatible(world) ? world : this.#search(world);
    return !!this.#incompatible;
  }

  /** Showing a thing changes the world's structure, so what is not drawn can wait. */
  #search({ children }: Container): Container | undefined {
    for (let at = 0; at < children.length; at++) {
      const child = children[at];
      if (child.culled || !child.visible) continue;
      if (this.#isIncompatible(child)) return child;
      const found = child.children.length > 0 && !child.isRenderGroup && this.#search(child);
      if (found) return found;
    }
    return undefined;
  }

  #isIncompatible(thing: Container): boolean {
    if (thing.renderPipeId === 'sprite' && thing.isSimple && !thing.boundsArea) return false;
    if (hasUnknownPipe(thing) || ignoresGroupTransform(thing)) return true;
    // PixiJS applies a render group's transform to this twice, when it finds the area of a filter.
    if (thing.boundsArea && hasEffects(thing)) return true;
    const { mask } = thing;
    return !!mask && typeof mask === 'object' && !isWithin(mask as Container, this.#world);
  }
}
