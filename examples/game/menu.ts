import type { Control } from './controls.js';

/** A row of the menu, which steps through its choices. */
export interface Setting<Value> {
  readonly name: string;
  readonly choices: Record<string, Value>;
  readonly first: string;
  readonly apply: (value: Value) => void;
}

/** The pause menu, and the end of a day. Every control works it: up and down to move, sideways or quack to choose. */
export class Menu {
  readonly #dialog = document.querySelector('dialog')!;
  readonly #resume = this.#find('#resume');
  readonly #steppers = new Map<Element | null, (by: number) => void>();
  #wasPushed = false;

  constructor(restart: () => void) {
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

  add<Value>({ name, choices, first, apply }: Setting<Value>): void {
    const labels = Object.keys(choices);
    const button = document.createElement('button');
    const shown = document.createElement('b');
    let index = labels.indexOf(first);
    const step = (by: number) => {
      index = (index + by + labels.length) % labels.length;
      shown.textContent = labels[index];
      apply(choices[labels[index]]);
    };
    button.append(`${name} `, shown);
    button.addEventListener('click', () => step(1));
    this.#steppers.set(button, step);
    this.#find('#settings').append(button);
    step(0);
  }

  pause(): void {
    this.#open(
      'Home by Dusk',
      'Bring four broods to the nest before the sun sets. Pike hunt those who swim alone: quack to scare them.',
      true,
    );
  }

  end(title: string, story: string): void {
    this.#open(title, story, false);
  }

  close(): void {
    this.#dialog.close();
  }

  /** Call on every frame. */
  steer(controls: readonly Control[]): void {
    const push = controls.find(({ x, y }) => Math.hypot(x, y) > 0.6);
    const isNewPush = push && !this.#wasPushed;
    this.#wasPushed = Boolean(push);
    if (controls.some(({ menu }) => menu)) return this.#toggle();
    if (!this.isOpen) return;
    const buttons = [...this.#dialog.querySelectorAll<HTMLElement>('button:not([hidden])')];
    const focused = buttons.findIndex((button) => button === document.activeElement);
    if (controls.some(({ quack }) => quack)) buttons[focused]?.click();
    else if (isNewPush && Math.abs(push.x) > Math.abs(push.y))
      this.#steppers.get(buttons[focused])?.(Math.sign(push.x));
    else if (isNewPush) buttons.at((focused + Math.sign(push.y)) % buttons.length)!.focus();
  }

  #toggle(): void {
    // The first button resumes, or with the day over, starts another.
    if (this.isOpen) this.#find('button:not([hidden])').click();
    else this.pause();
  }

  #open(title: string, story: string, canResume: boolean): void {
    this.#find('h1').textContent = title;
    this.#find('#story').textContent = story;
    this.#resume.hidden = !canResume;
    this.#dialog.showModal();
    this.#find('button:not([hidden])').focus();
  }

  #find(selector: string): HTMLElement {
    return this.#dialog.querySelector(selector)!;
  }
}
