import type { Container } from 'pixi.js';

/** What the stage draws besides the world. */
export interface StageParts {
  /** In each view. This takes in any layer that draws things of the world. */
  readonly backdrop: Container[];
  /** Once, over the views. */
  readonly hud: Container[];
  /** Whether a layer or a mask outside the world acts on it, which they cannot do on a render group. */
  readonly reachesIntoWorld: boolean;
}

type MaybeLayer = Container & { renderLayerChildren?: Container[] };

const usesMask = (container: Container, mask: Container): boolean =>
  container.mask === mask || container.children.some((child) => usesMask(child, mask));

/** Nothing if the world is not on the stage. */
export function partStage(stage: Container, world: Container): StageParts | undefined {
  const isInWorld = (thing: Container | null): boolean =>
    !!thing && (thing === world || isInWorld(thing.parent));
  const backdrop: Container[] = [];
  const hud: Container[] = [];
  let reachesIntoWorld = false;
  for (let inner = world; inner !== stage; inner = inner.parent) {
    if (!inner.parent) return undefined;
    if (inner.parent.sortableChildren) inner.parent.sortChildren();
    let isOver = false;
    for (const sibling of inner.parent.children as MaybeLayer[]) {
      const isWorldLayer = sibling.renderLayerChildren?.some(isInWorld);
      if (isWorldLayer) reachesIntoWorld = true;
      if (sibling === inner) isOver = true;
      else (isOver && !isWorldLayer ? hud : backdrop).push(sibling);
    }
  }
  // The world may be too large to search, so a mask that nothing else uses is taken to be for it.
  const others = [...backdrop, ...hud];
  const isForWorld = (mask: Container): boolean =>
    !mask.includeInBuild && !others.some((other) => usesMask(other, mask));
  reachesIntoWorld ||= others.some(isForWorld) || (!!world.mask && !isInWorld(world.mask as Container));
  return { backdrop, hud, reachesIntoWorld };
}
