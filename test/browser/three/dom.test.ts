import { splitControls, splitLabels } from 'couchcam/three/addons/dom';
import * as THREE from 'three';
import { DragControls } from 'three/addons/controls/DragControls.js';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import { CSS3DObject, CSS3DRenderer, CSS3DSprite } from 'three/addons/renderers/CSS3DRenderer.js';
import { expect, onTestFinished, test } from 'vitest';
import { expectViewsToMatch, height, plainCamera, setUp, width } from './support/world';

function setUpOnPage(options) {
  const game = setUp(options);
  const page = document.body.appendChild(document.createElement('div'));
  page.style.cssText = 'position:absolute;left:20px;top:10px';
  page.append(game.renderer.domElement);
  onTestFinished(() => page.remove());
  return { ...game, page };
}

function createTag(Kind, name) {
  const element = Object.assign(document.createElement('div'), { className: name, textContent: name });
  element.style.cssText = 'width:30px;height:12px;font-size:8px';
  const tag = new Kind(element);
  element.style.pointerEvents = 'auto';
  return tag;
}

/** The instance of a tag that shows at a point of the window. */
const tagAt = (x, y, name) => document.elementsFromPoint(x, y).find((element) => element.className === name);

test.for([
  ['CSS2DObject', CSS2DObject, CSS2DRenderer],
  ['CSS3DObject', CSS3DObject, CSS3DRenderer],
  ['CSS3DSprite', CSS3DSprite, CSS3DRenderer],
])('a %s lies in each view where its own renderer puts it for that camera', ([, Kind, Renderer]) => {
  const { split, scene, players, page } = setUpOnPage({ count: 4 });
  const tags = players.map((player, index) => {
    const tag = createTag(Kind, `tag${index}`).translateY(0.6).rotateY(0.5);
    tag.scale.setScalar(0.04);
    tag.center?.set(0.3, 0.9);
    player.add(tag);
    return tag;
  });
  const stop = splitLabels(split);
  const frame = split.render(0);
  const ours = players.map((player, index) => {
    const { x, y } = frame.viewOf(player).worldToScreen(tags[index].getWorldPosition(new THREE.Vector3()));
    return tagAt(20 + x, 10 + y, `tag${index}`).getBoundingClientRect();
  });
  stop();
  expect(page.children).toHaveLength(1);

  const alone = new Renderer();
  alone.setSize(width, height);
  page.replaceChildren(alone.domElement);
  for (const [index, player] of players.entries()) {
    const { element } = tags[index];
    const camera = plainCamera(frame, frame.viewOf(player));
    // CSS3DRenderer gets a view offset wrong, so the picture is centred and then moved.
    const { offsetX, offsetY } = camera.view;
    camera.clearViewOffset();
    alone.render(scene, camera);
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const [key, value] of Object.entries({ x: x - offsetX, y: y - offsetY, width, height }))
      expect(ours[index][key], key).toBeCloseTo(value, 0);
  }
});

test('a tag is in each view that shows it, follows layers and hooks, is single when merged, and leaves with its object', () => {
  const { split, scene, players, page } = setUpOnPage({ count: 2, layout: 'vertical', transition: 0 });
  const [anna, ben] = players;
  ben.position.copy(anna.position);
  const tag = createTag(CSS2DObject, 'tag');
  anna.add(tag);
  splitLabels(split);
  const shown = () => {
    const { views } = split.render(1);
    return views
      .map((view) => view.worldToScreen(anna.position))
      .map(({ x, y }) => Boolean(tagAt(20 + x, 10 + y, 'tag')));
  };
  expect(shown()).toEqual([true, true]);
  split.configure({ beforeView: (view) => (tag.visible = !view.players.includes(anna)) });
  expect(shown()).toEqual([false, true]);
  tag.visible = true;
  tag.layers.set(1);
  split.configure({ beforeView: undefined, layersOf: (player) => (player === anna ? 1 : undefined) });
  expect(shown()).toEqual([true, false]);
  split.configure({ merge: true });
  split.update(1);
  expect(shown()).toEqual([true]);
  expect(page.querySelectorAll('.tag')).toHaveLength(1);
  scene.remove(anna);
  expect(shown()).toEqual([false]);
  expect(page.querySelectorAll('.tag')).toHaveLength(0);
});

/** Drags from one point of the world to another, as a view shows them. */
function drag({ renderer: { domElement } }, view, from, to) {
  // A pointer that a script makes cannot be captured.
  domElement.setPointerCapture = domElement.releasePointerCapture = () => {};
  for (const [type, place, button, buttons] of [
    ['pointermove', from, -1, 0],
    ['pointerdown', from, 0, 1],
    ['pointermove', to, -1, 1],
    ['pointerup', to, 0, 0],
  ]) {
    const { x, y } = view.worldToScreen(place);
    const fields = { clientX: 20 + x, clientY: 10 + y, pointerType: 'mouse', button, buttons, bubbles: true };
    domElement.dispatchEvent(new PointerEvent(type, fields));
  }
}

test.for(['perspective', 'orthographic'])(
  'a gizmo is drawn and picked through each %s view, and a drag may leave it',
  async (projection) => {
    const game = setUpOnPage({ rig: { distance: 6, height: 3, projection } });
    const { split, renderer, scene, players, boxes } = game;
    const own = new THREE.PerspectiveCamera();
    const controls = new TransformControls(own, renderer.domElement);
    scene.add(controls.getHelper());
    const stop = splitControls(split, controls);
    for (const player of players) {
      const { position } = boxes[0];
      position.copy(player.position);
      controls.attach(boxes[0]);
      const view = split.render(0).viewOf(player);
      const handle = position.clone().add({ x: 0.6, y: 0, z: 0 });
      drag(game, view, handle, handle.clone().add({ x: 5, y: 0, z: 0 }));
      expect(position.distanceTo(player.position.clone().add({ x: 5, y: 0, z: 0 }))).toBeLessThan(0.01);
    }
    boxes[0].position.copy(players[0].position);
    controls.axis = null;
    const draw = (camera) => {
      controls.camera = camera;
      renderer.render(scene, camera);
    };
    await expectViewsToMatch(game, { draw, views: 3 });
    stop();
    expect(controls.camera).toBe(own);
  },
);

test('DragControls drags in the view under the pointer', () => {
  const game = setUpOnPage();
  const { split, renderer, players } = game;
  splitControls(split, new DragControls(players, new THREE.PerspectiveCamera(), renderer.domElement));
  const frame = split.render(0);
  for (const player of players) {
    const to = player.position.clone().add({ x: 2, y: 0, z: 0 });
    drag(game, frame.viewOf(player), player.position.clone(), to);
    expect(player.position.distanceTo(to)).toBeLessThan(0.01);
  }
});

test('bad input is named', () => {
  const { split } = setUp();
  expect(() => splitLabels(split, 'body')).toThrow(/parent must be a DOM element/);
  for (const controls of [undefined, { object: new THREE.PerspectiveCamera() }])
    expect(() => splitControls(split, controls)).toThrow(
      /controls must be a TransformControls or a DragControls/,
    );
});
