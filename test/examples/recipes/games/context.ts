import { ground, hud, playerColors, tiles } from '../level.js';

function draw(context) {
  context.fillStyle = this.color;
  context.fillRect(this.x, this.y, this.width, this.height);
}

function drawHud(context) {
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.globalAlpha = hud.opacity;
  draw.call(hud, context);
}

export default async function start(isSplit) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const players = playerColors.map((color) => ({ x: 0, y: 0, width: 16, height: 16, color, draw }));
  const things = [...tiles.map((tile) => ({ ...tile, draw })), ...players];
  Object.assign(window, { canvas, players, things, drawHud });
  if (isSplit) await import('./context.manual.ts');

  function aim({ x, y, zoom, rotation }) {
    Object.assign(canvas, { width: innerWidth * devicePixelRatio, height: innerHeight * devicePixelRatio });
    const context = canvas.getContext('2d');
    context.fillStyle = ground;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.translate(canvas.width / 2, canvas.height / 2);
    context.scale(zoom * devicePixelRatio, zoom * devicePixelRatio);
    context.rotate(-rotation);
    context.translate(-x, -y);
    for (const thing of things) thing.draw(context);
    drawHud(context);
  }
  return { players, aim, hasHud: true };
}
