import * as Phaser from 'phaser';

/** A game with one scene, which moves only when `step` is called. */
export async function createGame(config, create = (_scene) => {}) {
  const scene = await new Promise((resolve) => {
    const scene = {
      key: 'level',
      create() {
        create(this);
        resolve(this);
      },
    };
    const quiet = { banner: false, audio: { noAudio: true }, autoFocus: false };
    return new Phaser.Game({
      type: Phaser.WEBGL,
      antialiasGL: false,
      maxTextures: 2,
      scene,
      ...quiet,
      ...config,
    });
  });
  const { game } = scene;
  game.loop.stop();
  const step = (seconds = 0) => game.step((game.loop.now += 1000 * seconds), 1000 * seconds);
  const destroy = () => {
    const lose = game.renderer.gl?.getExtension('WEBGL_lose_context');
    game.destroy(true);
    step();
    lose?.loseContext();
  };
  return { game, scene, step, destroy };
}

/** Draws the scene from a view's camera as a one-camera game would. */
export function drawPlainly(scene, frame, view, yUp = false) {
  const { renderer, children } = scene;
  const { main } = scene.cameras;
  const { x, y, zoom, rotation } = view.camera;
  const camera = new Phaser.Cameras.Scene2D.Camera(main.x, main.y, main.width, main.height).setScene(
    scene,
    false,
  );
  const { id, backgroundColor, filters, roundPixels } = main;
  Object.assign(camera, { id, backgroundColor, filters, roundPixels });
  camera.setZoom((zoom * main.width) / frame.width, ((yUp ? -zoom : zoom) * main.height) / frame.height);
  camera
    .setRotation(yUp ? rotation : -rotation)
    .centerOn(x, y)
    .preRender();
  renderer.preRender();
  // Phaser 4.2 leaves this to the browser, which does it only between tasks.
  renderer.render(
    scene,
    [new Phaser.GameObjects.Stencil(scene, 0, 0, [], { stencilLayerMode: 'clear' })],
    camera,
  );
  renderer.preRender();
  renderer.render(scene, scene.cameras.getVisibleChildren(children.getChildren(), camera), camera);
  renderer.postRender();
}
