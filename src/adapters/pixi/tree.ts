import type { Container, Filter, FilterEffect } from 'pixi.js';

/** PixiJS 8.6 has no `RenderLayer`. */
export type MaybeLayer = Container & { renderLayerChildren?: Container[] };

export function isWithin(thing: Container | null | undefined, ancestor: Container): boolean {
  return !!thing && (thing === ancestor || isWithin(thing.parent, ancestor));
}

/** Whether a container, or anything under it, passes a test. */
export function someIn(container: Container, test: (thing: Container) => boolean): boolean {
  return test(container) || container.children.some((child) => someIn(child, test));
}

const noFilters: readonly Filter[] = [];

/** Those that are enabled. */
export function filtersOf({ effects }: Container): readonly Filter[] {
  if (!effects?.length) return noFilters;
  return effects.flatMap((effect) => (effect as FilterEffect).filters ?? []).filter(({ enabled }) => enabled);
}

/** The filters' reach: the screen units by which they spread what they draw. */
export function reachOf(filters: readonly Filter[]): number {
  let sum = 0;
  for (let at = 0; at < filters.length; at++) sum += filters[at].padding;
  return sum;
}
