import type * as Phaser from 'phaser';
import { type Drag, isShown, type Overrides, startDrag } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { aim, coverViews } from './cameras.js';
import type { Painter } from './painter.js';
import type { Camera, Scene } from './types.js';

type Pointer = Phaser.Input.Pointer;

/** A pointer that is down. */
interface Press<Player> {
  readonly since: number;
  readonly drag: Drag<Player, View<Player>> | undefined;
  /** Whether it went down on the HUD. The first hit test finds that out. */
  isOnHud: boolean | undefined;
}

/**
 * Has a scene's hit tests try the HUD, and then the world through a view, for a `lifetime`. Returns a function that
 * leaves the camera aimed for the view that a pointer is in or drags from, or else for the first.
 */
export function routeInput<Player>(
  split: { readonly frame: Frame<Player> },
  camera: Camera,
  { hudCamera, renderLists, isInHud, hideFrom }: Painter<Player>,
  overrides: Overrides,
  lifetime: Overrides,
): (pointer: Pointer) => void {
  const { input } = camera.scene.sys as { input?: Scene['input'] };
  const presses = new Map<Pointer, Press<Player>>();

  const aimAt = (pointer: Pointer): View<Player> | undefined => {
    const { frame } = split;
    const { isDown, downTime } = pointer;
    const screen = {
      x: ((pointer.x - camera.x) * frame.width) / camera.width,
      y: ((pointer.y - camera.y) * frame.height) / camera.height,
    };
    // A scene that was paused or asleep has missed the end of its last press.
    if (isDown && presses.get(pointer)?.since !== downTime)
      presses.set(pointer, { since: downTime, drag: startDrag(frame, screen), isOnHud: undefined });
    const press = presses.get(pointer);
    if (!isDown) presses.delete(pointer);
    const view =
      (!press?.isOnHud && press?.drag?.(frame)) || frame.viewAt(screen) || frame.views.find(isShown);
    if (!view) return undefined;
    // Aiming empties the list.
    camera.renderList = [];
    overrides.during(() => aim(camera, frame, view, overrides));
    camera.renderList = renderLists[view.id] ?? [];
    coverViews(camera, frame);
    return view;
  };

  if (input) {
    lifetime.wrap(input, 'hitTestPointer', (hitTestPointer, pointer) =>
      overrides.during(() => {
        const view = aimAt(pointer);
        let hitsHud = false;
        overrides.wrap(input.manager, 'hitTest', (hitTest, _pointer, things, through) => {
          if (through !== camera || !view) return hitTest(pointer, things, through);
          const inHud = hitTest(pointer, things.filter(isInHud), hudCamera, []);
          hitsHud = inHud.length > 0;
          hideFrom(view);
          const inWorld = things.filter((thing) => !isInHud(thing));
          return inHud.concat(hitTest(pointer, inWorld, camera));
        });
        const hits = hitTestPointer(pointer);
        // Phaser takes the topmost hit from what this camera drew, so the HUD comes first.
        if (hitsHud) pointer.camera = hudCamera;
        // Drags are measured in `worldX`, which must not jump as the pointer moves on or off the HUD.
        const press = presses.get(pointer);
        if (press && (press.isOnHud ??= hitsHud)) pointer.updateWorldPoint(hudCamera);
        return hits;
      }),
    );
  }
  return aimAt;
}
