import type { CullingRegion, Overrides } from '../../adapter/index.js';
import type { Camera, Thing } from './types.js';

/** Where the children of a container are: the map from them to the world, and their scroll factor. */
interface ParentTransform {
  a: number;
  b: number;
  c: number;
  d: number;
  x: number;
  y: number;
  /** The most by which the map lengthens anything. */
  maxScale: number;
  scrollFactorX: number;
  scrollFactorY: number;
}

const identity: ParentTransform = {
  a: 1,
  b: 0,
  c: 0,
  d: 1,
  x: 0,
  y: 0,
  maxScale: 1,
  scrollFactorX: 1,
  scrollFactorY: 1,
};

/** What one view shows. Make it while the camera is aimed for the view. */
export class VisibleSet {
  /** From the top of the tree. */
  readonly things: Thing[] = [];
  /** Containers and layers, each with those of its children that show. */
  readonly groups: [Thing, Thing[]][] = [];
  readonly region: CullingRegion;
  readonly scrollX: number;
  readonly scrollY: number;

  constructor(region: CullingRegion, camera: Camera) {
    this.region = region;
    this.scrollX = camera.scrollX;
    this.scrollY = camera.scrollY;
  }

  get count(): number {
    return this.groups.reduce((sum, [, children]) => sum + children.length, this.things.length);
  }

  /** Returns the list to draw, and overrides the groups' lists with their children that show. */
  apply(overrides: Overrides): Thing[] {
    for (const [group, children] of this.groups) overrides.set(group, 'list', children);
    return this.things;
  }
}

/** Phaser culls no sprites. This culls a display list for all the views in one pass, and counts what it tested. */
export function cullInto(
  things: readonly Thing[],
  visibleSets: readonly VisibleSet[],
  parent = identity,
): number {
  let count = things.length;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    // Filters and effects draw beyond a thing, and may bring in what lies far from the view.
    const type = thing.filterCamera || thing.hasPostPipeline || thing.pipeline?.isPreFX ? '' : thing.type;
    if ((type === 'Container' || type === 'Layer') && thing.visible && !thing.isStencilModifier) {
      count += cullGroup(thing, visibleSets, parent);
      continue;
    }
    const radius = parent.maxScale * radiusOf(thing, type);
    const { x = 0, y = 0, scrollFactorX = 1, scrollFactorY = 1 } = thing;
    const worldX = parent.a * x + parent.c * y + parent.x;
    const worldY = parent.b * x + parent.d * y + parent.y;
    const parallaxX = 1 - parent.scrollFactorX * scrollFactorX;
    const parallaxY = 1 - parent.scrollFactorY * scrollFactorY;
    for (let at = 0; at < visibleSets.length; at++) {
      const visibleSet = visibleSets[at];
      const shownX = worldX + parallaxX * visibleSet.scrollX;
      const shownY = worldY + parallaxY * visibleSet.scrollY;
      if (visibleSet.region.touches(shownX, shownY, radius, radius)) visibleSet.things.push(thing);
    }
  }
  return count;
}

function cullGroup(group: Thing, visibleSets: readonly VisibleSet[], parent: ParentTransform): number {
  const starts = visibleSets.map(({ things }) => things.length);
  group.depthSort?.();
  const count = cullInto(
    group.list!,
    visibleSets,
    group.type === 'Layer' ? identity : transformOf(group, parent),
  );
  for (let at = 0; at < visibleSets.length; at++) {
    const { things, groups } = visibleSets[at];
    // Phaser finds the topmost thing under a pointer among those that it drew.
    if (things.length === starts[at] && !group.input) continue;
    groups.push([group, things.splice(starts[at])]);
    things.push(group);
  }
  return count;
}

/** How far from its position a thing may draw. It is infinite, except for the kinds whose size is known. */
function radiusOf(thing: Thing, type: string): number {
  let width, height;
  let outline = 0;
  if (type === 'Image' || type === 'Sprite' || type === 'Text') {
    width = Math.max(thing.frame!.realWidth, thing.width!);
    height = Math.max(thing.frame!.realHeight, thing.height!);
  } else if (type === 'Rectangle' || type === 'Arc') {
    // A game may set `width` alone, as for a health bar, which moves the fill and not the outline.
    width = Math.max(Math.abs(thing.width!), Math.abs(thing.geom!.right - thing.geom!.left));
    height = Math.max(Math.abs(thing.height!), Math.abs(thing.geom!.bottom - thing.geom!.top));
    outline = thing.lineWidth! + Math.max(0, -thing.width!, -thing.height!);
  } else return Infinity;
  const { displayOriginX, displayOriginY, scaleX, scaleY } = thing as Required<Thing>;
  const halfWidth = scaleX * (Math.max(displayOriginX, width - displayOriginX) + outline);
  const halfHeight = scaleY * (Math.max(displayOriginY, height - displayOriginY) + outline);
  return Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
}

function transformOf(container: Thing, outer: ParentTransform): ParentTransform {
  const { x, y, rotation, scaleX, scaleY, scrollFactorX, scrollFactorY } = container as Required<Thing>;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  return {
    a: scaleX * (outer.a * cos + outer.c * sin),
    b: scaleX * (outer.b * cos + outer.d * sin),
    c: scaleY * (outer.c * cos - outer.a * sin),
    d: scaleY * (outer.d * cos - outer.b * sin),
    x: outer.a * x + outer.c * y + outer.x,
    y: outer.b * x + outer.d * y + outer.y,
    maxScale: outer.maxScale * Math.max(Math.abs(scaleX), Math.abs(scaleY)),
    scrollFactorX: outer.scrollFactorX * scrollFactorX,
    scrollFactorY: outer.scrollFactorY * scrollFactorY,
  };
}
