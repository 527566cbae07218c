import type { Point } from 'couchcam';
import { readPads } from './gamepads.js';
import { looking, steering } from './input.js';

const colors = ['#ff6b4a', '#4a9bff', '#ffc933', '#c77dff'];
const keyNames = ['WASD', 'Arrows', 'IJKL', 'TFGH'];
const footer = document.querySelector('footer')!;

export interface Controls {
  move: Point;
  look: Point;
  /** The lowest face button of a gamepad. */
  button: boolean;
}

/** A place at the game, with its score in the page's footer. A bot has it until someone touches its controls. */
export class Seat {
  readonly index: number;
  readonly color: string;
  readonly #label = footer.appendChild(document.createElement('b'));
  isBot = true;
  score = 0;

  constructor(index: number) {
    this.index = index;
    this.color = this.#label.style.color = colors[index];
    this.#show();
  }

  /** Gives nothing while the seat is a bot's. */
  read(): Controls | undefined {
    const move = steering(this.index);
    const look = looking(this.index);
    const button = readPads()[this.index]?.pressed.has('a') ?? false;
    if (this.isBot && (move.x || move.y || look.x || look.y || button)) {
      this.isBot = false;
      this.#show();
    }
    return this.isBot ? undefined : { move, look, button };
  }

  addPoint(): void {
    this.score++;
    this.#show();
  }

  #show(): void {
    this.#label.textContent = `${keyNames[this.index]}${this.isBot ? ' (bot)' : ''} ★ ${this.score}`;
  }
}

/** From one to four seats, by `?players=` in the address, and a menu that changes it. */
export function takeSeats(usualCount: number): Seat[] {
  const counts = ['1', '2', '3', '4'];
  const count = counts.indexOf(new URLSearchParams(location.search).get('players') ?? '') + 1 || usualCount;
  const menu = footer.appendChild(document.createElement('select'));
  menu.ariaLabel = 'Players';
  menu.append(...counts.map((each) => new Option(each === '1' ? '1 player' : `${each} players`, each)));
  menu.autocomplete = 'off';
  menu.value = String(count);
  menu.onchange = () => {
    location.search = `players=${menu.value}`;
    // The Back button may bring this page back just as it was left.
    menu.value = String(count);
  };
  return Array.from({ length: count }, (_, index) => new Seat(index));
}
