import type Phaser from 'phaser';
import { type Frame, pictureRect, PointerRouter, type View } from '../../index.js';
import { intercept } from '../shared/intercept.js';
import { Loans } from '../shared/loans.js';
import { aim } from './cameras.js';
import type { Painter } from './painter.js';
import type { Camera, GameObject } from './types.js';

type Pointer = Phaser.Input.Pointer;

/** Sends Phaser's pointers through the views of a camera. */
export class Input<Player> {
  readonly #split: { readonly frame: Frame<Player> };
  readonly #camera: Camera;
  readonly #painter: Painter<Player>;
  readonly #router: PointerRouter<Player>;
  readonly #pressed = new Set<Pointer>();
  readonly #loans = new Loans();

  constructor(split: { readonly frame: Frame<Player> }, camera: Camera, painter: Painter<Player>) {
    this.#split = split;
    this.#camera = camera;
    this.#painter = painter;
    this.#router = new PointerRouter(split, camera.scene.game.canvas);
  }

  /** Leaves the camera aimed for the view that a pointer is in or drags from, or else for the first. */
  aimAt(pointer: Pointer): View<Player> | undefined {
    const camera = this.#camera;
    const { frame } = this.#split;
    const across = (pointer.x - camera.x) / camera.width;
    const down = (pointer.y - camera.y) / camera.height;
    if (!Number.isFinite(across + down) || frame.width * frame.height === 0) return undefined;
    const under = frame.viewAt({ x: across * frame.width, y: down * frame.height });
    const view = this.#heldView(pointer, across, down) ?? under ?? frame.views.at(0);
    if (!view) return undefined;
    // Aiming empties the list.
    camera.renderList = [];
    this.#loans.during(() => aim(camera, frame, view, this.#loans));
    camera.renderList = this.#painter.renderLists[view.id] ?? [];
    return view;
  }

  /** Has a scene's hit tests try the HUD, and then the world through a view. Returns a function that stops this. */
  routeHitTests(input: Phaser.Input.InputPlugin): () => void {
    const { manager } = input;
    const painter = this.#painter;
    const loans = this.#loans;
    const isInHud = (thing: GameObject): boolean =>
      thing.parentContainer
        ? isInHud(thing.parentContainer)
        : painter.hud.includes(thing) || painter.hud.includes(thing.displayList as unknown as GameObject);

    return intercept(input, 'hitTestPointer', (hitTestPointer, pointer) =>
      loans.during(() => {
        const view = this.aimAt(pointer);
        let hitsHud = false;
        const hitTest = (_: unknown, things: GameObject[], camera: Camera): GameObject[] => {
          if (camera !== this.#camera || !view) return manager.hitTest(pointer, things, camera);
          const inHud = manager.hitTest(pointer, things.filter(isInHud), painter.hudCamera);
          hitsHud = inHud.length > 0;
          if (hitsHud) return inHud;
          painter.hideFrom(view, loans);
          const inWorld = things.filter((thing) => !isInHud(thing));
          return manager.hitTest(pointer, inWorld, camera);
        };
        // The manager serves every scene, so only this scene's plugin is given another.
        loans.set(input, 'manager', Object.assign(Object.create(manager), { hitTest }));
        const hits = hitTestPointer(pointer);
        if (hitsHud) pointer.camera = painter.hudCamera;
        return hits;
      }),
    );
  }

  /** Phaser's pointers are not events, and its camera need not fill the canvas, so the router is told in its terms. */
  #heldView(pointer: Pointer, across: number, down: number): View<Player> | undefined {
    const { id: pointerId, isDown } = pointer;
    const wasDown = this.#pressed.delete(pointer);
    if (isDown) this.#pressed.add(pointer);
    else if (!wasDown) return undefined;
    const { x, y, width, height } = pictureRect(this.#camera.scene.game.canvas);
    const type = isDown ? (wasDown ? 'move' : 'down') : 'up';
    return this.#router.route({ clientX: x + across * width, clientY: y + down * height, type, pointerId })
      ?.view;
  }
}
