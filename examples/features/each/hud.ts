// An HTML panel for each player, inside their view. It dims while it glides from one place to another.
// An inset has room only for the bar.
import { HudLayout } from 'couchcam';
import type { Member } from '../../shared/party.js';
import { canvas, game, players, split } from '../game.js';

const isInInset = (player: Member): boolean => split.frame.viewOf(player)?.overlay ?? false;
const layout = new HudLayout<Member>({
  size: (player) => (isInInset(player) ? { width: 60, height: 14 } : { width: 100, height: 42 }),
  corner: 'nearest',
  margin: 6,
});

const panels = players.map(({ name, color }) => {
  const panel = Object.assign(document.createElement('div'), { className: 'hud' });
  panel.style.borderColor = color;
  panel.append(`Player ${name}`, Object.assign(document.createElement('meter'), { value: 0.7 }));
  canvas.after(panel);
  return panel;
});

game.drawNameTag = () => {};
game.afterRender = (frame, seconds) => {
  layout.update(frame, seconds);
  for (const [seat, panel] of panels.entries()) {
    const hud = layout.of(players[seat]);
    panel.hidden = !hud;
    if (!hud) continue;
    panel.classList.toggle('compact', isInInset(players[seat]));
    panel.style.transform = `translate(${hud.x}px, ${hud.y}px) scale(${hud.scale})`;
    panel.style.opacity = hud.fits ? '1' : '0.35';
  }
};
