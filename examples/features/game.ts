import type { Frame, Point, View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { drawIsland, islandRadius } from '../playground/island.js';
import { drawMember, standAt } from '../playground/sprites.js';
import { type Member, Party } from '../shared/party.js';
import { steerOnScreen } from '../shared/steer-on-screen.js';

export const canvas = document.querySelector('canvas')!;
export const context = canvas.getContext('2d')!;
export const party = new Party({ worldRadius: islandRadius, speed: 380 });
party.resize(3);
export const players = party.members;
// Apart, so that there is a split to see from the start.
for (const player of players) Object.assign(player, { x: 6 * player.x, y: 6 * player.y });

/** The parts of the game that a feature may replace. */
export const game = {
  /** Runs once the players have moved. */
  step(_seconds: number): void {},
  /** These two draw in world units, once for each view: under the players, and over them. */
  drawGround: (view: View<Member>): void => drawIsland(context, view),
  drawThings(_view: View<Member>): void {},
  drawPlayer: (player: Member, view: View<Member>): void =>
    standAt(context, view, player, () => drawMember(context, player, view)),
  /** Runs over the finished views, and draws in screen units. */
  afterRender(_frame: Frame<Member>, _seconds: number): void {},
};

export const split = new CanvasSplitScreen<Member>(context, {
  players,
  background: '#2f7fb5',
  divider: { color: '#141a22' },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  drawWorld(_, view) {
    game.drawGround(view);
    for (const player of players) game.drawPlayer(player, view);
    game.drawThings(view);
  },
});

export function drawDisc({ x, y }: Point, radius: number, color: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

export function play(seconds: number): void {
  party.step(seconds, steerOnScreen(split));
  game.step(seconds);
  const frame = split.render(seconds);
  context.save();
  context.scale(split.pixelRatio, split.pixelRatio);
  game.afterRender(frame, seconds);
  context.restore();
}
