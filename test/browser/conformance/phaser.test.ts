import { PhaserSplitScreen } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { describe } from 'vitest';
import { block, createGame, drawPlainly, renderers } from '../phaser/support.js';
import { testConformance } from './suite/index.js';

const driverFor = (type) => ({
  dimensions: 2,
  repeatsPictures: type === Phaser.CANVAS,
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const inPixels = (width, height) => [width, height].map((length) => Math.round(length * pixelRatio));
    const [gameWidth, gameHeight] = inPixels(width, height);
    const config = {
      type,
      width: gameWidth,
      height: gameHeight,
      zoom: 1 / pixelRatio,
      // Phaser 3 takes any zoom for a sign of pixel art.
      pixelArt: false,
      backgroundColor: background,
    };
    const { game, scene, step, destroy } = await createGame(config);
    const { renderer, cameras, events } = scene;
    const { main } = cameras;
    const { gl } = renderer;
    main.setZoom(pixelRatio);
    for (const tile of tiles) {
      const image = block(scene, parseInt(tile.color.slice(1), 16), tile.x, tile.y, tile.width, tile.height);
      image.setInteractive().on('pointerdown', ({ worldX: x, worldY: y }) => onClick(tile, { x, y }));
    }
    renderer.on('render', (_scene, camera) => camera === main && onPass());
    let split;
    return {
      canvas: game.canvas,
      // A 2D context always smooths slanted edges, and not quite alike under a clip.
      toleranceWhenTurned: gl ? undefined : 32,
      attach: () => (split = new PhaserSplitScreen(scene, { ...options, pixelRatio })),
      detach: () => split.dispose(),
      render: step,
      fullScreen: (frame, view) => drawPlainly(scene, frame, view, options.yUp),
      resize: (width, height) => game.scale.resize(...inPixels(width, height)),
      state: () => [
        [
          main.toJSON().zoom,
          main.rotation,
          main.alpha,
          main.backgroundColor.rgba,
          main.fadeEffect.camera === main,
        ],
        [
          cameras.cameras.length,
          scene.children.length,
          game.scene.customViewports,
          !renderer.currentViewCamera,
        ],
        scene.input.manager === game.input,
        ['DEPTH_TEST', 'DEPTH_WRITEMASK', 'DEPTH_FUNC'].map((name) => gl?.getParameter(gl[name])),
        [scene.sys.context === game.context, renderer.currentFramebuffer ?? null],
      ],
      resources: () => ({
        gpu: [renderer.glTextureWrappers?.length, renderer.glFramebufferWrappers?.length],
        listeners: [events, main].map((each) => each.eventNames().map((name) => each.listenerCount(name))),
      }),
      destroy,
    };
  },
});

describe.for(renderers)('on %s', ([, { type }]) => testConformance(driverFor(type)));
