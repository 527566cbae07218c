import type { Application, Container } from 'pixi.js';
import type { Frame, View } from '../../index.js';
import type { Audiences } from '../shared/audiences.js';
import { Loans } from '../shared/loans.js';
import type { SceneOptions } from '../shared/scene-split-screen.js';
import { isShown } from '../shared/view-triangles.js';
import { Compositor } from './compositor.js';
import { Culling } from './culling.js';
import { drawNothing, leaveOut, muteOnRender, putOffFinish, uploadParticlesOnce } from './internals.js';
import { partStage } from './stage.js';
import { aim } from './world.js';

/** Draws the stage once for each view, and then the dividers and the HUD. */
export class Painter<Player> {
  readonly #app: Application;
  readonly #world: Container;
  readonly #wasRenderGroup: boolean;
  readonly #audiences: Audiences<Container, Player>;
  readonly #culling = new Culling();
  /** Until the end of a frame. */
  readonly #loans = new Loans();
  /** Until the next view. The HUD is drawn under the last view's, or PixiJS would rebuild the world for nothing. */
  readonly #viewLoans = new Loans();
  #compositor: Compositor | undefined;

  constructor(app: Application, world: Container, audiences: Audiences<Container, Player>) {
    this.#app = app;
    this.#world = world;
    this.#wasRenderGroup = world.isRenderGroup;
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
    const { backdrop, hud, reachesIntoWorld } = parts;
    // As a render group it moves with one uniform, and uploads nothing for each view.
    world.isRenderGroup = this.#wasRenderGroup || !reachesIntoWorld;
    // A thing that was culled may have left the world, as a key does for the inventory.
    for (const container of [...backdrop, ...hud]) culling.release(container);
    if (!cull) culling.reset(world);
    else if (!beforeView) culling.cull(world, frame, views);

    const prepare = (view: View<Player>, index: number): void => {
      this.#viewLoans.restore();
      aim(world, frame, view, screen);
      if (beforeView) {
        beforeView(view);
        if (cull) culling.cull(world, frame, [view]);
      } else if (views.length > 1) culling.narrowTo(index, this.#viewLoans);
      // Unlike `visible`, alpha does not make PixiJS rebuild the world's batches.
      for (const thing of this.#audiences.hiddenFrom(view)) this.#viewLoans.set(thing, 'alpha', 0);
    };
    loans.during(() => {
      loans.onRestore(() => this.#viewLoans.restore());
      if (world.renderGroup) muteOnRender(world.renderGroup, loans);
      if (views.length === 1 && frame.lines.length === 0) {
        prepare(views[0], 0);
        return renderer.render(stage);
      }
      const compositor = (this.#compositor ??= new Compositor(renderer));
      loans.during(() => {
        putOffFinish(renderer, loans);
        if (!beforeView) uploadParticlesOnce(renderer, loans);
        for (const [index, view] of views.entries()) {
          prepare(view, index);
          loans.during(() => {
            hide(hud, loans);
            compositor.drawView(stage, frame, view, views.slice(0, index));
          });
        }
        compositor.drawLines(frame);
      });
      aim(world, frame, resting ?? views[0], screen);
      // Even with no HUD, PixiJS sends events to what it last rendered.
      if (hud.length === 0) drawNothing(renderer, loans);
      else hide([world, ...backdrop], loans);
      renderer.render({ container: stage, clear: false });
    });
  }

  dispose(): void {
    this.#compositor?.dispose();
    if (this.#world.destroyed) return;
    this.#world.isRenderGroup = this.#wasRenderGroup;
    this.#culling.reset(this.#world);
  }
}

/** From the next render, and from the area of any filter on the stage. */
function hide(containers: Container[], loans: Loans): void {
  leaveOut(containers, loans);
  for (const container of containers) loans.set(container, 'measurable', false);
}
