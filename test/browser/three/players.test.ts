import { ThreeSplitScreen } from 'couchcam/three';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import { comparePixels, insideView, readPixels } from '../support/pixels';
import { describePaths, paths } from './support/renderers';
import { addMesh, expectViewsToMatch, fullScreen, height, places, setUp, width } from './support/world';

const ownCameras = {
  perspective: () => new THREE.PerspectiveCamera(70, 1, 0.5, 12),
  orthographic: () => new THREE.OrthographicCamera(-2, 4, 5, -3, -5, 12),
};

describePaths(
  ['the direct path', 'WebGPURenderer on WebGPU'].filter((path) => path in paths),
  (path) => {
    const start = async (options = {}) => setUp({ ...(await paths[path]()), ...options });

    test('things on a player’s layer, and their shadows, show in that player’s view alone', async () => {
      const game = await start();
      const { split, scene, renderer, players, boxes } = game;
      const layerOf = (player) => players.indexOf(player) + 1;
      for (const [k, box] of boxes.entries()) box.layers.set(k % 5);
      split.layers.enable(4);
      split.configure({ layersOf: layerOf });
      const draw = (camera, view) => {
        for (const layer of [4, ...view.players.map(layerOf)]) camera.layers.enable(layer);
        renderer.render(scene, camera);
      };
      await expectViewsToMatch(game, { draw, views: 3 });
    });

    test('what the hook before a view moves or hides is right in that view', async () => {
      const game = await start();
      const { split, scene, renderer, sun, boxes } = game;
      const parasol = addMesh(scene, new THREE.BoxGeometry(2, 0.1, 2), boxes[0].material, 0, 0, 0);
      parasol.castShadow = true;
      const beforeView = ({ players: [player] }) => {
        parasol.position.copy(player.position).setY(1.5);
        sun.position.x = player.position.x;
        for (const other of game.players) other.visible = other !== player;
      };
      split.configure({ beforeView });
      const draw = (camera, view) => {
        beforeView(view);
        renderer.render(scene, camera);
      };
      await expectViewsToMatch(game, { draw, views: 3 });
    });

    test('the hook may turn the camera, as for a shake', async () => {
      const game = await start({ beforeView: (_view, camera) => camera.rotateY(0.4) });
      await expectViewsToMatch(game, {
        draw: (camera) => game.renderer.render(game.scene, camera.rotateY(0.4)),
      });
    });

    test('shadows follow their casters from frame to frame', async () => {
      const game = await start();
      await expectViewsToMatch(game);
      for (const box of game.boxes) box.position.x += 1;
      await expectViewsToMatch(game, { views: 3 });
    });

    test.for(Object.keys(ownCameras))(
      'a player’s own %s camera fills its rectangle from the first frame',
      async (kind) => {
        const game = await start({ count: 2, layout: 'vertical' });
        const { split, scene, renderer, players, boxes } = game;
        const camera = ownCameras[kind]();
        camera.zoom = 1.2;
        camera.position.set(0, 2, 3);
        camera.rotation.set(-0.4, 0.3, 0.2);
        camera.layers.enable(3);
        for (const box of boxes.slice(0, 30)) box.layers.set(3);
        players[1].add(camera).rotateY(1);
        split.configure({ cameraOf: (player) => (player === players[1] ? camera : undefined) });
        split.render(0);
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.putImageData(readPixels(renderer.domElement), 0, 0);
        const { elements } = camera.projectionMatrix;
        expect(elements[5] / elements[0]).toBeCloseTo(width / 2 / height, 9);
        expect(camera.zoom).toBeCloseTo(1.2, 9);

        renderer.setSize(width / 2, height);
        renderer.render(scene, camera);
        const rightHalf = context.getImageData(width / 2, 0, width / 2, height);
        expect(
          comparePixels(rightHalf, readPixels(renderer.domElement), { tolerance: 8 }).different,
        ).toBeLessThan(20);
      },
    );
  },
);

test('players, and what insets follow, are found in moving parents', () => {
  const { split, scene, players, boxes } = setUp({ count: 4 });
  const ship = new THREE.Group().add(players[0], boxes[0]);
  scene.add(ship);
  split.configure({ insets: [{ follow: boxes[0], avoidPlayers: false }] });
  for (let step = 0; step < 20; step++) {
    ship.translateX(-1).rotateY(0.1);
    const frame = split.update(0.1);
    for (const [object, view] of [
      [players[0], frame.viewOf(players[0])],
      [boxes[0], frame.views.at(-1)],
    ]) {
      const { x, y } = object.getWorldPosition(new THREE.Vector3()).project(split.cameraFor(view));
      expect(view.contains({ x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 })).toBe(true);
    }
  }
});

test('in a wide, short view, a player’s own camera projects as the view shows, and its settings don’t drift', () => {
  const camera = new THREE.PerspectiveCamera(70);
  const { split, players } = setUp({
    layout: 'horizontal',
    cameraOf: (player) => (player.position.x > 5 ? camera : undefined),
  });
  for (let step = 0; step < 3; step++) split.update(0.1);
  const view = split.frame.viewOf(players[1]);
  const point = new THREE.Vector3(1, 0.3, -4);
  const { x, y } = point.clone().project(camera);
  const shown = view.worldToScreen(point);
  expect(view.box.x + ((1 + x) * view.box.width) / 2).toBeCloseTo(shown.x, 6);
  expect(view.box.y + ((1 - y) * view.box.height) / 2).toBeCloseTo(shown.y, 6);
  expect([camera.fov, camera.zoom]).toEqual([70, 1]);
});

const longRig = { distance: 3000, height: 1000 };

test.for([{ rig: longRig }, { rigOf: () => longRig }])(
  'a rig that is longer than the usual far plane still sees its players: %#',
  (options) => {
    const { split, players } = setUp(options);
    split.configure({ rig: { yaw: 10 } });
    const view = split.update(0).viewOf(players[0]);
    const camera = split.cameraFor(view);
    expect(view.camera.distance).toBeCloseTo(Math.hypot(3000, 1000));
    expect(Math.abs(players[0].position.clone().project(camera).z)).toBeLessThan(1);
  },
);

test('a zoom or crop that the hook gives one view’s camera is not left for the next', async () => {
  const game = setUp();
  const beforeView = (view, camera) => {
    if (!view.players.includes(game.players[0])) return;
    camera.zoom = 2;
    camera.setViewOffset(width, height, 10, 0, width, height);
  };
  game.split.configure({ beforeView });
  const frame = game.split.render(0);
  const image = readPixels(game.renderer.domElement);
  const view = frame.viewOf(game.players[1]);
  const where = insideView(frame, view, image);
  expect(comparePixels(image, await fullScreen(game, frame, view), { where }).different).toBeLessThan(3);
});

test('what the hook turns to glass shows what lies beyond the view', async () => {
  const game = setUp();
  const { boxes, scene, split, renderer } = game;
  const glass = new THREE.MeshPhysicalMaterial({ transmission: 1, thickness: 4, roughness: 0.3, ior: 2 });
  const balls = places.map(([x, , z]) =>
    addMesh(scene, new THREE.SphereGeometry(2, 12, 8), boxes[0].material, x + 1.5, 1, z),
  );
  const beforeView = (view) => {
    for (const ball of balls) ball.material = view === split.frame.views.at(-1) ? boxes[0].material : glass;
  };
  beforeView(split.update(0).views.at(-1));
  split.configure({ beforeView });
  await expectViewsToMatch(game, {
    draw: (camera, view) => (beforeView(view), renderer.render(scene, camera)),
  });
});

test('a light that the scene’s own hook moves to the camera casts its shadows in each view', async () => {
  const game = setUp();
  game.scene.onBeforeRender = (_renderer, _scene, camera) => {
    game.sun.position.x = camera.position.x;
    game.sun.updateMatrixWorld();
  };
  await expectViewsToMatch(game, { views: 3 });
});

test('under variance shadows, a player’s own receivers shade no other view', async () => {
  const game = setUp({ layersOf: (player) => (player === game.players[0] ? 1 : undefined) });
  const { renderer, scene, players, floor } = game;
  renderer.shadowMap.type = THREE.VSMShadowMap;
  for (const { position } of players) {
    const roof = addMesh(scene, new THREE.BoxGeometry(3, 0.1, 3), floor.material, position.x, 1, position.z);
    roof.receiveShadow = true;
    roof.layers.set(1);
  }
  const draw = (camera, view) => {
    if (view.players.includes(players[0])) camera.layers.enable(1);
    renderer.render(scene, camera);
  };
  await expectViewsToMatch(game, { draw, views: 3 });
});

test('an Object3D to keep in frame counts where it is in the world, as its parent moves', () => {
  const boss = new THREE.Object3D();
  const ship = new THREE.Group().add(boss);
  boss.position.x = 100;
  const point = { x: 0, y: 0, z: 0 };
  const { split, renderer, scene, players } = setUp({ count: 1, keepInFrame: [boss] });
  const rig = { distance: 6, height: 3 };
  const [withPoint, without] = [[point], []].map(
    (keepInFrame) => new ThreeSplitScreen(renderer, scene, { players, rig, keepInFrame }),
  );
  const place = (each) => new THREE.Vector3().copy(each.update(0.1).views[0].camera.position);
  for (let step = 0; step < 20; step++) {
    ship.position.set(-104 + 0.1 * step, 0, 2);
    Object.assign(point, { x: -4 + 0.1 * step, z: 2 });
    // The same list again must not make it a new thing, whose hold on the view would start afresh.
    if (step === 10) split.configure({ keepInFrame: [boss] });
    expect(place(split).distanceTo(place(withPoint))).toBeLessThan(1e-9);
  }
  expect(place(split).distanceTo(place(without))).toBeGreaterThan(0.5);
});

test('an onView listener moves things for each view, after beforeView, until it is removed', async () => {
  const calls = [];
  const game = setUp({ count: 2 });
  const hat = game.boxes[0];
  const place = ({ players }) => hat.position.copy(players[0].position).setY(1.5);
  const stop = game.split.onView((view) => calls.push('listener') && place(view));
  const draw = (camera, view) => place(view) && game.renderer.render(game.scene, camera);
  await expectViewsToMatch(game, { draw, views: 2 });
  game.split.configure({ beforeView: () => calls.push('option') });
  calls.length = 0;
  game.split.render(0);
  stop();
  game.split.render(0);
  expect(calls).toEqual(['option', 'listener', 'option', 'listener', 'option', 'option']);
  expect(() => game.split.onView()).toThrow(/the listener must be a function/);
});
