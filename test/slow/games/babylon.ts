import { Engine } from '@babylonjs/core/Engines/engine.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { CreateGround } from '@babylonjs/core/Meshes/Builders/groundBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import { BabylonSplitScreen } from 'couchcam/babylon';
import { floorSize, party, playerSize, rig, show, size } from './party';

const engine = new Engine(
  document.body.appendChild(Object.assign(document.createElement('canvas'), size)),
  true,
);
const scene = new Scene(engine);

function addSquare(x: number, height: number, z: number, side: number, color: string) {
  const square = CreateGround('square', { width: side, height: side }, scene);
  square.position.set(x, height, z);
  square.material = Object.assign(new StandardMaterial(color, scene), {
    emissiveColor: Color3.FromHexString(color),
  });
  return square;
}

for (const { x, y, color } of party) addSquare(x, -5, y, floorSize, color);
const players = party.map(({ x, y }) => addSquare(x, 0, y, playerSize, '#ffffff'));
show(new BabylonSplitScreen(scene, { players, rig }));
engine.runRenderLoop(() => scene.render());
