import type { Frame, View } from 'couchcam';
import { PhaserSplitScreen } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { CullingRegion } from 'couchcam/adapter';
import { cullInto, type VisibleSet } from '../../src/adapters/phaser/culling.js';
import { height, stepSeconds, width } from './engine.js';
import { flatEngine } from './flat-contest.js';
import { groundTile, hues, makeSprite, worldSize } from './flat-world.js';

export default flatEngine('Phaser', async (sprites, players) => {
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    const scene = {
      create() {
        resolve(this);
      },
    };
    const settings = { banner: false, audio: { noAudio: true }, antialiasGL: false };
    return new Phaser.Game({ type: Phaser.WEBGL, width, height, scene, ...settings });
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

  return {
    split,
    gl: renderer.gl,
    couchcam: inFrame(() => {
      scene.events.emit('update', 0, 1000 * stepSeconds);
      scene.sys.render(renderer);
    }),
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
    dispose() {
      split.dispose();
      children.list.length = 0;
      game.destroy(true);
      game.step(0, 0);
    },
  };
});
