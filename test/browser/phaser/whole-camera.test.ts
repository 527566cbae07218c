import { effectBox } from 'couchcam/adapter';
import { centerEffect, splitLabels } from 'couchcam/phaser/addons';
import * as Phaser from 'phaser';
import { describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { expectSame, expectViewsToMatch, pixelsOf, truthOf } from '../conformance/suite/world.js';
import { colorAt, comparePixels } from '../support/pixels.js';
import { setUp } from './level.js';
import { block, isPhaser3, renderers } from './support.js';

describe('the main camera', () => {
  test("worldView holds every player's view between frames, wherever the pointer is", async () => {
    const insets = [{ follow: { x: 0, y: 0 }, zoom: 0.02, size: 0.2 }];
    const { scene, main, players, split, shoot, game } = await setUp({ insets });
    shoot();
    const seen = [];
    for (const player of players) {
      const position = split.frame.viewOf(player).worldToScreen(player);
      await userEvent.hover(game.canvas, { position });
      seen.push({ ...main.worldView });
      shoot();
      seen.push({ ...main.worldView });
      const { worldX, worldY } = scene.input.activePointer;
      expect(Math.hypot(worldX - player.x, worldY - player.y)).toBeLessThan(2);
    }
    expect(seen).toEqual(seen.map(() => seen[0]));
    const boxes = players.map((player) => split.frame.viewOf(player).worldBounds);
    expect(main.worldView.left).toBeCloseTo(Math.min(...boxes.map(({ x }) => x)));
    expect(main.worldView.bottom).toBeCloseTo(Math.max(...boxes.map(({ y, height }) => y + height)));
    expect(players.map(({ x, y }) => main.worldView.contains(x, y))).toEqual([true, true, true]);
  });

  test("in a merged view, worldView is one camera's", async () => {
    const { scene, main, shoot } = await setUp({ players: [{ x: 50, y: 20 }], zoom: 2 });
    const plain = scene.cameras.add().setZoom(2).centerOn(50, 20);
    shoot();
    for (const key of ['x', 'y', 'width', 'height'])
      expect(main.worldView[key]).toBeCloseTo(plain.worldView[key]);
  });

  test('zoomTo zooms every view in step with it', async () => {
    const running = await setUp();
    const { main, split, shoot } = running;
    shoot();
    main.zoomTo(2, 100, 'Sine.easeIn');
    const lags = [];
    for (let step = 0; step < 7; step++) {
      shoot(1 / 60);
      lags.push(...split.frame.views.map(({ camera }) => Math.abs(camera.zoom - main.zoom)));
    }
    expect(main.zoom).toBe(2);
    expect(Math.max(...lags)).toBeLessThan(1e-6);
    await expectViewsToMatch(running);
  });

  test('pan takes all the views to a place in its own time, and they come back as a following camera does', async () => {
    const running = await setUp();
    const { scene, main, split, shoot } = running;
    const cameras = () => split.frame.views.map(({ camera }) => [Math.round(camera.x), Math.round(camera.y)]);
    const run = (frames) => Array.from({ length: frames }, () => running.step(0.05));
    shoot();
    const before = cameras();
    const onComplete = vi.fn(cameras);
    main.pan(100, -50, 1000).once('camerapancomplete', () => scene.events.once('render', onComplete));
    run(10);
    expect(cameras()).not.toEqual(before);
    expect(cameras()).not.toContainEqual([100, -50]);
    run(10);
    for (const [x, y] of onComplete.mock.results[0].value)
      expect(Math.hypot(x - 100, y + 50)).toBeLessThan(10);
    run(50);
    for (const player of split.players) {
      const view = split.frame.viewOf(player);
      expect(view.players).toEqual([player]);
      expect(view.contains(view.worldToScreen(player))).toBe(true);
    }
  });

  test('after stopFollow, a pan shows what one camera shows there, until startFollow', async () => {
    const { main, players, split, shoot, step, game } = await setUp();
    const run = (frames) => Array.from({ length: frames }, () => step(0.05));
    shoot();
    main.stopFollow().pan(-100, 80, 9000);
    run(2);
    main.pan(100, -50, 200, 'Linear', true);
    run(30);
    const image = shoot();
    await expectSame(image, truthOf(game, split.frame, { camera: { x: 100, y: -50, zoom: 1, rotation: 0 } }));
    main.startFollow(players[0]);
    run(30);
    expect(split.frame.views).toHaveLength(3);
  });

  test('onView runs for each view with the camera aimed for it, until it is removed', async () => {
    const { main, players, split, shoot } = await setUp();
    const seen = [];
    const stop = split.onView(() => seen.push(players.filter(({ x, y }) => main.worldView.contains(x, y))));
    shoot();
    stop();
    shoot();
    expect(seen).toEqual(split.frame.views.map((view) => view.players));
  });
});

describe('centerEffect', () => {
  const addVignette = (main, list = 'internal') =>
    (isPhaser3 ? main.postFX : main.filters[list]).addVignette(0.5, 0.4, 0.6, 0.5);

  test('each view equals one camera whose vignette is on that view, and the settings are kept', async () => {
    const { main, split, shoot, game } = await setUp({ transition: 0 });
    const vignette = addVignette(main.setBackgroundColor('#234'));
    // Phaser 3.90 sets an effect up during its first frame.
    shoot();
    const plain = shoot();
    const stop = centerEffect(split, vignette);
    const image = shoot();
    expect(vignette).toMatchObject({ x: 0.5, y: 0.4, radius: 0.6 });
    const { frame } = split;
    for (const view of frame.views) {
      const { x, y, width, height } = effectBox(frame, view);
      const down = (y + (isPhaser3 ? 0.6 : 0.4) * height) / 160;
      const radius = 0.6 * Math.sqrt((width * height) / (240 * 160));
      Object.assign(vignette, { x: (x + width / 2) / 240, y: isPhaser3 ? 1 - down : down, radius });
      await expectSame(image, truthOf(game, frame, view), pixelsOf(frame, view, image));
    }
    Object.assign(vignette, { x: 0.5, y: 0.4, radius: 0.6 });
    stop();
    expect(comparePixels(shoot(), plain).different).toBe(0);
  });

  test.for(isPhaser3 ? ['postFX'] : ['internal', 'external'])(
    "in a viewport, the middle of each view is brightest, with the camera's %s",
    async (list) => {
      const { scene, main, split, shoot } = await setUp({
        layout: 'grid',
        players: [0, 1, 2, 3].map((x) => ({ x: 200 * x, y: 0 })),
      });
      block(scene, 0xffffff, -900, -900, 2000);
      main.setViewport(40, 40, 200, 120);
      const vignette = addVignette(main, list);
      const middle = list === 'internal' ? [0.5, 0.5] : [140 / 240, (isPhaser3 ? 60 : 100) / 160];
      [vignette.x, vignette.y] = middle;
      centerEffect(split, vignette);
      shoot();
      const image = shoot(9);
      for (const { box } of split.frame.views) {
        const red = (across, down) =>
          colorAt(image, 40 + box.x + across * box.width, 40 + box.y + down * box.height)[0];
        expect(red(0.5, 0.5)).toBeGreaterThan(245);
        expect(Math.abs(red(0.1, 0.1) - red(0.9, 0.9))).toBeLessThan(20);
        expect(red(0.1, 0.1)).toBeLessThan(150);
      }
    },
  );

  test('nothing jumps as views merge, and then it is as with one camera', async () => {
    const players = [-1, 1].map((side) => ({ x: 100 * side, y: 30 * side }));
    const { scene, main, split, shoot, game } = await setUp({ players });
    block(scene, 0xffffff, -900, -900, 2000);
    centerEffect(split, addVignette(main));
    shoot();
    let last;
    for (let step = 0; step < 600 && split.frame.views.length > 1; step++) {
      if (split.frame.dividers.every(({ strength }) => strength < 0.02)) last ??= shoot();
      for (const player of players) Object.assign(player, { x: 0.99 * player.x, y: 0.99 * player.y });
      split.update(1 / 60);
    }
    const merged = shoot();
    expect(comparePixels(last, merged).worst).toBeLessThan(10);
    await expectSame(merged, truthOf(game, split.frame, split.frame.views[0]));
  });

  test('a mistake is named', async () => {
    const { split } = await setUp();
    expect(() => centerEffect(split, {})).toThrow(/effect must be a filter or post effect with x and y/);
    expect(() => splitLabels(split)).toThrow(/dom.createContainer must be true/);
  });
});

describe.for(renderers)('splitLabels on %s', ([name, renderer]) => {
  const parent = document.body.appendChild(
    Object.assign(document.createElement('div'), { id: `for-${name}` }),
  );

  async function setUpTags(options) {
    const running = await setUp(options, { ...renderer, parent: parent.id, dom: { createContainer: true } });
    const { scene, game } = running;
    parent.style.cssText = 'position: fixed; left: 20px; top: 10px';
    parent.append(game.canvas);
    scene.scale.refresh();
    const addTag = (x, y, text) =>
      scene.add.dom(x, y, 'div', 'width: 30px; height: 12px; overflow: hidden', text);
    const nodesOf = ({ node }) =>
      [...parent.querySelectorAll('div')].filter(
        (each) => each.firstChild?.nodeValue === node.textContent && each.checkVisibility(),
      );
    /** The box of the instance of a tag that the browser finds at a point of the canvas. */
    const boxAt = (tag, { x, y }) => {
      const found = document.elementsFromPoint(20 + x, 10 + y);
      return nodesOf(tag)
        .find((node) => found.includes(node))
        ?.getBoundingClientRect();
    };
    return { ...running, addTag, nodesOf, boxAt };
  }

  test('in each view an element is where one camera puts it, and is clipped to that view', async () => {
    const players = [-20, 20].map((x) => ({ x, y: 0 }));
    const running = await setUpTags({ players, layout: 'vertical', merge: false, zoom: 1.5, rotation: 10 });
    const { scene, split, shoot, game, addTag, boxAt } = running;
    const tags = [
      addTag(0, -30, 'turned').setAngle(20).setScale(1.2),
      addTag(-5, 0, 'in a container').setOrigin(0),
      addTag(-60, -20, 'distant').setScrollFactor(0.5),
    ];
    // Under a zoom or a turn, Phaser 3.60 and 4.2 themselves misplace an element whose origin is not its corner.
    if (/^(3\.60|4\.2)\./.test(Phaser.VERSION)) for (const tag of tags) tag.setOrigin(0);
    scene.add.container(0, 25, [tags[1]]).setScale(0.8);
    shoot();
    const truths = split.frame.views.flatMap((view) => {
      game.fullScreen(split.frame, view);
      return tags.map((tag) => ({ view, tag, box: tag.node.getBoundingClientRect() }));
    });
    splitLabels(split);
    shoot();
    const shown = truths.filter(({ view, tag, box }) => {
      const middle = { x: box.x + box.width / 2 - 20, y: box.y + box.height / 2 - 10 };
      const found = boxAt(tag, middle);
      const isThere =
        !!found && ['x', 'y', 'width', 'height'].every((key) => Math.abs(found[key] - box[key]) < 1);
      expect(isThere, `${tag.node.textContent} in view ${view.id}`).toBe(view.contains(middle));
      return isThere;
    });
    expect(shown.length).toBeGreaterThan(3);
    expect(shown.length).toBeLessThan(truths.length);
  });

  test('it obeys showOnlyTo, leaves the HUD alone, is single when merged, and ends with the scene', async () => {
    const players = [-10, 10].map((x) => ({ x, y: 0 }));
    const running = await setUpTags({ players, layout: 'vertical', merge: false, transition: 0 });
    const { scene, main, split, shoot, addTag, nodesOf, boxAt } = running;
    const { domContainer } = scene.game;
    const [tag, secret, score] = [addTag(0, 0, 'tag'), addTag(0, 30, 'secret'), addTag(20, 10, 'score')];
    const counts = () => (shoot(), [tag, secret, score].map((each) => nodesOf(each).length));
    score.setScrollFactor(0);
    main.setViewport(40, 20, 200, 140);
    splitLabels(split);
    split.showOnlyTo(secret, players[0]);
    expect(counts()).toEqual([2, 1, 1]);
    expect(score.node.parentNode).toBe(domContainer);
    const { x, y } = split.frame.views[0].worldToScreen(secret);
    expect(boxAt(secret, { x: x + 40, y: y + 20 }).x).toBeCloseTo(20 + 40 + x - 15, 0);
    secret.setVisible(false);
    expect(counts()).toEqual([2, 0, 1]);
    scene.scene.sleep();
    expect(counts()).toEqual([0, 0, 0]);
    scene.scene.wake();
    expect(counts()).toEqual([2, 0, 1]);
    split.configure({ layout: 'voronoi', merge: undefined });
    expect(counts()).toEqual([1, 0, 1]);
    secret.destroy();
    shoot();
    expect(parent.textContent).not.toContain('secret');
    scene.scene.stop();
    shoot();
    expect(domContainer.children).toHaveLength(0);
  });

  test('an element takes clicks in every view, and goes back to Phaser at the end', async () => {
    const players = [-10, 10].map((x) => ({ x, y: 0 }));
    const { scene, split, shoot, addTag, nodesOf } = await setUpTags({
      players,
      layout: 'vertical',
      merge: false,
    });
    const onClick = vi.fn();
    const tag = addTag(0, 0, 'button').addListener('click').on('click', onClick);
    const stop = splitLabels(split);
    shoot();
    for (const view of split.frame.views)
      await userEvent.click(parent, { position: view.worldToScreen(tag), force: true });
    expect(onClick).toHaveBeenCalledTimes(2);
    stop();
    shoot();
    expect([...scene.game.domContainer.children]).toEqual([tag.node]);
    expect(nodesOf(tag)).toHaveLength(1);
  });
});
