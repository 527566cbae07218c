import type { Application, Container } from 'pixi.js';
import { isShown, Overrides, type PlayerVisibility, type SceneOptions } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { RenderGrouping } from './render-grouping.js';
import { hideFromPass, hideFromView } from './hiding.js';
import { drawNothing, muteOnRender, deferPostRender, watchBackdropFilters } from './internals.js';
import { placeTilemaps, uploadParticlesOnce } from './pipes.js';
import { partitionStage } from './stage.js';
import { aim } from './world.js';

/** Draws the stage once for each view, and then the dividers and the HUD. */
export class Painter<Player> {
  readonly #app: Application;
  readonly #world: Container;
  readonly #grouping: RenderGrouping;
  readonly #visibility: PlayerVisibility<Container, Player>;
  readonly #culling = new Culling();
  /** Until the end of a frame. */
  readonly #overrides = new Overrides();
  /** Until the next view. The last view's stay while the HUD is drawn, or PixiJS would rebuild the world for nothing. */
  readonly #viewOverrides = new Overrides();
  #compositor: Compositor | undefined;
  /** Infinite if a filter read what was behind it in the last frame, since that may lie anywhere on the screen. */
  #backdropReach = 0;

  constructor(app: Application, world: Container, visibility: PlayerVisibility<Container, Player>) {
    this.#app = app;
    this.#world = world;
    // PixiJS does this on its first render. The stage may be the world, whose grouping must know of it now.
    app.stage.enableRenderGroup();
    this.#grouping = new RenderGrouping(world);
    this.#visibility = visibility;
  }

  /** Leaves the world aimed for the view under the pointer, or else for the first. */
  paint(frame: Frame<Player>, options: SceneOptions<Player>, pointedView: View<Player> | undefined): void {
    const { stage, renderer, screen } = this.#app;
    const world = this.#world;
    const overrides = this.#overrides;
    const culling = this.#culling;
    const { beforeView, cull = true } = options;
    const parts = partitionStage(stage, world);
    const views = frame.views.filter(isShown);
    if (!parts || views.length === 0 || !stage.visible) return renderer.render(stage);
    const { backdrop, hud, isTiedToWorld } = parts;
    const reach = this.#backdropReach;
    this.#backdropReach = 0;
    // A thing that was culled may have left the world, as a key does for the inventory.
    for (const container of [...backdrop, ...hud]) culling.release(container);
    if (!cull) culling.reset(world);
    else if (!beforeView) culling.cull(world, frame, views, reach);

    const prepare = (view: View<Player>, index: number): void => {
      this.#viewOverrides.restore();
      aim(world, frame, view, screen);
      if (beforeView) {
        beforeView(view);
        if (cull) culling.cull(world, frame, [view], reach);
      }
      if (index === 0 || beforeView) this.#grouping.update(isTiedToWorld);
      if (world.renderGroup) muteOnRender(world.renderGroup, this.#viewOverrides);
      if (!beforeView && views.length > 1) culling.narrowTo(index, this.#viewOverrides);
      for (const thing of this.#visibility.hiddenFrom(view)) hideFromView(thing, this.#viewOverrides);
    };
    overrides.during(() => {
      overrides.onRestore(() => this.#viewOverrides.restore());
      placeTilemaps(renderer, overrides);
      if (views.length === 1 && frame.lines.length === 0) {
        prepare(views[0], 0);
        return renderer.render(stage);
      }
      const compositor = (this.#compositor ??= new Compositor(renderer));
      overrides.during(() => {
        deferPostRender(renderer, overrides);
        watchBackdropFilters(renderer, overrides, () => (this.#backdropReach = Infinity));
        if (!beforeView) uploadParticlesOnce(renderer, overrides);
        for (const [index, view] of views.entries()) {
          prepare(view, index);
          overrides.during(() => {
            hideFromPass(hud, overrides);
            compositor.drawView(stage, frame, view, views.slice(0, index), reach);
          });
        }
        compositor.drawLines(frame);
      });
      aim(world, frame, pointedView ?? views[0], screen);
      // Even with no HUD, PixiJS sends events to what it last rendered.
      if (hud.length === 0) drawNothing(renderer, overrides);
      else hideFromPass([world, ...backdrop], overrides);
      renderer.render({ container: stage, clear: false });
    });
  }

  dispose(): void {
    this.#compositor?.dispose();
    if (this.#world.destroyed) return;
    this.#grouping.dispose();
    this.#culling.reset(this.#world);
  }
}
