import type { Application, Container, Renderer } from 'pixi.js';
import { isShown, Overrides, type PlayerVisibility } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { type Compositor, createCompositor } from './compositor.js';
import { cull, type Group, uncull } from './culling.js';
import { hideFromPass, hideFromView } from './hiding.js';
import {
  deferPostRender,
  drawNothing,
  exclude,
  muteOnRender,
  setRenderGroup,
  watchBackdropFilters,
} from './internals.js';
import { placeTilemaps, uploadParticlesOnce } from './pipes.js';
import { groupingTest } from './render-grouping.js';
import { partitionStage } from './stage.js';
import { aim } from './world.js';

/**
 * Draws the stage once for each view, and then the dividers and the HUD. It leaves the world aimed for the view under
 * the pointer, or else for the first.
 */
export type Painter<Player> = (
  frame: Frame<Player>,
  listeners: ((view: View<Player>) => void)[],
  culls: boolean,
  pointedView: View<Player> | undefined,
) => void;

/** Nothing tells when a thing becomes cullable or swaps its shader, so every so many frames any world is searched. */
const searchInterval = 60;

/** A renderer keeps its compositor, as many versions of PixiJS never free all of a mesh that is destroyed. */
const compositors = new WeakMap<Renderer, Compositor>();

/** What it changes in the world lasts until `lifetime` is restored. */
export function createPainter<Player>(
  app: Application,
  world: Container,
  visibility: PlayerVisibility<Container, Player>,
  lifetime: Overrides,
): Painter<Player> {
  const { renderer } = app;
  const compositor = compositors.get(renderer) ?? createCompositor(renderer);
  compositors.set(renderer, compositor);
  /** Until the end of a frame. */
  const overrides = new Overrides();
  /** Until the next view. The last view's stay while the HUD is drawn, or PixiJS would rebuild the world for nothing. */
  const viewOverrides = new Overrides();
  const canBeGrouped = groupingTest(world);
  const wasRenderGroup = world.isRenderGroup;
  let frameCount = 0;
  /** What culling last found, unless it has never found anything cullable. */
  let groups: Group[] | undefined;
  /** Infinite if a filter read what was behind it in the last frame, since that may lie anywhere on the screen. */
  let backdropReach = 0;

  const setGrouped = (isGrouped: () => boolean): void => {
    if (!wasRenderGroup && !world.isCachedAsTexture) setRenderGroup(world, isGrouped());
  };
  const stopCulling = (): void => {
    if (groups) uncull(world);
    groups = undefined;
  };
  lifetime.onRestore(() => {
    compositor.reset();
    if (world.destroyed) return;
    setGrouped(() => false);
    stopCulling();
  });

  return (frame, listeners, culls, pointedView) => {
    const { stage, screen } = app;
    const parts = partitionStage(stage, world);
    const views = frame.views.filter(isShown);
    if (!parts || views.length === 0 || !stage.visible) return renderer.render(stage);
    const { backdrop, hud, isTiedToWorld } = parts;
    // A listener may move anything.
    const isStill = listeners.length === 0;
    const isDue = frameCount++ % searchInterval === 0;
    const mayHaveChanged = (): boolean => isDue || world.renderGroup?.structureDidChange !== false;
    const reach = backdropReach;
    backdropReach = 0;
    // A thing that was culled may have left the world, as a key does for the inventory.
    if (groups) for (const thing of [...backdrop, ...hud]) uncull(thing);

    const prepare = (view: View<Player>, index: number): void => {
      viewOverrides.restore();
      aim(world, frame, view, screen);
      for (const listener of listeners) listener(view);
      if (index === 0 || !isStill) {
        if (!culls) stopCulling();
        else if (groups || mayHaveChanged())
          groups = cull(world, frame, isStill ? views : [view], reach) ?? (groups && []);
        setGrouped(() => !isTiedToWorld && canBeGrouped(mayHaveChanged()));
      }
      if (world.renderGroup) muteOnRender(world.renderGroup, viewOverrides);
      for (const { unseen, gain } of groups ?? [])
        if (isStill && gain > 0) exclude(unseen[index], viewOverrides);
      for (const thing of visibility.hiddenFrom(view)) hideFromView(thing, viewOverrides);
    };
    overrides.during(() => {
      overrides.onRestore(() => viewOverrides.restore());
      placeTilemaps(renderer, overrides);
      if (views.length === 1 && frame.lines.length === 0) {
        prepare(views[0], 0);
        return renderer.render(stage);
      }
      overrides.during(() => {
        deferPostRender(renderer, overrides);
        watchBackdropFilters(renderer, overrides, () => (backdropReach = Infinity));
        if (isStill) uploadParticlesOnce(renderer, overrides);
        compositor.draw(stage, hud, frame, views, reach, prepare);
      });
      aim(world, frame, pointedView ?? views[0], screen);
      // Even with no HUD, PixiJS sends events to what it last rendered.
      if (hud.length === 0) drawNothing(renderer, overrides);
      else hideFromPass([world, ...backdrop], overrides);
      renderer.render({ container: stage, clear: false });
    });
  };
}
