import { Bounds, type Container, Matrix, type ViewContainer } from 'pixi.js';
import { hasUnknownPipe } from './pipes.js';
import { filtersOf, hasEffects, reachOf, someIn } from './tree.js';

/** All that a container draws. */
export interface Extent {
  /** In its own coordinates. */
  bounds: Bounds;
  /** The screen units by which filters inside it spread that, or `Infinity` if a part of it can't be measured. */
  reach: number;
}

/** From each depth of the tree to the container that is being measured. */
const matrices = [new Matrix()];

/**
 * `getLocalBounds` misplaces a mask from outside the container, clips to an inverse mask, and keeps its result when a
 * tilemap or a `boundsArea` changes.
 */
const defeatsLocalBounds = (thing: Container): boolean =>
  (!!thing.renderPipeId && thing.renderPipeId !== 'sprite' && thing.renderPipeId !== 'graphics') ||
  hasEffects(thing) ||
  !!thing.boundsArea;

export function measure(container: Container): Extent {
  if (container.renderPipeId === 'sprite' && container.children.length === 0 && !container.boundsArea)
    return { bounds: (container as ViewContainer).bounds, reach: 0 };
  if (!someIn(container, defeatsLocalBounds)) return { bounds: container.getLocalBounds(), reach: 0 };
  const bounds = new Bounds();
  return { bounds, reach: add(container, bounds, 0) };
}

/** Adds what a thing draws to `bounds`, and returns its reach. Masks only take away, so they are ignored. */
function add(thing: Container, bounds: Bounds, depth: number): number {
  const matrix = matrices[depth];
  if (thing.boundsArea) {
    bounds.addRect(thing.boundsArea, matrix);
    return 0;
  }
  if (thing.renderPipeId) {
    const own = (thing as ViewContainer).bounds;
    if (own.minX < own.maxX || own.minY < own.maxY) bounds.addBounds(own, matrix);
    else if (thing.renderPipeId === 'particle' || hasUnknownPipe(thing)) return Infinity;
  }
  let reach = 0;
  for (const child of thing.children) {
    if (!child.visible || !child.measurable) continue;
    child.updateLocalTransform();
    (matrices[depth + 1] ??= new Matrix()).appendFrom(child.localTransform, matrix);
    reach = Math.max(reach, add(child, bounds, depth + 1) + reachOf(filtersOf(child)));
  }
  return reach;
}
