import { isShown, Overrides, type PlayerVisibility, type SceneOptions } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import type { Backend, ViewPass } from './backends/backend.js';
import { aim, createCamera, limitCulling } from './cameras.js';
import { cullInto, VisibleSet } from './culling.js';
import { padTilemaps } from './tilemaps.js';
import type { Camera, GameObject, Thing } from './types.js';

/** When a lone view shows most of the scene, culling costs more than it saves, so it is left off for a while. */
const cullingPause = { shareShown: 0.7, frames: 60 };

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
  readonly #visibility: PlayerVisibility<GameObject, Player>;
  readonly #overrides = new Overrides();
  #framesUnculled = 0;

  constructor(camera: Camera, backend: Backend, visibility: PlayerVisibility<GameObject, Player>) {
    this.#camera = camera;
    this.#backend = backend;
    this.#visibility = visibility;
    this.hudCamera = createCamera(camera);
  }

  paint(things: Thing[], frame: Frame<Player>, { beforeView, cull = true }: SceneOptions<Player>): void {
    const camera = this.#camera;
    const { hudCamera } = this;
    const overrides = this.#overrides;
    const world = this.#extractHud(things);
    const { flashEffect, fadeEffect } = camera;
    const views = frame.views.filter(isShown);
    const visibleSets = cull && !beforeView ? this.#cullAll(world, frame, views) : [];
    overrides.during(() => {
      const pass = this.#backend.startViews(frame, overrides);
      if (views.length > 1) padTilemaps(world, overrides);
      // These cover the dividers and the HUD too, so they are drawn last.
      overrides.assign(camera, { flashEffect: hudCamera.flashEffect, fadeEffect: hudCamera.fadeEffect });
      for (const [index, view] of views.entries()) {
        overrides.during(() => {
          camera.renderList = this.renderLists[view.id] ??= [];
          aim(camera, frame, view, overrides);
          beforeView?.(view);
          // That may have moved anything, or turned a filter on.
          if (cull && beforeView)
            cullInto(world, [
              (visibleSets[index] = new VisibleSet(limitCulling(camera, frame, view), camera)),
            ]);
          this.#paintView(pass, visibleSets[index]?.apply(overrides) ?? world, view);
        });
      }
    });
    if (frame.lines.length > 0) this.#backend.drawLines(frame);
    overrides.during(() => {
      const { id, alpha, roundPixels, originX, originY, zoomX, zoomY } = camera;
      Object.assign(hudCamera, { id, alpha, roundPixels, originX, originY, zoomX, zoomY });
      hudCamera.setViewport(camera.x, camera.y, camera.width, camera.height).preRender();
      overrides.assign(hudCamera, { flashEffect, fadeEffect });
      camera.scene.game.renderer.render(camera.scene, this.#visible(this.hud), hudCamera);
    });
  }

  /** Makes the camera ignore what is not for a view's players. */
  hideFrom(view: View<Player>, overrides: Overrides): void {
    for (const thing of this.#visibility.hiddenFrom(view))
      overrides.set(thing, 'cameraFilter', thing.cameraFilter | this.#camera.id);
  }

  dispose(): void {
    for (const camera of [this.hudCamera, ...this.effects.values()]) camera.destroy();
    this.effects.clear();
    this.hud.length = this.renderLists.length = 0;
  }

  /** Notes which things are the HUD, and returns the rest. */
  #extractHud(things: Thing[]): Thing[] {
    const isForHud = (thing: Thing): boolean => isFixed(thing) && !this.#visibility.has(thing);
    const start = 1 + things.findLastIndex((thing) => !isForHud(thing) && thing.willRender(this.#camera));
    const top = things.slice(start);
    this.hud = top.filter(isForHud);
    return this.hud.length === 0
      ? things
      : things.slice(0, start).concat(top.filter((thing) => !isForHud(thing)));
  }

  #cullAll(world: Thing[], frame: Frame<Player>, views: View<Player>[]): VisibleSet[] {
    if (views.length === 1 && --this.#framesUnculled > 0) return [];
    const camera = this.#camera;
    const visibleSets = views.map((view) =>
      this.#overrides.during(() => new VisibleSet(aim(camera, frame, view, this.#overrides), camera)),
    );
    const count = cullInto(world, visibleSets);
    if (views.length === 1 && visibleSets[0].count > cullingPause.shareShown * count)
      this.#framesUnculled = cullingPause.frames;
    return visibleSets;
  }

  #paintView(pass: ViewPass, things: Thing[], view: View<Player>): void {
    const camera = this.#camera;
    const overrides = this.#overrides;
    this.hideFrom(view, overrides);
    pass.clipTo(view);
    if (view.opacity < 1 && camera.transparent) {
      overrides.assign(camera, {
        backgroundColor: camera.scene.game.config.backgroundColor,
        transparent: false,
      });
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
