import type { Point, Rect, View } from 'couchcam';
import { PixiSplitScreen } from 'couchcam/pixi';
import { centerEffect } from 'couchcam/pixi/addons';
import { splitLabels } from 'couchcam/pixi/addons/dom';
import { CRTFilter } from 'pixi-filters';
import * as PIXI from 'pixi.js';
import { traceView } from 'couchcam/adapter';
import { createScreenMesh } from '../../src/adapters/pixi/screen-mesh.js';
import { type Contest, gridBoxes, height, stepSeconds, width } from './engine.js';
import { createLabel, flatEngine, labelPlaces } from './flat-contest.js';
import { groundTile, hues, makeSprite, shownIn, spriteSize, worldSize } from './flat-world.js';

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

function cullChunks(world: PIXI.Container, { x, y, width, height }: Rect): void {
  const shown = new PIXI.Rectangle(x, y, width, height);
  for (const chunk of world.children) if (chunk.cullArea) chunk.culled = !shown.intersects(chunk.cullArea);
}

/** The fixed grids that a PixiJS game writes for itself. */
function gridLoops(renderer: PIXI.Renderer, world: PIXI.Container, players: Point[]) {
  const boxes = gridBoxes(players.length);
  const { antialias } = renderer.view;
  const panes = boxes.map(
    ({ x, y, width, height }) =>
      new PIXI.Sprite({ texture: PIXI.RenderTexture.create({ width, height, antialias }), x, y }),
  );
  const screen = new PIXI.Container({ children: panes });
  const frames = boxes.map(({ x, y, width, height }) => new PIXI.Rectangle(x, y, width, height));
  const aim = (index: number): void => {
    const shown = shownIn(boxes[index], players[index]);
    world.position.set(-shown.x, -shown.y);
    cullChunks(world, shown);
  };
  return {
    // A container has one place on the stage, so the usual means is a render texture for each player.
    plainLoop(): void {
      for (const [index, { texture }] of panes.entries()) {
        aim(index);
        renderer.render({ container: world, target: texture, clear: true });
      }
      renderer.render(screen);
    },
    // Straight into viewports of the canvas. Culling once for them all would save rebuilding batches, but is slower.
    tunedLoop(): void {
      for (const [index, frame] of frames.entries()) {
        aim(index);
        renderer.render({ container: world, frame, clear: index === 0 });
      }
    },
  };
}

function featuresOf(split: PixiSplitScreen<Point>): Contest['features'] {
  const { app, world, players } = split;
  const vignette = new CRTFilter({ noise: 0, lineWidth: 0 });
  const addVignette = () => {
    app.stage.filters = [vignette];
    return () => (app.stage.filters = []);
  };
  return {
    'on-view': () => split.onView(() => {}),
    'show-only-to'() {
      const things = world.children.filter((_, index) => index % 40 === 1);
      for (const thing of things) split.showOnlyTo(thing, players[0]);
      return () => things.forEach((thing) => split.showOnlyTo(thing, undefined));
    },
    labels() {
      document.body.append(app.canvas);
      const labels = labelPlaces.map((place) => new PIXI.DOMContainer({ element: createLabel(), ...place }));
      world.addChild(...labels);
      const stop = splitLabels(split);
      return () => {
        stop();
        for (const label of labels) label.destroy();
        app.canvas.remove();
      };
    },
    vignette: addVignette,
    'centred-vignette'() {
      const undos = [addVignette(), centerEffect(split, vignette)];
      return () => undos.forEach((undo) => undo());
    },
  };
}

export default flatEngine('PixiJS', async (sprites, players, antialias) => {
  const app = new PIXI.Application();
  await app.init({ width, height, antialias, autoStart: false, preference: 'webgl' });
  const renderer = app.renderer as PIXI.WebGLRenderer;
  const textures = hues.map((hue) => PIXI.Texture.from(makeSprite(hue)));
  const ground = PIXI.Texture.from(groundTile());
  // A world keeps its culling and its batches, so with only one, a case would profit from the last one's work.
  const [ours, theirs] = [0, 1].map(() => buildWorld(sprites, textures, ground));
  const split = new PixiSplitScreen(app, app.stage.addChild(ours), { players });

  const drawWholeScreen = (view: View<unknown>, target?: PIXI.Texture): void => {
    const { a, b, c, d, e, f } = view.transform;
    theirs.setFromMatrix(new PIXI.Matrix(a, b, c, d, e, f));
    cullChunks(theirs, { x: -e, y: -f, width, height });
    renderer.render({ container: theirs, target, clear: true });
  };
  const picture = PIXI.RenderTexture.create({ width, height, antialias, scaleMode: 'nearest' });
  const shape = createScreenMesh(renderer);
  const corner = (x: number, y: number): void => shape.add(x, y, x / width, y / height);

  return {
    split,
    gl: renderer.gl,
    couchcam: () => split.render(stepSeconds),
    ...gridLoops(renderer, theirs, players),
    fullFrame({ views }) {
      for (const view of views) {
        drawWholeScreen(view, picture);
        traceView({ width, height }, view, { width, height }, corner, true);
        shape.draw(picture, true);
      }
    },
    oneCamera: (view) => drawWholeScreen(view),
    features: featuresOf(split),
    dispose() {
      split.dispose();
      app.destroy();
    },
  };
});
