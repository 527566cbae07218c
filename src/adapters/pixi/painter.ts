import type { Application, Container } from 'pixi.js';
import type { Frame, View } from '../../index.js';
import type { Audiences } from '../shared/audiences.js';
import { Loans } from '../shared/loans.js';
import type { SceneOptions } from '../shared/scene-split-screen.js';
import { isShown } from '../shared/view-triangles.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { Grouping } from './grouping.js';
import { hideFromPass, hideFromView } from './hiding.js';
import { drawNothing, muteOnRender, putOffFinish, watchBackdropFilters } from './internals.js';
import { placeTilemaps, uploadParticlesOnce } from './pipes.js';
import { partStage } from './stage.js';
import { aim } from './world.js';

/** Draws the stage once for each view, and then the dividers and the HUD. */
export class Painter<Player> {
  readonly #app: Application;
  readonly #world: Container;
  readonly #grouping: Grouping;
  readonly #audiences: Audiences<Container, Player>;
  readonly #culling = new Culling();
  /** Until the end of a frame. */
  readonly #loans = new Loans();
  /** Until the next view. The HUD is drawn under the last view's, or PixiJS would rebuild the world for nothing. */
  readonly #viewLoans = new Loans();
  #compositor: Compositor | undefined;
  /** Whether a filter read what was behind it in the last frame. It may read from beyond its view. */
  #hasBackdropFilter = false;

  constructor(app: Application, world: Container, audiences: Audiences<Container, Player>) {
    this.#app = app;
    this.#world = world;
    // PixiJS would on its first render, and the stage may be the world.
    app.stage.enableRenderGroup();
    this.#grouping = new Grouping(world);
    this.#audiences = audiences;
  }

  /** Leaves the world aimed for the `resting` view, or else for the first. */
  paint(frame: Frame<Player>, options: SceneOptions<Player>, resting: View<Player> | undefined): void {
    const { stage, renderer, screen } = this.#app;
    const world = this.#world;
    const loans = this.#loans;
    const culling = this.#culling;
    const { beforeView, cull = true } = options;
    const parts = partStage(stage, world);
    const views = frame.views.filter(isShown);
    if (!parts || views.length === 0 || !stage.visible) return renderer.render(stage);
    const { backdrop, hud, isTiedToWorld } = parts;
    const isWhole = this.#hasBackdropFilter;
    this.#hasBackdropFilter = false;
    // A thing that was culled may have left the world, as a key does for the inventory.
    for (const container of [...backdrop, ...hud]) culling.release(container);
    if (!cull) culling.reset(world);
    else if (!beforeView) culling.cull(world, frame, views, isWhole);

    const prepare = (view: View<Player>, index: number): void => {
      this.#viewLoans.restore();
      aim(world, frame, view, screen);
      if (beforeView) {
        beforeView(view);
        if (cull) culling.cull(world, frame, [view], isWhole);
      }
      if (index === 0 || beforeView) this.#grouping.update(isTiedToWorld);
      if (world.renderGroup) muteOnRender(world.renderGroup, this.#viewLoans);
      if (!beforeView && views.length > 1) culling.narrowTo(index, this.#viewLoans);
      for (const thing of this.#audiences.hiddenFrom(view)) hideFromView(thing, this.#viewLoans);
    };
    loans.during(() => {
      loans.onRestore(() => this.#viewLoans.restore());
      placeTilemaps(renderer, loans);
      if (views.length === 1 && frame.lines.length === 0) {
        prepare(views[0], 0);
        return renderer.render(stage);
      }
      const compositor = (this.#compositor ??= new Compositor(renderer));
      loans.during(() => {
        putOffFinish(renderer, loans);
        watchBackdropFilters(renderer, loans, () => (this.#hasBackdropFilter = true));
        if (!beforeView) uploadParticlesOnce(renderer, loans);
        for (const [index, view] of views.entries()) {
          prepare(view, index);
          loans.during(() => {
            hideFromPass(hud, loans);
            compositor.drawView(stage, frame, view, views.slice(0, index), isWhole);
          });
        }
        compositor.drawLines(frame);
      });
      aim(world, frame, resting ?? views[0], screen);
      // Even with no HUD, PixiJS sends events to what it last rendered.
      if (hud.length === 0) drawNothing(renderer, loans);
      else hideFromPass([world, ...backdrop], loans);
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
