import { PhaserSplitScreen } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { isRed, shownAt } from '../support/colors.js';
import { countPixels, readPixels } from '../support/pixels.js';
import { setUp as setUpLevel } from './level.js';
import { block, createGame, isPhaser3, renderers } from './support.js';

const drag = (canvas, sourcePosition, targetPosition) =>
  userEvent.dragAndDrop(canvas, canvas, { sourcePosition, targetPosition, steps: 3 });

describe.for(renderers)('on %s', ([, renderer]) => {
  const setUp = (options, config) => setUpLevel(options, { ...renderer, ...config });

  test('the HUD is drawn once, over the dividers, at its own size, and takes clicks before the world', async () => {
    const { scene, shoot, click } = await setUp({ divider: { width: 8 }, layout: 'vertical', zoom: 0.5 });
    const [onButton, onGround] = [vi.fn(), vi.fn()];
    block(scene, 0x00ff00, -900, -900, 1800).setInteractive().on('pointerdown', onGround);
    const button = block(scene, 0xff0000, 0, 0, 120, 30)
      .setScrollFactor(0)
      .setInteractive()
      .on('pointerdown', onButton);
    scene.add.container(60, 20, [button]).setScrollFactor(0);
    const draws = vi.spyOn(
      button,
      scene.renderer.gl ? (isPhaser3 ? 'renderWebGL' : 'renderWebGLStep') : 'renderCanvas',
    );
    expect(countPixels(shoot(), isRed)).toBe(120 * 30);
    expect(draws).toHaveBeenCalledOnce();
    for (const y of [22, 53, 100]) await click({ x: 175, y });
    expect([onButton, onGround].map((spy) => spy.mock.calls.length)).toEqual([1, 2]);
  });

  test('a thing for one player shows, and takes clicks, only in their view', async () => {
    const { scene, players, split, shoot, click } = await setUp({ layout: 'vertical' });
    for (const player of players) player.setPosition(0, 0);
    const [onSecret, onFloor] = [vi.fn(), vi.fn()];
    const secret = block(scene, 0xff0000, -10, 10, 20)
      .setDepth(1)
      .setInteractive()
      .on('pointerdown', onSecret);
    block(scene, 0x00ff00, -20, 0, 40).setInteractive().on('pointerdown', onFloor);
    split.showOnlyTo(secret, players[1]);
    const image = shoot();
    const places = split.frame.views.map((view) => view.worldToScreen({ x: 0, y: 20 }));
    expect(places.map((place) => isRed(...shownAt(image, place)))).toEqual([false, true, false]);
    const counts = [];
    for (const place of places)
      counts.push((await click(place), [onSecret, onFloor].map((spy) => spy.mock.calls.length)));
    expect(counts.join(' ')).toBe('0,1 1,1 1,2');
    split.showOnlyTo(secret, undefined);
    expect(countPixels(shoot(), isRed)).toBe(3 * 400);
  });

  test('a drag stays with the view that it began in', async () => {
    const { scene, players, split, shoot, game } = await setUp();
    const thing = block(scene, 0xff0000, players[0].x - 10, players[0].y - 10, 20).setInteractive({
      draggable: true,
    });
    thing.on('drag', (_pointer, x, y) => thing.setPosition(x, y));
    shoot();
    const [from, to] = players.map((player) => split.frame.viewOf(player).worldToScreen(player));
    await drag(game.canvas, from, to);
    const shown = split.frame.viewOf(players[0]).worldToScreen({ x: thing.x + 10, y: thing.y + 10 });
    expect(Math.hypot(shown.x - to.x, shown.y - to.y)).toBeLessThan(2);
    shoot();
    expect(scene.cameras.main.worldView.contains(players[1].x, players[1].y)).toBe(true);
  });

  test('a drag does not leap as the pointer slips off the HUD, or onto it', async () => {
    const { scene, players, split, shoot, game } = await setUp({ layout: 'vertical' });
    const [knob, crate] = [
      block(scene, 0xff0000, 100, 10, 20).setScrollFactor(0).setDepth(1),
      block(scene, 0x00ff00, players[0].x - 10, players[0].y - 10, 20),
    ].map((thing) =>
      thing.setInteractive({ draggable: true }).on('drag', (_, x, y) => thing.setPosition(x, y)),
    );
    shoot();
    await drag(game.canvas, { x: 110, y: 20 }, { x: 200, y: 130 });
    expect(Math.hypot(knob.x - 190, knob.y - 120)).toBeLessThan(2);
    shoot();
    const view = split.frame.viewOf(players[0]);
    await drag(game.canvas, view.worldToScreen(players[0]), { x: 200, y: 130 });
    const { x, y } = view.worldToScreen({ x: crate.x + 10, y: crate.y + 10 });
    expect(Math.hypot(x - 200, y - 130)).toBeLessThan(2);
  });

  test('a thing from the HUD can be dropped on a zone in the world', async () => {
    const { scene, players, split, shoot, game } = await setUp();
    const zone = scene.add.zone(0, 0, 30, 30).setRectangleDropZone(30, 30);
    const onDrop = vi.fn();
    const card = block(scene, 0xff0000, 0, 0, 140)
      .setOrigin(0.5)
      .setScrollFactor(0)
      .setInteractive({ draggable: true });
    card.on('drag', (_, x, y) => card.setPosition(x, y)).on('drop', (_, target) => onDrop(target === zone));
    shoot();
    for (const player of players) {
      zone.setPosition(player.x, player.y);
      card.setPosition(0, 0);
      await drag(game.canvas, { x: 10, y: 10 }, split.frame.viewOf(player).worldToScreen(player));
    }
    expect(onDrop.mock.calls).toEqual([[true], [true], [true]]);
  });

  test('world points are right between frames, in a turned, zoomed and flipped view', async () => {
    const { scene, main, players, split, shoot, game } = await setUp({ zoom: 0.5, rotation: 40, yUp: true });
    main.setViewport(20, 10, 200, 140);
    shoot();
    for (const player of players) {
      const { x, y } = split.frame.viewOf(player).worldToScreen(player);
      await userEvent.hover(game.canvas, { position: { x: x + 20, y: y + 10 } });
      shoot();
      const pointer = scene.input.activePointer;
      for (const found of [
        main.getWorldPoint(pointer.x, pointer.y),
        { x: pointer.worldX, y: pointer.worldY },
      ])
        expect(Math.hypot(found.x - player.x, found.y - player.y)).toBeLessThan(4);
    }
  });

  test.for(['FIT', 'ENVELOP', 'RESIZE'])(
    'clicks land in the scale mode %s, under a scene of UI',
    async (mode) => {
      const parent = document.body.appendChild(document.createElement('div'));
      parent.style.cssText = 'position: relative; width: 400px; height: 230px';
      const scale = {
        mode: Phaser.Scale[mode],
        autoCenter: Phaser.Scale.CENTER_BOTH,
        width: 240,
        height: 160,
        parent,
        expandParent: false,
      };
      const { game, scene, step, destroy } = await createGame({
        ...renderer,
        scale,
        canvas: document.createElement('canvas'),
      });
      onTestFinished(() => (destroy(), parent.remove()));
      const clicked = [];
      const players = [0, 900].map((x) => scene.add.rectangle(x, 0, 8, 8, 0xff0000));
      const button = game.scene.add('ui', {}, true).add.rectangle(120, 60, 8, 8, 0x00ff00);
      for (const thing of [...players, button])
        thing.setInteractive().on('pointerdown', () => clicked.push(thing));
      const split = new PhaserSplitScreen(scene, { players });
      game.scale.refresh();
      step();
      expect(countPixels(readPixels(game.canvas), isRed)).toBeGreaterThan(90);
      const ratio = game.canvas.clientWidth / split.width;
      for (const { x, y } of [...players.map((each) => split.frame.viewOf(each).worldToScreen(each)), button])
        await userEvent.click(game.canvas, { position: { x: ratio * x, y: ratio * y } });
      expect(clicked.map((thing) => [...players, button].indexOf(thing))).toEqual([0, 1, 2]);
    },
  );
});
