import { PixiSplitScreen } from 'couchcam/pixi';
import { Application, Container, Sprite, Texture } from 'pixi.js';
import { floorSize, party, playerSize, show, size } from './party';

const app = new Application();
app.init(size).then(() => {
  document.body.append(app.canvas);
  const world = app.stage.addChild(new Container());
  const addSquare = (x: number, y: number, side: number, tint: string) =>
    world.addChild(
      new Sprite({ texture: Texture.WHITE, anchor: 0.5, x, y, width: side, height: side, tint }),
    );

  for (const { x, y, color } of party) addSquare(x, y, floorSize, color);
  const players = party.map(({ x, y }) => addSquare(x, y, playerSize, '#fff'));
  show(new PixiSplitScreen(app, world, { players }));
});
