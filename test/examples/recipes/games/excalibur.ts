import * as ex from 'excalibur';
import { ground, hud, playerColors, tiles } from '../level.js';

/** Applied twice, or not at all, it leaves other colours. It keeps those of the dividers and the HUD. */
const swapRedAndBlue = `#version 300 es
precision mediump float;
uniform sampler2D u_image;
in vec2 v_uv;
out vec4 color;
void main() { color = texture(u_image, v_uv).bgra; }`;

export default async function start(isSplit) {
  const engine = new ex.Engine({
    displayMode: ex.DisplayMode.FillScreen,
    backgroundColor: ex.Color.fromHex(ground),
    suppressConsoleBootMessage: true,
    // This makes Excalibur blend its camera between updates.
    fixedUpdateTimestep: isSplit ? 15 : undefined,
  });
  await engine.start();
  const { currentScene: scene, graphicsContext } = engine;
  graphicsContext.addPostProcessor(new ex.ShaderPipelinePostProcessor({ passes: [swapRedAndBlue] }));

  const add = (actor) => (scene.add(actor), actor);
  const box = ({ x, y, width, height, color }, more) => ({
    x,
    y,
    width,
    height,
    color: ex.Color.fromHex(color),
    anchor: ex.Vector.Zero,
    collisionType: ex.CollisionType.PreventCollision,
    ...more,
  });
  add(new ex.ScreenElement(box({ x: 0, y: 100, width: 400, height: 60, color: '#88ccff' }, { z: -1 })));
  add(new ex.ScreenElement(box(hud, { opacity: hud.opacity, z: 2 })));
  // A tile map culls in a way of its own, so the level is half map and half actors.
  const map = add(
    new ex.TileMap({
      pos: ex.vec(tiles[0].x, tiles[0].y),
      tileWidth: 64,
      tileHeight: 64,
      rows: 18,
      columns: 18,
    }),
  );
  const squares = tiles
    .slice(0, 11)
    .map(({ width, color }) => new ex.Rectangle({ width, height: width, color: ex.Color.fromHex(color) }));
  for (const [index, { x, y }] of tiles.entries()) {
    const square = squares[index % squares.length];
    if (index % 2) map.tiles[index].addGraphic(square);
    else add(new ex.Actor({ x, y, anchor: ex.Vector.Zero })).graphics.use(square);
  }
  const players = playerColors.map((name) => {
    const color = ex.Color[name[0].toUpperCase() + name.slice(1)];
    return add(
      new ex.Actor({ radius: 10, color, z: 1, collisionType: ex.CollisionType.PreventCollision }),
    ).addTag('player');
  });
  window.scene = scene;
  if (isSplit) await import('./excalibur.manual.ts');

  function aim({ x, y, zoom, rotation }) {
    Object.assign(scene.camera, { pos: ex.vec(x, y), drawPos: ex.vec(x, y), zoom, rotation: -rotation });
  }
  function addBullet(x, y) {
    const bullet = add(new ex.Actor({ x, y, radius: 2, color: ex.Color.White }));
    bullet.on('exitviewport', () => bullet.kill());
    return () => !bullet.isKilled;
  }
  function addButton(x, y, onClick) {
    add(new ex.Actor({ x, y, width: 8, height: 8, color: ex.Color.White })).on('pointerdown', onClick);
  }
  function addAnimation(x, y, duration) {
    const animation = new ex.Animation({ frames: squares.map((graphic) => ({ graphic, duration })) });
    add(new ex.Actor({ x, y })).graphics.use(animation);
    return animation;
  }
  return { players, aim, addBullet, addButton, addAnimation, hasHud: true };
}
