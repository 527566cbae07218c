import type { Frame, View } from '../../index.js';
import type { Audiences } from '../shared/audiences.js';
import { Loans } from '../shared/loans.js';
import type { SceneOptions } from '../shared/scene-split-screen.js';
import { isShown } from '../shared/view-triangles.js';
import type { Backend, ViewPass } from './backends/backend.js';
import { aim, createCamera, survey } from './cameras.js';
import { select, Selection } from './culling.js';
import { padTilemaps } from './tilemaps.js';
import type { Camera, GameObject, Thing } from './types.js';

/** When a lone view shows most of the scene, culling costs more than it saves, so it is left off for a while. */
const rest = { shareShown: 0.7, frames: 60 };

/** Whether a thing stays on the screen as the camera moves. */
function isFixed({ scrollFactorX, scrollFactorY, type, list }: Thing): boolean {
  return type === 'Layer'
    ? list!.length > 0 && list!.every(isFixed)
    : scrollFactorX === 0 && scrollFactorY === 0;
}

/** Draws a scene's camera once for each view, and then the dividers and the HUD. */
export class Painter<Player> {
  /** It stands still, at the zoom that the game gave its own camera. */
  readonly hudCamera: Camera;
  /** The things at the top of the display list that don't scroll. */
  hud: Thing[] = [];
  /** What each view drew, in order, by which Phaser finds the topmost thing under a pointer. */
  readonly renderLists: GameObject[][] = [];
  /** Cameras whose flashes and fades cover one player's view. */
  readonly effects = new Map<Player, Camera>();
  readonly #camera: Camera;
  readonly #backend: Backend;
  readonly #audiences: Audiences<GameObject, Player>;
  readonly #loans = new Loans();
  #framesOfRest = 0;

  constructor(camera: Camera, backend: Backend, audiences: Audiences<GameObject, Player>) {
    this.#camera = camera;
    this.#backend = backend;
    this.#audiences = audiences;
    this.hudCamera = createCamera(camera);
  }

  paint(things: Thing[], frame: Frame<Player>, { beforeView, cull = true }: SceneOptions<Player>): void {
    const camera = this.#camera;
    const { hudCamera } = this;
    const loans = this.#loans;
    const world = this.#takeHud(things);
    const { flashEffect, fadeEffect } = camera;
    const views = frame.views.filter(isShown);
    const selections = cull && !beforeView ? this.#cullAhead(world, frame, views) : [];
    loans.during(() => {
      const pass = this.#backend.startViews(frame, loans);
      if (views.length > 1) padTilemaps(world, loans);
      // These cover the dividers and the HUD too, so they are drawn last.
      loans.set(camera, 'flashEffect', hudCamera.flashEffect);
      loans.set(camera, 'fadeEffect', hudCamera.fadeEffect);
      for (const [index, view] of views.entries()) {
        loans.during(() => {
          camera.renderList = this.renderLists[view.id] ??= [];
          aim(camera, frame, view, loans);
          beforeView?.(view);
          // That may have moved anything, or turned a filter on.
          if (cull && beforeView)
            select(world, [(selections[index] = new Selection(survey(camera, frame, view), camera))]);
          this.#paintView(pass, selections[index]?.apply(loans) ?? world, view);
        });
      }
    });
    if (frame.lines.length > 0) this.#backend.drawLines(frame);
    loans.during(() => {
      const { id, alpha, roundPixels, originX, originY, zoomX, zoomY } = camera;
      Object.assign(hudCamera, { id, alpha, roundPixels, originX, originY, zoomX, zoomY });
      hudCamera.setViewport(camera.x, camera.y, camera.width, camera.height).preRender();
      loans.set(hudCamera, 'flashEffect', flashEffect);
      loans.set(hudCamera, 'fadeEffect', fadeEffect);
      camera.scene.game.renderer.render(camera.scene, this.#visible(this.hud), hudCamera);
    });
  }

  /** Makes the camera ignore what is not for a view's players. */
  hideFrom(view: View<Player>, loans: Loans): void {
    for (const thing of this.#audiences.hiddenFrom(view))
      loans.set(thing, 'cameraFilter', thing.cameraFilter | this.#camera.id);
  }

  dispose(): void {
    for (const camera of [this.hudCamera, ...this.effects.values()]) camera.destroy();
    this.effects.clear();
    this.hud.length = this.renderLists.length = 0;
  }

  /** Notes which things are the HUD, and returns the rest. */
  #takeHud(things: Thing[]): Thing[] {
    const suits = (thing: Thing): boolean => isFixed(thing) && !this.#audiences.has(thing);
    const start = 1 + things.findLastIndex((thing) => !suits(thing) && thing.willRender(this.#camera));
    const top = things.slice(start);
    this.hud = top.filter(suits);
    return this.hud.length === 0
      ? things
      : things.slice(0, start).concat(top.filter((thing) => !suits(thing)));
  }

  #cullAhead(world: Thing[], frame: Frame<Player>, views: View<Player>[]): Selection[] {
    if (views.length === 1 && --this.#framesOfRest > 0) return [];
    const camera = this.#camera;
    const selections = views.map((view) =>
      this.#loans.during(() => new Selection(aim(camera, frame, view, this.#loans), camera)),
    );
    const count = select(world, selections);
    if (views.length === 1 && selections[0].count > rest.shareShown * count) this.#framesOfRest = rest.frames;
    return selections;
  }

  #paintView(pass: ViewPass, things: Thing[], view: View<Player>): void {
    const camera = this.#camera;
    const loans = this.#loans;
    this.hideFrom(view, loans);
    pass.clipTo(view);
    if (view.opacity < 1 && camera.transparent) {
      loans.set(camera, 'backgroundColor', camera.scene.game.config.backgroundColor);
      loans.set(camera, 'transparent', false);
    }
    pass.drawWorld(this.#visible(things), view.opacity);
    for (const player of view.players) {
      const effects = this.effects.get(player);
      if (!effects) continue;
      effects.setViewport(camera.x, camera.y, camera.width, camera.height);
      pass.drawEffects(effects);
    }
  }

  #visible(things: Thing[]): Thing[] {
    return this.#camera.cameraManager.getVisibleChildren(things, this.#camera);
  }
}
