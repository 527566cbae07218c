import { type Bounds, type Container, Matrix, type ViewContainer } from 'pixi.js';
import { hasUnknownPipe } from './pipes.js';
import { filtersOf, paddingOf } from './tree.js';

/** From each depth of the tree to the container that is being measured. */
const matrices = [new Matrix()];

/**
 * Sets `bounds` to hold all that a container draws, in its own coordinates. Returns the screen units by which
 * filters inside it spread that, or `Infinity` if a part of it can't be measured.
 *
 * `getLocalBounds` won't do: it misplaces a mask from outside the container, clips to an inverse mask, and keeps its
 * result when a tilemap changes. Masks only take away, so they are left out here.
 */
export function measure(container: Container, bounds: Bounds): number {
  bounds.clear();
  return add(container, bounds, 0);
}

function add(thing: Container, bounds: Bounds, depth: number): number {
  const matrix = matrices[depth];
  if (thing.boundsArea) {
    bounds.addRect(thing.boundsArea, matrix);
    return 0;
  }
  if (thing.renderPipeId) {
    const { minX, minY, maxX, maxY } = (thing as ViewContainer).bounds;
    if (minX < maxX || minY < maxY) bounds.addFrame(minX, minY, maxX, maxY, matrix);
    else if (thing.renderPipeId === 'particle' || hasUnknownPipe(thing)) return Infinity;
  }
  let padding = 0;
  const { children } = thing;
  for (let at = 0; at < children.length; at++) {
    const child = children[at];
    if (!child.visible || !child.measurable) continue;
    child.updateLocalTransform();
    (matrices[depth + 1] ??= new Matrix()).appendFrom(child.localTransform, matrix);
    padding = Math.max(padding, add(child, bounds, depth + 1) + paddingOf(filtersOf(child)));
  }
  return padding;
}
