import { type Container, Matrix } from 'pixi.js';
import { CullingRegion } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { measure } from './extent.js';
import { filtersOf, lineageOf, reachOf } from './tree.js';

/** A render group, which PixiJS rebuilds as a whole when any part of it comes or goes. */
export interface Group {
  /** For each view, the cullable things that only other views show. */
  unseen: Container[][];
  /**
   * How many more things the cullable ones that show hold than the rest of the group does. Over 0, a rebuild for each
   * view pays.
   */
  gain: number;
}

/** From each depth of the tree to the world. */
const matrices = [new Matrix()];
const centre = { x: 0, y: 0 };

/**
 * Culls what is marked `cullable`, as PixiJS's own `Culler` does, unless the polygons of one of these views show it.
 * The world must not change until they are drawn. It returns the world's
 * render groups, or nothing if the world has nothing cullable.
 */
export function cull(
  world: Container,
  frame: Frame<unknown>,
  views: readonly View<unknown>[],
  backdropReach: number,
): Group[] | undefined {
  const groups: Group[] = [];
  let found: Group[] | undefined;
  const regionsWith = (reach: number): CullingRegion[] =>
    views.map((view) => new CullingRegion(frame, view, 1, reach));
  // A filter may bring a pixel from anywhere on the screen into the view.
  const wholeScreens = regionsWith(Infinity);
  const startGroup = (): Group => {
    const group = { unseen: views.map(() => []), gain: 0 };
    groups.push(group);
    return group;
  };

  /** Culls a thing if no view shows it, and tells whether it did. */
  const cullThing = (
    thing: Container,
    matrix: Matrix,
    reach: number,
    regions: CullingRegion[],
    group: Group,
  ): boolean => {
    found = groups;
    const extent = thing.cullArea ? undefined : measure(thing);
    if (extent) reach += extent.reach;
    const box = extent?.bounds ?? thing.cullArea!;
    centre.x = box.x + box.width / 2;
    centre.y = box.y + box.height / 2;
    matrix.apply(centre, centre);
    const halfWidth = (Math.abs(matrix.a * box.width) + Math.abs(matrix.c * box.height)) / 2;
    const halfHeight = (Math.abs(matrix.b * box.width) + Math.abs(matrix.d * box.height)) / 2;
    let shows: boolean[] | undefined;
    for (let at = 0; at < regions.length; at++)
      if (regions[at].touches(centre.x, centre.y, halfWidth, halfHeight, reach)) (shows ??= [])[at] = true;
    if (shows) {
      for (let at = 0; at < regions.length; at++) if (!shows[at]) group.unseen[at].push(thing);
      group.gain++;
    }
    return (thing.culled = !shows);
  };

  /**
   * `reach` is that of the filters above the children. `weight` is what each child adds to its group's gain, unless it
   * is cullable itself.
   */
  const visitChildren = (
    parent: Container,
    depth: number,
    reach: number,
    regions: CullingRegion[],
    group: Group,
    weight: number,
  ): void => {
    const { children } = parent;
    // What is culled while a texture is cached would stay missing from it.
    if (parent.isCachedAsTexture) return parent.renderGroup.textureNeedsUpdate ? uncull(parent) : undefined;
    if (!parent.cullableChildren) {
      group.gain += weight * children.length;
      return;
    }
    const matrix = (matrices[depth + 1] ??= new Matrix());
    for (const child of children) {
      if (!child.cullable) {
        child.culled = false;
        group.gain += weight;
        if (child.children.length === 0) continue;
      }
      if (!child.visible || !child.includeInBuild || !child.measurable) continue;
      child.updateLocalTransform();
      matrix.appendFrom(child.localTransform, matrices[depth]);
      const filters = filtersOf(child);
      const childReach = reach + reachOf(filters);
      if (child.cullable && cullThing(child, matrix, childReach, regions, group)) continue;
      if (child.children.length === 0) continue;
      const innerRegions = filters.length > 0 ? wholeScreens : regions;
      if (child.isRenderGroup) {
        if (child.cullable) group.gain += child.children.length;
        visitChildren(child, depth + 1, childReach, innerRegions, startGroup(), -1);
      } else visitChildren(child, depth + 1, childReach, innerRegions, group, child.cullable ? 1 : weight);
    }
  };

  const filters = lineageOf(world).flatMap(filtersOf);
  visitChildren(
    world,
    0,
    reachOf(filters),
    filters.length > 0 ? wholeScreens : regionsWith(backdropReach),
    startGroup(),
    -1,
  );
  return found;
}

/** Shows what has been culled in a container. */
export function uncull(container: Container): void {
  if (container.cullable) container.culled = false;
  for (const child of container.children) uncull(child);
}
