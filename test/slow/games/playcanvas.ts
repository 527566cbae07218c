import { SplitScreenScript } from 'couchcam/playcanvas';
import * as pc from 'playcanvas';
import { floorSize, party, playerSize, rig, show, size } from './party';

const app = new pc.Application(
  document.body.appendChild(Object.assign(document.createElement('canvas'), size)),
);

function addSquare(x: number, height: number, z: number, side: number, color: string) {
  const material = new pc.StandardMaterial();
  material.emissive = new pc.Color().fromString(color);
  material.useLighting = false;
  const square = new pc.Entity();
  square.addComponent('render', { type: 'plane', material });
  square.setPosition(x, height, z);
  square.setLocalScale(side, 1, side);
  app.root.addChild(square);
  return square;
}

for (const { x, y, color } of party) addSquare(x, -5, y, floorSize, color);
const players = party.map(({ x, y }) => addSquare(x, 0, y, playerSize, '#ffffff'));
const camera = new pc.Entity();
app.root.addChild(camera);
camera.addComponent('camera');
camera.addComponent('script');
const script = camera.script!.create(SplitScreenScript, { properties: { players, options: { rig } } });
show((script as unknown as SplitScreenScript).split!);
app.start();
