import type { Frame, Point, View } from 'couchcam';
import { PhaserSplitScreen } from 'couchcam/phaser';
import { centerEffect, splitLabels } from 'couchcam/phaser/addons';
import * as Phaser from 'phaser';
import { CullingRegion } from 'couchcam/adapter';
import { cullInto, type VisibleSet } from '../../src/adapters/phaser/culling.js';
import { type Contest, gridBoxes, height, stepSeconds, width } from './engine.js';
import { createLabel, flatEngine, labelPlaces } from './flat-contest.js';
import { groundTile, hues, makeSprite, spriteSize, worldSize } from './flat-world.js';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Image = Phaser.GameObjects.Image;

/** The fixed grids that a Phaser game writes for itself, with a camera for each player. */
function gridLoops(scene: Phaser.Scene, players: Point[]) {
  const cameras = gridBoxes(players.length).map(({ x, y, width, height }, index) => {
    const camera = new Phaser.Cameras.Scene2D.Camera(x, y, width, height).setScene(scene, false);
    return camera.startFollow(players[index]);
  });
  const [ground, ...sprites] = scene.children.list as Image[];
  const shows = ({ worldView: { x, y, width, height } }: Camera) => {
    const reach = spriteSize / 2;
    return (sprite: Image) =>
      sprite.x > x - reach &&
      sprite.x < x + width + reach &&
      sprite.y > y - reach &&
      sprite.y < y + height + reach;
  };
  const render = (things: Image[], camera: Camera): void =>
    scene.renderer.render(scene, scene.cameras.getVisibleChildren(things, camera), camera);
  return {
    // Phaser itself would draw every sprite for every camera. This much culling is usual in a large world.
    plainLoop(): void {
      for (const camera of cameras) {
        camera.preRender();
        render([ground, ...sprites.filter(shows(camera))], camera);
      }
    },
    // One pass over the sprites serves every camera, and knows that they are all of one size.
    tunedLoop(): void {
      for (const camera of cameras) camera.preRender();
      const lists = cameras.map(() => [ground]);
      const areas = cameras.map(({ midPoint: { x, y }, width, height }) => ({
        x,
        y,
        reachX: (width + spriteSize) / 2,
        reachY: (height + spriteSize) / 2,
      }));
      for (let index = 0; index < sprites.length; index++) {
        const { x, y } = sprites[index];
        for (let at = 0; at < areas.length; at++) {
          const area = areas[at];
          if (Math.abs(x - area.x) < area.reachX && Math.abs(y - area.y) < area.reachY)
            lists[at].push(sprites[index]);
        }
      }
      for (const [at, camera] of cameras.entries()) render(lists[at], camera);
    },
  };
}

function featuresOf(split: PhaserSplitScreen<Point>): Contest['features'] {
  const { scene, players } = split;
  const filters = scene.cameras.main.filters.internal;
  const addVignette = (isCentred: boolean) => {
    const vignette = filters.addVignette();
    const stop = isCentred ? centerEffect(split, vignette) : undefined;
    return () => (stop?.(), filters.remove(vignette));
  };
  return {
    'on-view': () => split.onView(() => {}),
    'show-only-to'() {
      const things = scene.children.list.slice(1, 21);
      for (const thing of things) split.showOnlyTo(thing, players[0]);
      return () => things.forEach((thing) => split.showOnlyTo(thing, undefined));
    },
    labels() {
      const labels = labelPlaces.map(({ x, y }) => scene.add.dom(x, y, createLabel()));
      const stop = splitLabels(split);
      return () => (stop(), labels.forEach((label) => label.destroy()));
    },
    vignette: () => addVignette(false),
    'centred-vignette': () => addVignette(true),
  };
}

export default flatEngine('Phaser', async (sprites, players, antialias) => {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const scene = {
      create() {
        resolve(this);
      },
    };
    const settings = { banner: false, audio: { noAudio: true }, antialiasGL: antialias };
    const page = { parent: document.body, dom: { createContainer: true } };
    return new Phaser.Game({ type: Phaser.WEBGL, width, height, scene, ...settings, ...page });
  });
  const { game, children, cameras } = scene;
  const renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  game.loop.stop();
  scene.textures.addCanvas('ground', groundTile());
  for (const hue of hues) scene.textures.addImage(`hue ${hue}`, makeSprite(hue));
  scene.add.tileSprite(0, 0, worldSize, worldSize, 'ground').setOrigin(0);
  // Past the factory, which searches the whole list for each one that it adds.
  for (const [index, { x, y }] of sprites.entries())
    children.list.push(new Phaser.GameObjects.Image(scene, x, y, `hue ${hues[index % hues.length]}`));
  const split = new PhaserSplitScreen(scene, { players });

  const [camera, screen] = [0, 1].map(() =>
    new Phaser.Cameras.Scene2D.Camera(0, 0, width, height).setScene(scene, false),
  );
  screen.preRender();
  // Phaser culls no sprites, so the baselines borrow the adapter's culling, to their whole screen.
  const aim = ({ camera: { x, y } }: View<unknown>) => camera.centerOn(x, y).preRender();
  const cull = (views: readonly View<unknown>[], frame: Frame<unknown>): VisibleSet[] => {
    const visibleSets = views.map((view) => {
      aim(view);
      const { scrollX, scrollY } = camera;
      const region = new CullingRegion(frame, view, 0, Infinity);
      return {
        region,
        bounds: { x: scrollX, y: scrollY, width, height },
        scrollX,
        scrollY,
        things: [],
        groups: [],
        count: 0,
      };
    });
    cullInto(children.list, visibleSets);
    return visibleSets;
  };
  const drawWholeScreen = (view: View<unknown>, { things }: VisibleSet): void => {
    aim(view);
    renderer.render(scene, cameras.getVisibleChildren(things, camera), camera);
  };
  const inFrame =
    <Values extends unknown[]>(draw: (...values: Values) => void) =>
    (...values: Values) => {
      renderer.preRender();
      draw(...values);
      renderer.postRender();
    };
  const outline = new Phaser.GameObjects.Graphics(scene);
  const stencil = new Phaser.GameObjects.Stencil(scene, 0, 0, [outline], { stencilInvert: true });
  const wipe = new Phaser.GameObjects.Stencil(scene, 0, 0, [], { stencilLayerMode: 'clear' });
  const loops = gridLoops(scene, players);

  return {
    split,
    gl: renderer.gl,
    couchcam: inFrame(() => {
      scene.events.emit('update', 0, 1000 * stepSeconds);
      scene.sys.render(renderer);
    }),
    plainLoop: inFrame(loops.plainLoop),
    tunedLoop: inFrame(loops.tunedLoop),
    // Masked by Phaser's own stencil, as a camera's `setMask` does nothing in WebGL.
    fullFrame: inFrame((frame) => {
      const visibleSets = cull(frame.views, frame);
      for (const [index, view] of frame.views.entries()) {
        outline.clear().fillStyle(0xffffff);
        for (const polygon of view.polygons) outline.fillPoints(polygon, true);
        renderer.render(scene, [wipe, stencil], screen);
        drawWholeScreen(view, visibleSets[index]);
      }
    }),
    oneCamera: inFrame((view, frame) => drawWholeScreen(view, cull([view], frame)[0])),
    features: featuresOf(split),
    dispose() {
      split.dispose();
      children.list.length = 0;
      game.destroy(true);
      game.step(0, 0);
    },
  };
});
