import type { Point, View } from 'couchcam';
import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { traceView } from 'couchcam/adapter';
import { createScreenMesh } from '../../src/adapters/pixi/screen-mesh.js';
import { height, stepSeconds, width } from './engine.js';
import { flatEngine } from './flat-contest.js';
import { groundTile, hues, makeSprite, spriteSize, worldSize } from './flat-world.js';

const chunkSize = 200;

/** Sprites in cullable chunks, as PixiJS's guide has it. */
function buildWorld(sprites: Point[], textures: PIXI.Texture[], ground: PIXI.Texture): PIXI.Container {
  const world = new PIXI.Container({ isRenderGroup: true });
  world.addChild(new PIXI.TilingSprite({ texture: ground, width: worldSize, height: worldSize }));
  const chunks = new Map<number, PIXI.Container>();
  for (const [index, { x, y }] of sprites.entries()) {
    const [left, top] = [x, y].map((at) => at - (at % chunkSize));
    const key = left * worldSize + top;
    if (!chunks.has(key)) {
      const cullArea = new PIXI.Rectangle(left, top, chunkSize + spriteSize, chunkSize + spriteSize);
      chunks.set(
        key,
        world.addChild(new PIXI.Container({ cullable: true, cullableChildren: false, cullArea })),
      );
    }
    chunks.get(key)!.addChild(new PIXI.Sprite({ texture: textures[index % textures.length], x, y }));
  }
  return world;
}

export default flatEngine('PixiJS', async (sprites, players) => {
  const app = new PIXI.Application();
  await app.init({ width, height, autoStart: false, preference: 'webgl' });
  const renderer = app.renderer as PIXI.WebGLRenderer;
  const textures = hues.map((hue) => PIXI.Texture.from(makeSprite(hue)));
  const ground = PIXI.Texture.from(groundTile());
  // A world keeps its culling and its batches, so with only one, a case would profit from the last one's work.
  const [ours, theirs] = [0, 1].map(() => buildWorld(sprites, textures, ground));
  const split = new PixiSplitScreen(app, app.stage.addChild(ours), { players });

  const drawWholeScreen = (view: View<unknown>, target?: PIXI.Texture): void => {
    const { a, b, c, d, e, f } = view.transform;
    theirs.setFromMatrix(new PIXI.Matrix(a, b, c, d, e, f));
    const screen = new PIXI.Rectangle(-e, -f, width, height);
    for (const chunk of theirs.children)
      if (chunk.cullArea) chunk.culled = !screen.intersects(chunk.cullArea);
    renderer.render({ container: theirs, target, clear: true });
  };
  const picture = PIXI.RenderTexture.create({ width, height, scaleMode: 'nearest' });
  const shape = createScreenMesh(renderer);
  const corner = (x: number, y: number): void => shape.add(x, y, x / width, y / height);

  return {
    split,
    gl: renderer.gl,
    couchcam: () => split.render(stepSeconds),
    fullFrame({ views }) {
      for (const view of views) {
        drawWholeScreen(view, picture);
        traceView({ width, height }, view, { width, height }, corner, true);
        shape.draw(picture, true);
      }
    },
    oneCamera: (view) => drawWholeScreen(view),
    dispose() {
      split.dispose();
      app.destroy();
    },
  };
});
