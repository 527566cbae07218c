import type { Container, Filter, FilterEffect, Matrix } from 'pixi.js';

/** PixiJS 8.6 has no `RenderLayer`. */
export type MaybeLayer = Container & { renderLayerChildren?: Container[] };

/** A thing and its ancestors, from the nearest. */
export const lineageOf = (thing: Container | null | undefined): Container[] =>
  thing ? [thing, ...lineageOf(thing.parent)] : [];

/**
 * Sets `out` to the transform from a thing to an ancestor, or else to the screen. In PixiJS 8.6,
 * `getGlobalTransform` multiplies in the wrong order.
 */
export function transformOf(thing: Container | null, out: Matrix, ancestor?: Container): Matrix {
  out.identity();
  for (; thing && thing !== ancestor; thing = thing.parent) {
    thing.updateLocalTransform();
    out.prepend(thing.localTransform);
  }
  return out;
}

/** Whether a container, or anything under it, passes a test. */
export function someIn(container: Container, test: (thing: Container) => boolean): boolean {
  for (const child of container.children)
    if (child.children.length > 0 ? someIn(child, test) : test(child)) return true;
  return test(container);
}

const noFilters: readonly Filter[] = [];

export const hasEffects = (thing: Container): boolean => !!thing.effects?.length;

/** Those that are enabled. */
export function filtersOf(thing: Container): readonly Filter[] {
  if (!hasEffects(thing)) return noFilters;
  return thing
    .effects!.flatMap((effect) => (effect as FilterEffect).filters ?? [])
    .filter((filter) => filter.enabled);
}

/** The filters' reach: the screen units by which they spread what they draw. */
export function reachOf(filters: readonly Filter[]): number {
  return filters.reduce((sum, filter) => sum + filter.padding, 0);
}
