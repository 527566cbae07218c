import type { Control } from './controls.js';
import type { Duck } from './rules/ducks.js';
import { type Setting, Stepper } from './stepper.js';

/** The day ends in the midst of play, so its result takes no move or quack until there has been none for this long. */
const secondsOfQuiet = 1.5;

/** The pause menu, and the end of a day. Every control works it: up and down to move, sideways or quack to choose. */
export class Menu {
  readonly #dialog = document.querySelector('dialog')!;
  readonly #resume = this.#find('#resume');
  readonly #steppers: Stepper[];
  /** The labels of the controls that were pushed on the last frame. */
  #pushed = new Set<string>();
  #secondsToWait = 0;

  constructor(settings: readonly Setting[], restart: () => void) {
    this.#steppers = settings.map((setting) => new Stepper(setting));
    this.#find('#settings').append(...this.#steppers.map(({ element }) => element));
    document.querySelector('#open-menu')!.addEventListener('click', () => this.pause());
    this.#resume.addEventListener('click', () => this.close());
    this.#find('#restart').addEventListener('click', restart);
    addEventListener('keydown', (event) => {
      if (event.code !== 'Escape') return;
      event.preventDefault();
      if (!event.repeat) this.#toggle();
    });
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  pause(): void {
    this.#open(
      'Home by Dusk',
      'Bring four broods to the nest before the sun sets. Pike hunt those who swim alone: quack to scare them.',
      false,
    );
  }

  end(title: string, story: string, ducks: readonly Duck[]): void {
    const scores = ducks
      .toSorted((a, b) => b.rescued - a.rescued)
      .map(({ name, color, rescued }) => {
        const item = Object.assign(document.createElement('li'), { textContent: `${name} ${rescued}` });
        item.style.color = color;
        return item;
      });
    this.#find('#scores').replaceChildren(...scores);
    this.#open(title, story, true);
  }

  close(): void {
    this.#dialog.close();
  }

  /** Call on every frame. */
  steer(controls: readonly Control[], seconds: number): void {
    const pushes = controls.filter(({ x, y }) => Math.hypot(x, y) > 0.6);
    const push = pushes.find(({ label }) => !this.#pushed.has(label));
    const quack = controls.some((control) => control.quack);
    this.#pushed = new Set(pushes.map(({ label }) => label));
    if (controls.some(({ menu }) => menu)) return this.#toggle();
    if (!this.isOpen) return;
    if (this.#secondsToWait > 0)
      return this.#wait(push || quack ? secondsOfQuiet : this.#secondsToWait - seconds);

    const stops = this.#stops;
    const focused = stops.findIndex((button) => button === document.activeElement);
    if (quack) stops[focused]?.click();
    else if (push && Math.abs(push.x) > Math.abs(push.y))
      this.#steppers.find(({ element }) => element.contains(document.activeElement))?.step(Math.sign(push.x));
    else if (push) stops.at((focused + Math.sign(push.y)) % stops.length)!.focus();
  }

  /** The buttons that up and down move between. The first resumes, or with the day over, starts another. */
  get #stops(): HTMLElement[] {
    return [...this.#dialog.querySelectorAll<HTMLElement>('button:not([hidden], [tabindex])')];
  }

  #toggle(): void {
    if (this.isOpen) this.#stops[0].click();
    else this.pause();
  }

  #open(title: string, story: string, isResult: boolean): void {
    this.#find('h1').textContent = title;
    this.#find('#story').textContent = story;
    this.#resume.hidden = this.#find('table').hidden = isResult;
    this.#find('#scores').hidden = !isResult;
    this.#wait(isResult ? secondsOfQuiet : 0);
    for (const stepper of this.#steppers) stepper.refresh();
    this.#dialog.showModal();
    this.#stops[0].focus();
  }

  #wait(seconds: number): void {
    this.#secondsToWait = seconds;
    this.#dialog.classList.toggle('waiting', seconds > 0);
  }

  #find(selector: string): HTMLElement {
    return this.#dialog.querySelector(selector)!;
  }
}
