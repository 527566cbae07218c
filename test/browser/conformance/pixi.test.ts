import { PixiSplitScreen } from 'couchcam/pixi';
import { Container, Graphics, Sprite, Texture } from 'pixi.js';
import { aimPlainly, createApp } from '../pixi/support.js';
import { testConformance } from './suite/index.js';

testConformance({
  dimensions: 2,
  async create({ width, height, pixelRatio, tiles, background, options, onPass, onClick }) {
    // Its collector runs by the clock, and would free things between two counts, or hide a leak.
    const app = await createApp({ gcActive: false, width, height, resolution: pixelRatio, background });
    const { renderer, stage, ticker } = app;
    const world = stage.addChild(new Container());
    const hud = stage.addChild(new Container());
    for (const tile of tiles) {
      const { color: tint, ...place } = tile;
      const sprite = world.addChild(
        new Sprite({ texture: Texture.WHITE, tint, eventMode: 'static', ...place }),
      );
      sprite.cullable = true;
      sprite.on('pointerdown', (event) => onClick(tile, event.getLocalPosition(world)));
    }
    // A `RenderContainer` could count passes too, but would keep the world from being a render group.
    world.addChild(new Graphics()).context.batchMode = 'no-batch';
    renderer.renderPipes.graphics.execute = () => onPass();
    const live = (things) => Object.values(things).filter(Boolean).length;
    let split;
    return {
      canvas: app.canvas,
      attach: () => (split = new PixiSplitScreen(app, world, options)),
      detach: () => split.dispose(),
      render: (seconds) => split.render(seconds),
      fullScreen(frame, view) {
        aimPlainly(world, frame, view, options.yUp);
        for (const child of world.children) child.culled = false;
        renderer.render(stage);
      },
      resize: (width, height) => renderer.resize(width, height),
      state: () =>
        [stage, world, hud].map((each) => [!each.parent, each.renderable, each.alpha, each.effects.length]),
      resources: () => ({
        textures: live(renderer.texture.managedTextures),
        targets: live(renderer.renderTarget._gpuRenderTargetHash),
        listeners: [ticker.count, world.listenerCount('destroyed')],
      }),
      destroy: () => app.destroy(true, { children: true }),
    };
  },
});
