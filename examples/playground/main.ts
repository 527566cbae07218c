import { loop } from '../shared/loop.js';
import { Panel } from '../shared/panel.js';
import { addControls } from './controls.js';
import { Game } from './game.js';
import { settingTable } from './settings.js';
import { addSharing } from './sharing.js';

const context = document.querySelector('canvas')!.getContext('2d')!;
const legend = document.getElementById('legend')!;
const panel = new Panel(
  'Settings',
  settingTable(() => matchMedia('(prefers-reduced-motion)').matches),
);

let game: Game;
function start(): void {
  game?.split.dispose();
  game = new Game(context, panel.values);
  // To try things in the console.
  Object.assign(window, { split: game.split, party: game.party });
}
start();

panel.add(panel.gui, 'preset', 'players', 'layout');
addSharing(panel);
addControls(panel, () => game, start);
panel.watch((values) => {
  game.apply(values);
  legend.hidden = !values.overlay;
});
loop((seconds) => game.play(seconds));
