// An HTML panel for each player, inside their view. It dims while it glides from one place to another.
import { HudLayout } from 'couchcam';
import { canvas, game, players } from '../game.js';

const layout = new HudLayout({
  size: { width: 150, height: 46 },
  corner: 'nearest',
  safeArea: { top: 44 }, // The page's links are there.
});

const panels = players.map(({ name, color }) => {
  const panel = Object.assign(document.createElement('div'), { className: 'hud' });
  panel.style.borderColor = color;
  panel.append(`Player ${name}`, Object.assign(document.createElement('meter'), { value: 0.7 }));
  canvas.after(panel);
  return panel;
});

game.afterRender = (frame, seconds) => {
  layout.update(frame, seconds);
  for (const [seat, panel] of panels.entries()) {
    const hud = layout.of(players[seat]);
    panel.hidden = !hud;
    if (!hud) continue;
    panel.style.transform = `translate(${hud.x}px, ${hud.y}px) scale(${hud.scale})`;
    panel.style.opacity = hud.fits ? '1' : '0.35';
  }
};
