import type Phaser from 'phaser';
import type { Frame, Point, View } from '../../index.js';
import { Loans } from '../shared/loans.js';
import { aim } from './cameras.js';
import type { Painter } from './painter.js';
import type { Camera, GameObject } from './types.js';

const loans = new Loans();

/** Leaves the camera aimed for the view at a point of the canvas, or else for the first. */
export function aimAt<Player>(
  { x, y }: Point,
  camera: Camera,
  frame: Frame<Player>,
  painter: Painter<Player>,
): View<Player> | undefined {
  const point = {
    x: ((x - camera.x) * frame.width) / camera.width,
    y: ((y - camera.y) * frame.height) / camera.height,
  };
  const view = frame.viewAt(point) ?? frame.views.at(0);
  if (!view || frame.width * frame.height === 0) return undefined;
  // Aiming empties the list.
  camera.renderList = [];
  loans.during(() => aim(camera, frame, view, loans));
  camera.renderList = painter.renderLists[view.id] ?? [];
  return view;
}

/** A `hitTestPointer` that tries the HUD, and then the world through the view under the pointer. */
export function hitTestThroughViews<Player>(
  input: Phaser.Input.InputPlugin,
  camera: Camera,
  painter: Painter<Player>,
  split: { readonly frame: Frame<Player> },
): Phaser.Input.InputPlugin['hitTestPointer'] {
  const { manager } = input;
  const hitTestPointer = input.hitTestPointer.bind(input);
  const isInHud = (thing: GameObject): boolean =>
    thing.parentContainer
      ? isInHud(thing.parentContainer)
      : painter.hud.includes(thing) || painter.hud.includes(thing.displayList as unknown as GameObject);

  return (pointer) =>
    loans.during(() => {
      const view = aimAt(pointer, camera, split.frame, painter);
      let hitsHud = false;
      const hitTest = (_: unknown, things: GameObject[], through: Camera): GameObject[] => {
        if (through !== camera || !view) return manager.hitTest(pointer, things, through);
        const inHud = manager.hitTest(pointer, things.filter(isInHud), painter.hudCamera);
        hitsHud = inHud.length > 0;
        if (hitsHud) return inHud;
        painter.hideFrom(view, loans);
        return manager.hitTest(
          pointer,
          things.filter((thing) => !isInHud(thing)),
          camera,
        );
      };
      // The manager serves every scene, so only this scene's plugin is given another.
      loans.set(input, 'manager', Object.assign(Object.create(manager), { hitTest }));
      const hits = hitTestPointer(pointer);
      if (hitsHud) pointer.camera = painter.hudCamera;
      return hits;
    });
}
