import type { CullingRegion } from '../../adapter/index.js';
import type { Rect } from '../../index.js';
import type { Thing } from './types.js';

const identity = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** What one view shows. */
export interface VisibleSet {
  readonly region: CullingRegion;
  /** Round the region. It rules out most things, and sooner. */
  readonly bounds: Rect;
  /** The camera's, while it is aimed for the view. */
  readonly scrollX: number;
  readonly scrollY: number;
  /** From the top of the tree. */
  readonly things: Thing[];
  /** Containers and layers, each with those of its children that show. */
  readonly groups: [Thing, Thing[]][];
  /** How many things show, at any depth. */
  count: number;
}

/**
 * Phaser culls no sprites. This culls a display list for all the views in one pass, and counts the things that it
 * tested. Those in a container are placed by its transform, and its scroll factors multiply theirs.
 */
export function cullInto(
  things: readonly Thing[],
  visibleSets: readonly VisibleSet[],
  { a, b, c, d, e, f } = identity,
  outerFactorX = 1,
  outerFactorY = 1,
): number {
  /** The most by which the transform stretches anything along an axis. */
  const maxScale = Math.max(Math.abs(a) + Math.abs(c), Math.abs(b) + Math.abs(d));
  let count = 0;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    // Filters and effects draw beyond a thing, and may bring in what lies far from the view.
    const type = thing.filterCamera || thing.hasPostPipeline || thing.pipeline?.isPreFX ? '' : thing.type;
    const factorX = outerFactorX * (thing.scrollFactorX ?? 1);
    const factorY = outerFactorY * (thing.scrollFactorY ?? 1);
    if ((type === 'Container' || type === 'Layer') && thing.visible && !thing.isStencilModifier) {
      count += cullGroup(thing, visibleSets, factorX, factorY);
      continue;
    }
    const radius = maxScale * radiusOf(thing, type);
    // Where a thing has no position these are NaN, which is never culled.
    const x = a * thing.x! + c * thing.y! + e;
    const y = b * thing.x! + d * thing.y! + f;
    count++;
    for (let at = 0; at < visibleSets.length; at++) {
      const visibleSet = visibleSets[at];
      const shownX = x + (1 - factorX) * visibleSet.scrollX;
      const shownY = y + (1 - factorY) * visibleSet.scrollY;
      const { x: left, y: top, width, height } = visibleSet.bounds;
      // By distance from the middle, which a processor predicts far better than a test against each side.
      if (
        Math.abs(shownX - left - width / 2) > width / 2 + radius ||
        Math.abs(shownY - top - height / 2) > height / 2 + radius ||
        !visibleSet.region.touches(shownX, shownY, radius, radius)
      )
        continue;
      visibleSet.things.push(thing);
      visibleSet.count++;
    }
  }
  return count;
}

function cullGroup(
  group: Thing,
  visibleSets: readonly VisibleSet[],
  factorX: number,
  factorY: number,
): number {
  const starts = visibleSets.map(({ things }) => things.length);
  group.depthSort?.();
  const count = cullInto(group.list!, visibleSets, group.getBoundsTransformMatrix?.(), factorX, factorY);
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
  const halfWidth =
    thing.scaleX! * (Math.max(thing.displayOriginX!, width - thing.displayOriginX!) + outline);
  const halfHeight =
    thing.scaleY! * (Math.max(thing.displayOriginY!, height - thing.displayOriginY!) + outline);
  return Math.sqrt(halfWidth * halfWidth + halfHeight * halfHeight);
}
