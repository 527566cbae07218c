import { CanvasSplitScreen } from 'couchcam/canvas';
import { type Member, Party } from '../shared/party.js';
import { steerOnScreen } from '../shared/steer-on-screen.js';
import { addControls } from './controls.js';
import { drawIsland, islandRadius } from './island.js';
import { drawOverlay } from './overlay.js';
import { drawSpare } from './spare.js';
import { drawMember, standAt } from './sprites.js';

const context = document.querySelector('canvas')!.getContext('2d')!;
const legend = document.getElementById('legend')!;
const party = new Party({ worldRadius: islandRadius, speed: 420 });

const split = new CanvasSplitScreen<Member>(context, {
  background: '#2f7fb5',
  drawWorld(context, view) {
    drawIsland(context, view);
    for (const member of split.players)
      standAt(context, view, member, () => drawMember(context, member, view));
  },
});
const { game } = addControls(split, party);

let lastTime: number | undefined;
requestAnimationFrame(function loop(time) {
  const seconds = Math.min((time - (lastTime ?? time)) / 1000, 0.1) * game.timeScale;
  lastTime = time;
  party.step(seconds, steerOnScreen(split));
  const frame = split.render(seconds);
  if (frame.spare) drawSpare(split, frame.spare);
  if (game.overlay) drawOverlay(split, frame);
  legend.hidden = !game.overlay;
  requestAnimationFrame(loop);
});

// To try things in the console.
Object.assign(window, { split, party });
