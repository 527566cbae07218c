import type { Container } from 'pixi.js';
import type { Loans } from '../shared/loans.js';
import { leaveOut } from './internals.js';
import { hasUnknownPipe } from './pipes.js';
import { filtersOf, type MaybeLayer, someIn } from './tree.js';

const mayIgnoreAlpha = (thing: MaybeLayer): boolean =>
  !!thing.renderLayerChildren ||
  thing.isCachedAsTexture ||
  hasUnknownPipe(thing) ||
  filtersOf(thing).length > 0;

/** Hides a thing of the world from one view. */
export function hideFromView(thing: Container, loans: Loans): void {
  // Unlike `visible`, alpha does not make PixiJS rebuild the world's batches.
  loans.set(thing, 'alpha', 0);
  if (someIn(thing, mayIgnoreAlpha)) leaveOut([thing], loans);
  const updateCaches = (): void => {
    for (let above = thing.parent; above; above = above.parent)
      if (above.isCachedAsTexture) above.updateCacheTexture();
  };
  updateCaches();
  loans.onRestore(updateCaches);
}

/** Hides parts of the stage from the next render, and from the area of any filter on the stage. */
export function hideFromPass(containers: Container[], loans: Loans): void {
  leaveOut(containers, loans);
  for (const container of containers) loans.set(container, 'measurable', false);
}
