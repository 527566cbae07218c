import type { Container } from 'pixi.js';
import { lineageOf, type MaybeLayer, someIn } from './tree.js';

/** What the stage draws besides the world. */
export interface StageParts {
  /** In each view. This includes any layer that draws things of the world, and whatever a thing of the world masks. */
  readonly backdrop: Container[];
  /** Once, over the views. */
  readonly hud: Container[];
  /** Whether a layer or a mask links one of these to the world. */
  readonly isTiedToWorld: boolean;
}

/** Returns nothing if the world is not on the stage. */
export function partitionStage(stage: Container, world: Container): StageParts | undefined {
  const isInWorld = (thing: unknown): boolean => lineageOf(thing as Container).includes(world);
  const followsWorld = (thing: MaybeLayer): boolean =>
    isInWorld(thing.mask) ||
    isInWorld(thing.parentRenderLayer) ||
    !!thing.renderLayerChildren?.some(isInWorld);
  const backdrop: Container[] = [];
  const hud: Container[] = [];
  let isTiedToWorld = false;
  const sort = (thing: Container, isOver: boolean): void => {
    const isTied = someIn(thing, followsWorld);
    isTiedToWorld ||= isTied;
    if (!isOver) backdrop.push(thing);
    else if (!isTied) hud.push(thing);
    else if (thing.renderPipeId || followsWorld(thing)) backdrop.push(thing);
    else for (const child of thing.children) sort(child, isOver);
  };
  for (let inner = world; inner !== stage; inner = inner.parent) {
    if (!inner.parent) return undefined;
    if (inner.parent.sortableChildren) inner.parent.sortChildren();
    isTiedToWorld ||= isInWorld(inner.parent.mask);
    let isOver = false;
    for (const sibling of inner.parent.children) {
      if (sibling === inner) isOver = true;
      else sort(sibling, isOver);
    }
  }
  return { backdrop, hud, isTiedToWorld };
}
