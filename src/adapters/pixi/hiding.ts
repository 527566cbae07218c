import type { Container } from 'pixi.js';
import type { Overrides } from '../../adapter/index.js';
import { exclude } from './internals.js';
import { hasUnknownPipe } from './pipes.js';
import { filtersOf, lineageOf, type MaybeLayer, someIn } from './tree.js';

const mayIgnoreAlpha = (thing: MaybeLayer): boolean =>
  !!thing.renderLayerChildren ||
  thing.isCachedAsTexture ||
  hasUnknownPipe(thing) ||
  filtersOf(thing).length > 0;

/** Hides a thing of the world from one view. */
export function hideFromView(thing: Container, overrides: Overrides): void {
  // Unlike `visible`, alpha does not make PixiJS rebuild the world's batches.
  overrides.set(thing, 'alpha', 0);
  if (someIn(thing, mayIgnoreAlpha)) exclude([thing], overrides);
  const updateCaches = (): void => {
    for (const above of lineageOf(thing.parent)) if (above.isCachedAsTexture) above.updateCacheTexture();
  };
  updateCaches();
  overrides.onRestore(updateCaches);
}

/** Hides parts of the stage from the next render, and from the area of any filter on the stage. */
export function hideFromPass(containers: Container[], overrides: Overrides): void {
  exclude(containers, overrides);
  for (const container of containers) overrides.set(container, 'measurable', false);
}
