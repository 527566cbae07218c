// Views near the ball keep it in frame. It takes no share of the screen.
import { drawDisc, game, split, startAt } from '../game.js';

startAt(2);
const ball = { x: 300, y: 0 };
let time = 0;
split.configure({ keepInFrame: [ball], maxZoomOut: 1.5 });

game.step = (seconds) => {
  time += seconds;
  ball.x = 300 * Math.cos(time / 2);
  ball.y = -200 * Math.sin(time / 2);
};
game.drawThings = () => drawDisc(ball, 22, '#ff2d75');
