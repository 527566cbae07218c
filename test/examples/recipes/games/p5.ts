import p5 from 'p5';
import { ground, hud, playerColors, tiles } from '../level.js';

function draw(p) {
  p.noStroke();
  p.fill(this.color);
  p.rect(this.x, this.y, this.width, this.height);
}

const drawHud = (p) => draw.call({ ...hud, color: `${hud.color}80` }, p);

export default async function start(isSplit) {
  // It would check the arguments of each call, which is slow.
  p5.disableFriendlyErrors = true;
  const players = playerColors.map((color) => ({ x: 0, y: 0, width: 16, height: 16, color, draw }));
  const things = [...tiles.map((tile) => ({ ...tile, draw })), ...players];
  Object.assign(window, { players, things, drawHud });
  if (isSplit) return import('./p5.manual.ts').then(() => ({ hasHud: true }));

  let camera = { x: 0, y: 0, zoom: 1, rotation: 0 };
  new p5((p) => {
    p.setup = () => p.createCanvas(p.windowWidth, p.windowHeight);
    p.windowResized = () => p.resizeCanvas(p.windowWidth, p.windowHeight);
    p.draw = () => {
      p.background(ground);
      p.push();
      p.translate(p.width / 2, p.height / 2);
      p.scale(camera.zoom);
      p.rotate(-camera.rotation);
      p.translate(-camera.x, -camera.y);
      for (const thing of things) thing.draw(p);
      p.pop();
      drawHud(p);
    };
  });
  return { players, aim: (given) => (camera = given) };
}
