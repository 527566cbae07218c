import { PointerEventTypes } from '@babylonjs/core/Events/pointerEvents.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import { Rectangle } from '@babylonjs/gui/2D/controls/rectangle.js';
import { expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { colorAt, comparePixels, countPixels } from '../support/pixels.js';
import { createWorld } from './world.js';

test("Babylon GUI's fullscreen UI lies over views and dividers, and is clicked before the world", async () => {
  const world = createWorld();
  await world.start({ divider: { width: 6, color: '#000' } });
  const plain = world.shoot();
  const look = { width: '100px', height: '40px', background: '#fff', thickness: 0, isPointerBlocker: true };
  const button = Object.assign(new Rectangle(), look);
  AdvancedDynamicTexture.CreateFullscreenUI('hud', true, world.scene).addControl(button);
  const image = await world.settle();
  expect(countPixels(image, (red, green, blue) => red + green + blue === 765)).toBe(100 * 40);
  expect(comparePixels(image, plain).different).toBe(100 * 40);

  const [onButton, onWorld] = [vi.fn(), vi.fn()];
  button.onPointerClickObservable.add(onButton);
  world.scene.onPointerObservable.add(onWorld, PointerEventTypes.POINTERDOWN);
  for (const x of [80, 160, 200]) await userEvent.click(world.canvas, { position: { x, y: 90 } });
  expect([onButton.mock.calls.length, onWorld.mock.calls.length]).toEqual([2, 1]);
});

test('a linked control stands over its mesh in a view that shows it, and is drawn once a frame', async () => {
  const world = createWorld({ boxCount: 4 });
  const { players, boxes, scene } = world;
  const texture = AdvancedDynamicTexture.CreateFullscreenUI('hud', true, scene);
  const labels = boxes.map((box, index) => {
    Object.assign(box, { parent: players[index] }).position.set(1, index < 3 ? 1 : -500, 0);
    const label = Object.assign(new Rectangle(), { width: '6px', height: '6px', background: '#fff' });
    texture.addControl(label);
    label.linkWithMesh(box);
    return label;
  });
  const split = await world.start({ layout: 'vertical' });
  const onDraw = vi.fn();
  texture.onEndRenderObservable.add(onDraw);
  // The first view now shows the second player too.
  players[1].position.copyFrom(players[0].position).x += 1;
  boxes[0].position.x = 0;
  const image = world.shoot();
  for (const [index, player] of players.entries()) {
    const { x, y } = split.frame.viewOf(player).worldToScreen(boxes[index].absolutePosition);
    expect(colorAt(image, x, y)).toEqual([255, 255, 255, 255]);
  }
  expect(labels[3].notRenderable).toBe(true);
  expect(onDraw).toHaveBeenCalledOnce();
});
