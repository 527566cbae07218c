import type { Container } from 'pixi.js';
import { hasUnknownPipe, ignoresGroupTransform } from './pipes.js';
import { hasEffects, lineageOf } from './tree.js';

/** A render group does not pass a blend mode on to what it holds. */
const hasBlendMode = (thing: Container): boolean =>
  !!thing.parent && thing.blendMode !== 'inherit' && thing.blendMode !== 'normal';

/**
 * Makes a test of whether PixiJS draws the world the same as a render group, which moves with one uniform and uploads
 * nothing for each view. Run it after culling, and tell it whether the world may have changed.
 */
export function groupingTest(world: Container): (mayHaveChanged: boolean) => boolean {
  /** A thing that a render group would draw wrongly. */
  let culprit: Container | undefined;

  const isIncompatible = (thing: Container): boolean => {
    if (thing.renderPipeId === 'sprite' && !hasEffects(thing) && !thing.boundsArea) return false;
    if (hasUnknownPipe(thing) || ignoresGroupTransform(thing)) return true;
    // PixiJS applies a render group's transform to this twice, when it finds the area of a filter.
    if (thing.boundsArea && lineageOf(thing).some(hasEffects)) return true;
    return (
      !!thing.mask && typeof thing.mask === 'object' && !lineageOf(thing.mask as Container).includes(world)
    );
  };

  const search = (thing: Container): boolean => {
    // Showing a thing changes the world's structure, so what is not drawn can wait.
    if (thing.culled || !thing.visible) return false;
    if (isIncompatible(thing)) {
      culprit = thing;
      return true;
    }
    return (
      thing.children.length > 0 && (thing === world || !thing.isRenderGroup) && thing.children.some(search)
    );
  };

  return (mayHaveChanged) => {
    const isUnderEffects = lineageOf(world.parent).some(hasEffects);
    // An outer filter would take its area from the world's bounds before the world's transform.
    if ((isUnderEffects && hasEffects(world)) || lineageOf(world).some(hasBlendMode)) return false;
    // It counts even while it is culled, or the world would be regrouped whenever it came into view.
    if (lineageOf(culprit).includes(world) && isIncompatible(culprit!)) return false;
    culprit = undefined;
    return !((mayHaveChanged || isUnderEffects) && search(world));
  };
}
