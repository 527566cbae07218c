import * as Phaser from 'phaser';

export const isPhaser3 = Phaser.VERSION.startsWith('3.');

export const renderers = [
  ['WebGL', { type: Phaser.WEBGL }],
  ['Canvas', { type: Phaser.CANVAS }],
];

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
    const lose = game.renderer?.gl?.getExtension('WEBGL_lose_context');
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
  const looks = ['id', 'alpha', 'backgroundColor', 'transparent', 'roundPixels', 'mask', '_maskCamera'];
  for (const key of [...looks, 'filters', 'hasPostPipeline', 'postPipelines']) camera[key] = main[key];
  camera.setZoom((zoom * main.width) / frame.width, ((yUp ? -zoom : zoom) * main.height) / frame.height);
  camera.setRotation(yUp ? rotation : -rotation).centerOn(x, y);
  const { scrollX, scrollY } = camera;
  camera.preRender();
  // Where Phaser 3 rounds the scroll down, the views round it to the nearest pixel.
  if (camera.scrollX !== scrollX || camera.scrollY !== scrollY)
    camera.setScroll(Math.round(scrollX * zoom) / zoom, Math.round(scrollY * zoom) / zoom);
  const { width, height, zoomX, zoomY } = camera;
  // Phaser 3 is half a pixel out at an odd size, and at first had no separate zooms.
  if (isPhaser3 && (width % 2 || height % 2 || zoomX !== zoomY)) {
    camera.matrix.applyITRS(main.centerX, main.centerY, camera.rotation, zoomX, zoomY);
    camera.matrix.translate(-width / 2, -height / 2);
  }
  if (!isPhaser3 && renderer.gl) {
    // Phaser 4.2 leaves this to the browser, which does it only between tasks.
    const wipe = new Phaser.GameObjects.Stencil(scene, 0, 0, [], { stencilLayerMode: 'clear' });
    renderer.preRender();
    renderer.render(scene, [wipe], camera);
  }
  renderer.preRender();
  renderer.render(scene, scene.cameras.getVisibleChildren(children.getChildren(), camera), camera);
  renderer.postRender();
}

/** A plain rectangle that is an image. The Canvas renderer cannot tint, so there each colour is a texture. */
export function block(scene, color, x, y, width, height = width) {
  const image = scene.renderer.gl
    ? scene.add.image(x, y, '__WHITE').setTint(color)
    : scene.add.image(x, y, swatch(scene.textures, color));
  return image.setOrigin(0).setDisplaySize(width, height);
}

function swatch(textures, color) {
  const key = `#${color.toString(16).padStart(6, '0')}`;
  if (!textures.exists(key)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 4 });
    Object.assign(canvas.getContext('2d'), { fillStyle: key }).fillRect(0, 0, 4, 4);
    textures.addImage(key, canvas);
  }
  return key;
}
