import { SplitScreen, type View } from 'couchcam';
import { PixiSplitScreen } from 'couchcam/pixi';
import * as PIXI from 'pixi.js';
import { Sheet } from '../../src/adapters/pixi/sheet.js';
import { traceView } from '../../src/adapters/shared/view-triangles.js';
import { finishDrawing } from '../support/interleave.js';
import { type Engine, height, stepSeconds, width } from './engine.js';
import {
  groundTile,
  hues,
  makeSprite,
  placePlayers,
  scatter,
  describe,
  spriteCounts,
  worldSize,
} from './flat-world.js';

const chunkSize = 200;

/** Sprites in cullable chunks, as PixiJS's guide has it. Each case has its own, as they keep their culling. */
function buildWorld(count: number, textures: PIXI.Texture[], ground: PIXI.Texture): PIXI.Container {
  const world = new PIXI.Container({ isRenderGroup: true });
  world.addChild(new PIXI.TilingSprite({ texture: ground, width: worldSize, height: worldSize }));
  const chunks = new Map<number, PIXI.Container>();
  for (const [index, { x, y }] of scatter(count).entries()) {
    const [left, top] = [x, y].map((at) => at - (at % chunkSize));
    const key = left * worldSize + top;
    if (!chunks.has(key)) {
      const cullArea = new PIXI.Rectangle(left, top, chunkSize + 24, chunkSize + 24);
      chunks.set(
        key,
        world.addChild(new PIXI.Container({ cullable: true, cullableChildren: false, cullArea })),
      );
    }
    chunks.get(key)!.addChild(new PIXI.Sprite({ texture: textures[index % textures.length], x, y }));
  }
  return world;
}

export default {
  title: 'PixiJS',
  describe,
  dimensions: 2,
  async start(size, playerCount) {
    const app = new PIXI.Application();
    await app.init({ width, height, autoStart: false, preference: 'webgl' });
    const renderer = app.renderer as PIXI.WebGLRenderer;
    const textures = hues.map((hue) => PIXI.Texture.from(makeSprite(hue)));
    const ground = PIXI.Texture.from(groundTile());
    const [ours, theirs, single] = [0, 1, 2].map(() => buildWorld(spriteCounts[size], textures, ground));
    const players = Array.from({ length: playerCount }, () => ({ x: 0, y: 0 }));
    const split = new PixiSplitScreen(app, app.stage.addChild(ours), { players });

    const drawWholeScreen = (world: PIXI.Container, view: View<unknown>, target?: PIXI.Texture): void => {
      const { a, b, c, d, e, f } = view.transform;
      world.setFromMatrix(new PIXI.Matrix(a, b, c, d, e, f));
      const screen = new PIXI.Rectangle(-e, -f, width, height);
      for (const chunk of world.children)
        if (chunk.cullArea) chunk.culled = !screen.intersects(chunk.cullArea);
      renderer.render({ container: world, target, clear: true });
    };
    const layout = new SplitScreen({ width, height, players });
    const follow = new SplitScreen({ width, height, players: [players[0]] });
    const picture = PIXI.RenderTexture.create({ width, height, scaleMode: 'nearest' });
    const sheet = new Sheet();
    sheet.mesh.texture = picture;
    const masked = new PIXI.Container({ children: [sheet.mesh] });

    return {
      split,
      move: (turns, together) => placePlayers(players, turns, together),
      cases: {
        couchcam: () => split.render(stepSeconds),
        fullFrame() {
          for (const [index, view] of layout.update(stepSeconds).views.entries()) {
            drawWholeScreen(theirs, view, picture);
            traceView(view, 1, 1, { x: 0, y: 0, width, height }, true, sheet);
            sheet.finish((x, y) => [x / width, y / height]);
            renderer.render({ container: masked, clear: index === 0 });
          }
        },
        oneCamera: () => drawWholeScreen(single, follow.update(stepSeconds).views[0]),
      },
      finish: () => finishDrawing(renderer.gl),
      dispose() {
        split.dispose();
        app.destroy();
      },
    };
  },
} satisfies Engine;
