import { PhaserSplitScreen } from 'couchcam/phaser';
import { createGame, drawPlainly } from '../phaser/support.js';
import { testConformance } from './suite/index.js';

testConformance({
  dimensions: 2,
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    const inPixels = (width, height) => [width, height].map((length) => Math.round(length * pixelRatio));
    const [gameWidth, gameHeight] = inPixels(width, height);
    const config = {
      width: gameWidth,
      height: gameHeight,
      zoom: 1 / pixelRatio,
      backgroundColor: background,
    };
    const { game, scene, step, destroy } = await createGame(config);
    const { renderer, cameras, events } = scene;
    const { main } = cameras;
    main.setZoom(pixelRatio);
    for (const tile of tiles) {
      const image = scene.add
        .image(tile.x, tile.y, '__WHITE')
        .setOrigin(0)
        .setDisplaySize(tile.width, tile.height);
      image.setTint(parseInt(tile.color.slice(1), 16)).setInteractive();
      image.on('pointerdown', ({ worldX: x, worldY: y }) => onClick(tile, { x, y }));
    }
    renderer.on('render', (_scene, camera) => camera === main && onPass());
    let split;
    return {
      canvas: game.canvas,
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
      ],
      resources: () => ({
        gpu: [renderer.glTextureWrappers.length, renderer.glFramebufferWrappers.length],
        listeners: [events, main].map((each) => each.eventNames().map((name) => each.listenerCount(name))),
      }),
      destroy,
    };
  },
});
