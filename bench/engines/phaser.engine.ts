import { SplitScreen, type View } from 'couchcam';
import { PhaserSplitScreen } from 'couchcam/phaser';
import * as Phaser from 'phaser';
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
import { cull } from '../../src/adapters/phaser/culling.js';
import { Loans } from '../../src/adapters/shared/loans.js';

export default {
  title: 'Phaser',
  describe,
  dimensions: 2,
  async start(size, playerCount) {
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
    for (const [index, { x, y }] of scatter(spriteCounts[size]).entries())
      children.list.push(new Phaser.GameObjects.Image(scene, x, y, `hue ${hues[index % hues.length]}`));
    const players = Array.from({ length: playerCount }, () => ({ x: 0, y: 0 }));
    const split = new PhaserSplitScreen(scene, { players });

    // Phaser culls no sprites, so the baselines borrow the adapter's culling, to their whole screen.
    const camera = new Phaser.Cameras.Scene2D.Camera(0, 0, width, height).setScene(scene, false);
    const eye = { x: 0, y: 0 };
    const wholeScreen = new SplitScreen({ width, height, players: [eye], transition: 0 });
    const drawWholeScreen = (view: View<unknown>, context: Phaser.Renderer.WebGL.DrawingContext): void => {
      Object.assign(eye, { x: view.camera.x, y: view.camera.y });
      camera.centerOn(eye.x, eye.y).preRender();
      const things = cull(children.list, camera, wholeScreen.update(0).views[0], 0, new Loans());
      renderer.cameraRenderNode.run(context, cameras.getVisibleChildren(things, camera), camera);
    };
    const layout = new SplitScreen({ width, height, players });
    const follow = new SplitScreen({ width, height, players: [players[0]] });
    const inFrame = (draw: () => void) => () => {
      renderer.preRender();
      draw();
      renderer.postRender();
    };
    const outline = new Phaser.GameObjects.Graphics(scene);
    const stencil = new Phaser.GameObjects.Stencil(scene, 0, 0, [outline], { stencilInvert: true });
    const wipe = new Phaser.GameObjects.Stencil(scene, 0, 0, [], { stencilLayerMode: 'clear' });
    const screen = new Phaser.Cameras.Scene2D.Camera(0, 0, width, height).setScene(scene, false);
    screen.preRender();

    return {
      split,
      move: (turns, together) => placePlayers(players, turns, together),
      cases: {
        couchcam: inFrame(() => {
          scene.events.emit('update', 0, 1000 * stepSeconds);
          scene.sys.render(renderer);
        }),
        // Masked by Phaser's own stencil, as a camera's `setMask` does nothing in WebGL.
        fullFrame: inFrame(() => {
          for (const view of layout.update(stepSeconds).views) {
            outline.clear().fillStyle(0xffffff);
            for (const polygon of view.polygons) outline.fillPoints(polygon, true);
            renderer.render(scene, [wipe, stencil], screen);
            drawWholeScreen(view, renderer.baseDrawingContext);
          }
        }),
        oneCamera: inFrame(() =>
          drawWholeScreen(follow.update(stepSeconds).views[0], renderer.baseDrawingContext),
        ),
      },
      finish: () => finishDrawing(renderer.gl),
      dispose() {
        split.dispose();
        children.list.length = 0;
        game.destroy(true);
        game.step(0, 0);
      },
    };
  },
} satisfies Engine;
