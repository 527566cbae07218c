import { Bounds, type Container, Matrix, type ViewContainer } from 'pixi.js';
import { hasUnknownPipe } from './pipes.js';
import { filtersOf, reachOf } from './tree.js';

/** All that a container draws. */
export interface Extent {
  /** In its own coordinates. */
  bounds: Bounds;
  /** The screen units by which filters inside it spread that, or `Infinity` if a part of it can't be measured. */
  reach: number;
}

/** From each depth of the tree to the container that is being measured. */
const matrices = [new Matrix()];
const ofSprite: Extent = { bounds: new Bounds(), reach: 0 };
const measured = new WeakMap<Container, Extent & { hash: number }>();

/**
 * The result is good until the next call. `getLocalBounds` won't do: it misplaces a mask from outside the container,
 * clips to an inverse mask, and keeps its result when a tilemap changes. Masks only take away, so they are ignored.
 */
export function measure(container: Container): Extent {
  if (container.renderPipeId === 'sprite' && container.children.length === 0 && !container.boundsArea) {
    ofSprite.bounds = (container as ViewContainer).bounds;
    return ofSprite;
  }
  let extent = measured.get(container);
  if (!extent) measured.set(container, (extent = { bounds: new Bounds(), reach: 0, hash: 0 }));
  const hash = container.renderPipeId || container.boundsArea ? 0 : hashChanges(container, 1);
  if (!hash || hash !== extent.hash) extent.reach = add(container, extent.bounds.clear(), 0);
  extent.hash = hash;
  return extent;
}

/** A hash of PixiJS's counts of the changes under a container, or 0 if they may miss a change of size. */
function hashChanges({ children }: Container, hash: number): number {
  for (const child of children) {
    const pipe = child.renderPipeId;
    if (!hash || (pipe && pipe !== 'sprite' && pipe !== 'graphics') || !child.isSimple || child.boundsArea)
      return 0;
    hash = mix(mix(hash, child.uid), child['_didContainerChangeTick'] + child['_didViewChangeTick']);
    if (child.children.length > 0) hash = hashChanges(child, hash);
  }
  return hash;
}

/** A step of FNV-1a, kept to 30 bits so that engines need not box it. */
const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 16777619) & 0x3fffffff;

/** Adds what a thing draws to `bounds`, and returns its reach. */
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
  let reach = 0;
  for (const child of thing.children) {
    if (!child.visible || !child.measurable) continue;
    child.updateLocalTransform();
    (matrices[depth + 1] ??= new Matrix()).appendFrom(child.localTransform, matrix);
    reach = Math.max(reach, add(child, bounds, depth + 1) + reachOf(filtersOf(child)));
  }
  return reach;
}
