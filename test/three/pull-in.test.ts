import { SplitScreen3D } from 'couchcam';
import { pullInBefore } from 'couchcam/three/addons';
import { BoxGeometry, Group, Mesh, Sprite, Vector3 } from 'three';
import { expect, test } from 'vitest';

const [target, camera] = [new Vector3(), new Vector3(0, 0, 10)];
/** Its near face is at `z`. */
const wallAt = (z) => new Mesh(new BoxGeometry(20, 20, 1)).translateZ(z + 0.5);

test('the camera stops a margin before the nearest wall, even one just behind it', () => {
  const clear = (walls, options) => pullInBefore(walls, options)(target, camera, []);
  expect(clear([wallAt(8), wallAt(4), wallAt(-3)])).toBeCloseTo(0.37);
  expect(clear([wallAt(10.5)], { margin: 1 })).toBeCloseTo(0.95);
  expect(clear([wallAt(0.1)])).toBe(0);
  expect(clear([wallAt(11)])).toBe(1);
});

test('walls may be nested, hidden, moved or added, and players and sprites are no walls', () => {
  const player = wallAt(1);
  const level = new Group().add(
    Object.assign(wallAt(5), { visible: false }),
    player,
    new Sprite().translateZ(2),
  );
  const walls = [level];
  const hook = pullInBefore(walls, { margin: 0 });
  expect(hook(target, camera, [player])).toBeCloseTo(0.5);
  level.position.z = 2;
  expect(hook(target, camera, [player])).toBeCloseTo(0.7);
  walls.push(wallAt(3));
  expect(hook(target, camera, [player])).toBeCloseTo(0.3);
});

test('as rig.pullIn, it brings the camera in front of a wall', () => {
  const rig = { distance: 10, height: 0, pullIn: pullInBefore([wallAt(4)]) };
  const split = new SplitScreen3D({ width: 640, height: 360, players: [target], rig });
  expect(split.update(0).views[0].camera.position.z).toBeCloseTo(3.7);
});

test('bad input is named', () => {
  expect(() => pullInBefore(wallAt(1))).toThrow(/meshes must be an array/);
  expect(() => pullInBefore([wallAt(1), null])).toThrow(/meshes\[1\] must be an Object3D/);
  expect(() => pullInBefore([], { margin: -1 })).toThrow(/margin/);
});
