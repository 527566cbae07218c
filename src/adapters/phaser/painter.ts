import type { Frame, View } from '../../index.js';
import type { Audiences } from '../shared/audiences.js';
import { Loans } from '../shared/loans.js';
import type { SceneOptions } from '../shared/scene-split-screen.js';
import { aim, createCamera } from './cameras.js';
import { clearStencil, Clip, drawLines } from './clip.js';
import { cull, isFixed } from './culling.js';
import type { Camera, GameObject, Renderer, Thing } from './types.js';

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
  readonly #audiences: Audiences<GameObject, Player>;
  readonly #loans = new Loans();

  constructor(camera: Camera, audiences: Audiences<GameObject, Player>) {
    this.#camera = camera;
    this.#audiences = audiences;
    this.hudCamera = createCamera(camera);
  }

  paint(renderer: Renderer, things: Thing[], frame: Frame<Player>, options: SceneOptions<Player>): void {
    const camera = this.#camera;
    const { hudCamera } = this;
    const loans = this.#loans;
    const world = this.#takeHud(things);
    const { flashEffect, fadeEffect } = camera;
    const clip = new Clip(renderer, camera, frame);
    loans.during(() => {
      loans.onRestore(() => clearStencil(renderer));
      // These cover the dividers and the HUD too, so they are drawn last.
      loans.set(camera, 'flashEffect', hudCamera.flashEffect);
      loans.set(camera, 'fadeEffect', hudCamera.fadeEffect);
      for (const view of frame.views) {
        if (view.box.width * view.box.height * view.opacity > 0)
          loans.during(() => this.#paintView(clip, world, frame, view, options));
      }
    });
    drawLines(renderer, camera, frame);
    loans.during(() => {
      const { id, alpha, roundPixels, originX, originY, zoomX, zoomY } = camera;
      Object.assign(hudCamera, { id, alpha, roundPixels, originX, originY, zoomX, zoomY });
      hudCamera.setViewport(camera.x, camera.y, camera.width, camera.height).preRender();
      loans.set(hudCamera, 'flashEffect', flashEffect);
      loans.set(hudCamera, 'fadeEffect', fadeEffect);
      renderer.render(camera.scene, this.#visible(this.hud), hudCamera);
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
    return things.slice(0, start).concat(top.filter((thing) => !suits(thing)));
  }

  #paintView(
    clip: Clip,
    world: Thing[],
    frame: Frame<Player>,
    view: View<Player>,
    options: SceneOptions<Player>,
  ): void {
    const camera = this.#camera;
    const loans = this.#loans;
    camera.renderList = this.renderLists[view.id] ??= [];
    const margin = aim(camera, frame, view, loans);
    options.beforeView?.(view);
    this.hideFrom(view, loans);
    const things = this.#visible(options.cull === false ? world : cull(world, camera, view, margin, loans));
    clip.moveTo(view);
    const { config, renderer } = camera.scene.game;
    if (view.opacity < 1) {
      // Phaser then draws the camera into a texture, and fades that as one picture.
      loans.set(camera, 'alpha', camera.alpha * view.opacity);
      if (camera.transparent) loans.set(camera, 'backgroundColor', config.backgroundColor);
    }
    renderer.emit('render', camera.scene, camera);
    loans.set(renderer as Renderer, 'currentViewCamera', camera);
    clip.render(things, camera);
    for (const player of view.players) {
      const effects = this.effects.get(player);
      if (!effects) continue;
      effects.setViewport(camera.x, camera.y, camera.width, camera.height);
      clip.render([], effects);
    }
  }

  #visible(things: Thing[]): Thing[] {
    return this.#camera.cameraManager.getVisibleChildren(things, this.#camera);
  }
}
