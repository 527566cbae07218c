import type { Loans } from '../shared/loans.js';
import type { Sight } from '../shared/sight.js';
import type { Camera, Thing } from './types.js';

/** Where the children of a container are: the map from them to the world, and their scroll factor. */
interface Place {
  a: number;
  b: number;
  c: number;
  d: number;
  x: number;
  y: number;
  /** The most by which the map lengthens anything. */
  stretch: number;
  scrollFactorX: number;
  scrollFactorY: number;
}

const inScene: Place = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0, stretch: 1, scrollFactorX: 1, scrollFactorY: 1 };

/** What one view shows. Make it while the camera is aimed for the view. */
export class Selection {
  /** From the top of the tree. */
  readonly things: Thing[] = [];
  /** Containers and layers, each with those of its children that show. */
  readonly groups: [Thing, Thing[]][] = [];
  readonly sight: Sight;
  readonly scrollX: number;
  readonly scrollY: number;

  constructor(sight: Sight, camera: Camera) {
    this.sight = sight;
    this.scrollX = camera.scrollX;
    this.scrollY = camera.scrollY;
  }

  get count(): number {
    return this.groups.reduce((sum, [, children]) => sum + children.length, this.things.length);
  }

  /** Gives the list to draw, and lends the groups theirs. */
  apply(loans: Loans): Thing[] {
    for (const [group, children] of this.groups) loans.set(group, 'list', children);
    return this.things;
  }
}

/** Phaser culls no sprites. This sorts a display list among all the views in one pass, and counts what it tried. */
export function select(things: readonly Thing[], selections: readonly Selection[], place = inScene): number {
  let count = things.length;
  for (let index = 0; index < things.length; index++) {
    const thing = things[index];
    // Filters and effects draw beyond a thing, and may bring in what lies far from the view.
    const type = thing.filterCamera || thing.hasPostPipeline || thing.pipeline?.isPreFX ? '' : thing.type;
    if ((type === 'Container' || type === 'Layer') && thing.visible && !thing.isStencilModifier) {
      count += selectGroup(thing, selections, place);
      continue;
    }
    const radius = place.stretch * radiusOf(thing, type);
    const { x = 0, y = 0, scrollFactorX = 1, scrollFactorY = 1 } = thing;
    const worldX = place.a * x + place.c * y + place.x;
    const worldY = place.b * x + place.d * y + place.y;
    const lagX = 1 - place.scrollFactorX * scrollFactorX;
    const lagY = 1 - place.scrollFactorY * scrollFactorY;
    for (let at = 0; at < selections.length; at++) {
      const selection = selections[at];
      const shownX = worldX + lagX * selection.scrollX;
      const shownY = worldY + lagY * selection.scrollY;
      if (selection.sight.touches(shownX, shownY, radius, radius)) selection.things.push(thing);
    }
  }
  return count;
}

function selectGroup(group: Thing, selections: readonly Selection[], place: Place): number {
  const starts = selections.map(({ things }) => things.length);
  group.depthSort?.();
  const count = select(group.list!, selections, group.type === 'Layer' ? inScene : placeIn(group, place));
  for (let at = 0; at < selections.length; at++) {
    const { things, groups } = selections[at];
    // Phaser finds the topmost thing under a pointer among those that it drew.
    if (things.length === starts[at] && !group.input) continue;
    groups.push([group, things.splice(starts[at])]);
    things.push(group);
  }
  return count;
}

/** How far from its position a thing may draw. It is endless, but for the kinds whose size is sure. */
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
  const across = scaleX * (Math.max(displayOriginX, width - displayOriginX) + outline);
  const down = scaleY * (Math.max(displayOriginY, height - displayOriginY) + outline);
  return Math.sqrt(across * across + down * down);
}

function placeIn(container: Thing, outer: Place): Place {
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
    stretch: outer.stretch * Math.max(Math.abs(scaleX), Math.abs(scaleY)),
    scrollFactorX: outer.scrollFactorX * scrollFactorX,
    scrollFactorY: outer.scrollFactorY * scrollFactorY,
  };
}
