import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { comparePixels, readPixels } from '../support/pixels';
import { paths } from './support/renderers';
import { addMesh, expectViewsToMatch, height, setUp, width } from './support/world';

describe.for(Object.keys(paths).slice(0, 3))('on %s', (path) => {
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

  test('shadows follow their casters from frame to frame', async () => {
    const game = await start();
    await expectViewsToMatch(game);
    for (const box of game.boxes) box.position.x += 1;
    await expectViewsToMatch(game, { views: 3 });
  });

  test('a player’s own camera fills its rectangle on the first frame, as it would a canvas of that size', async () => {
    const game = await start({ count: 2, layout: 'vertical' });
    const { split, scene, renderer, players, boxes } = game;
    const camera = new THREE.PerspectiveCamera(70, 1, 0.5, 12);
    camera.position.set(0, 2, 3);
    camera.rotation.set(-0.4, 0.3, 0.2);
    camera.layers.enable(3);
    for (const box of boxes.slice(0, 30)) box.layers.set(3);
    players[1].add(camera).rotateY(1);
    split.configure({ cameraOf: (player) => (player === players[1] ? camera : undefined) });
    split.render(0);
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.putImageData(readPixels(renderer.domElement), 0, 0);
    expect([camera.aspect, camera.fov]).toEqual([width / 2 / height, 70]);

    renderer.setSize(width / 2, height);
    renderer.render(scene, camera);
    const rightHalf = context.getImageData(width / 2, 0, width / 2, height);
    expect(
      comparePixels(rightHalf, readPixels(renderer.domElement), { tolerance: 8 }).different,
    ).toBeLessThan(20);
  });
});
