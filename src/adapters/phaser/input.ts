import type * as Phaser from 'phaser';
import { Overrides } from '../../adapter/index.js';
import { type Frame, pictureRect, PointerRouter, type View } from '../../index.js';
import { aim } from './cameras.js';
import type { Painter } from './painter.js';
import type { Camera, GameObject } from './types.js';

type Pointer = Phaser.Input.Pointer;

/** A pointer that is down. */
interface Press {
  readonly downTime: number;
  /** Whether it went down on the HUD. The first hit test finds that out. */
  isOnHud?: boolean;
}

/** Sends Phaser's pointers through the views of a camera. */
export class Input<Player> {
  readonly #split: { readonly frame: Frame<Player> };
  readonly #camera: Camera;
  readonly #painter: Painter<Player>;
  readonly #router: PointerRouter<Player>;
  readonly #presses = new Map<Pointer, Press>();
  readonly #overrides = new Overrides();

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
    const view = this.#draggedView(pointer, across, down) ?? under ?? frame.views.at(0);
    if (!view) return undefined;
    // Aiming empties the list.
    camera.renderList = [];
    this.#overrides.during(() => aim(camera, frame, view, this.#overrides));
    camera.renderList = this.#painter.renderLists[view.id] ?? [];
    return view;
  }

  /** Has a scene's hit tests try the HUD, and then the world through a view. */
  routeHitTests(input: Phaser.Input.InputPlugin, lifetime: Overrides): void {
    const { manager } = input;
    const painter = this.#painter;
    const overrides = this.#overrides;
    const isInHud = (thing: GameObject): boolean =>
      thing.parentContainer
        ? isInHud(thing.parentContainer)
        : painter.hud.includes(thing) || painter.hud.includes(thing.displayList as unknown as GameObject);

    lifetime.wrap(input, 'hitTestPointer', (hitTestPointer, pointer) =>
      overrides.during(() => {
        const view = this.aimAt(pointer);
        let hitsHud = false;
        const hitTest = (_: unknown, things: GameObject[], camera: Camera): GameObject[] => {
          if (camera !== this.#camera || !view) return manager.hitTest(pointer, things, camera);
          const inHud = manager.hitTest(pointer, things.filter(isInHud), painter.hudCamera, []);
          hitsHud = inHud.length > 0;
          painter.hideFrom(view, overrides);
          const inWorld = things.filter((thing) => !isInHud(thing));
          return inHud.concat(manager.hitTest(pointer, inWorld, camera));
        };
        // The manager serves every scene, so only this scene's plugin is given another.
        overrides.set(input, 'manager', Object.assign(Object.create(manager), { hitTest }));
        const hits = hitTestPointer(pointer);
        // Phaser takes the topmost hit from what this camera drew, so the HUD comes first.
        if (hitsHud) pointer.camera = painter.hudCamera;
        // Drags are measured in `worldX`, which must not jump as the pointer moves on or off the HUD.
        const press = this.#presses.get(pointer);
        if (press && (press.isOnHud ??= hitsHud)) pointer.updateWorldPoint(painter.hudCamera);
        return hits;
      }),
    );
  }

  /** Phaser's pointers are not events, and its camera need not fill the canvas, so the router is told in its terms. */
  #draggedView(pointer: Pointer, across: number, down: number): View<Player> | undefined {
    const { id: pointerId, isDown, downTime } = pointer;
    const press = this.#presses.get(pointer);
    // A scene that was paused or asleep has missed the end of its last press.
    const isNew = press?.downTime !== downTime;
    if (!isDown && !this.#presses.delete(pointer)) return undefined;
    if (isDown && isNew) this.#presses.set(pointer, { downTime });
    if (press?.isOnHud && !isNew) return undefined;
    const { x, y, width, height } = pictureRect(this.#camera.scene.game.canvas);
    const type = isDown ? (isNew ? 'down' : 'move') : 'up';
    return this.#router.route({ clientX: x + across * width, clientY: y + down * height, type, pointerId })
      ?.view;
  }
}
