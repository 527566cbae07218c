import type { Rect, View } from 'couchcam';
import { CanvasSplitScreen } from 'couchcam/canvas';
import { type Member, Party } from '../shared/party.js';
import type { Values } from '../shared/settings.js';
import { steerOnScreen } from '../shared/steer-on-screen.js';
import { changesBetween, chosenOptions, toOptions, type Tree } from './chosen-options.js';
import { keepInside, landmark, level, roomOf } from './game-parts.js';
import { drawIsland, islandRadius } from './island.js';
import { joinedNumbers } from './needs.js';
import { drawOverlay } from './overlay.js';
import { drawSpare } from './spare.js';
import { drawBall, drawMember, drawNameTag, drawWall } from './sprites.js';

/** A party that walks about the island, shown as the settings say. The bots take the same walk in every game. */
export class Game {
  readonly party = new Party({ worldRadius: islandRadius, speed: 420 });
  readonly split: CanvasSplitScreen<Member>;
  #values: Values = {};
  #options: Tree = {};

  constructor(context: CanvasRenderingContext2D, values: Values) {
    this.split = new CanvasSplitScreen<Member>(context, {
      background: '#2f7fb5',
      drawWorld: (_, view) => this.#drawWorld(view),
    });
    this.apply(values);
  }

  apply(values: Values): void {
    const { party, split } = this;
    party.resize(Number(values.players));
    party.wander = Boolean(values.wander);
    const joined = new Map(joinedNumbers(values).map((number) => [number, party.members[number - 1]]));
    const options = toOptions(chosenOptions(values), (number) => joined.get(number));
    split.configure({ ...changesBetween(this.#options, options), players: [...joined.values()] });
    for (const [number, member] of joined) {
      split.setWeight(member, Number(values[`setWeight.${number}`]));
      split.setZoom(member, Number(values[`setZoom.${number}`]));
    }
    this.#values = values;
    this.#options = options;
  }

  play(realSeconds: number): void {
    const { party, split } = this;
    const { speed, bounds, overlay } = this.#values;
    const seconds = realSeconds * Number(speed);
    party.step(seconds, steerOnScreen(split));
    if (bounds === 'level') for (const member of party.members) keepInside(member, level);
    const frame = split.render(seconds);
    if (frame.spare) drawSpare(split, frame.spare);
    if (overlay) drawOverlay(split, frame);
  }

  #drawWorld(view: View<Member>): void {
    const { context, players } = this.split;
    const { bounds, keepInFrame } = this.#values;
    drawIsland(context, view);
    const walls: Rect[] = bounds === 'roomOf' ? players.map(roomOf) : bounds === 'level' ? [level] : [];
    for (const wall of walls) drawWall(context, wall);
    if (keepInFrame === 'landmark') drawBall(context, landmark);
    for (const member of players) drawNameTag(context, member, view);
    for (const member of players) drawMember(context, member, view);
  }
}
