import type { Frame, Point, View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { drawIsland, islandRadius } from '../playground/island.js';
import { drawMember, drawNameTag } from '../playground/sprites.js';
import { type Member, Party } from '../shared/party.js';
import { steerOnScreen } from '../shared/steer-on-screen.js';
import { Patrol } from './patrol.js';

export const canvas = document.querySelector('canvas')!;
export const context = canvas.getContext('2d')!;
export const party = new Party({ worldRadius: islandRadius, speed: 380 });
party.resize(3);
export const players = party.members;

/** Starts the bots from a moment of their patrols. They are apart at 0, and all together at 12. */
export function startAt(seconds: number): void {
  for (const [seat, player] of players.entries()) {
    const bot = new Patrol(seat, seconds);
    Object.assign(player, { bot }, bot.place);
  }
}
startAt(0);

/** The parts of the game that a feature may replace. */
export const game = {
  /** Runs once the players have moved. */
  step(_seconds: number): void {},
  /** These draw in world units, once for each view. Things lie under the players. */
  drawThings(_view: View<Member>): void {},
  drawPlayer: (player: Member, view: View<Member>): void => drawMember(context, player, view),
  drawNameTag: (player: Member, view: View<Member>): void => drawNameTag(context, player, view),
  /** Runs over the finished views, and draws in screen units. */
  afterRender(_frame: Frame<Member>, _seconds: number): void {},
};

export const split = new CanvasSplitScreen<Member>(context, {
  players,
  background: '#2f7fb5',
  divider: { color: '#141a22' },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
  drawWorld(_, view) {
    drawIsland(context, view);
    game.drawThings(view);
    for (const player of players) game.drawNameTag(player, view);
    for (const player of players) game.drawPlayer(player, view);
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
