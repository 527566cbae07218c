/** A value that the menu steps through. */
export interface Setting {
  readonly name: string;
  text(): string;
  canStep(by: number): boolean;
  step(by: number): void;
}

/** A row of the menu: a setting's name, a button that steps back, and one that shows its value and steps on. */
export class Stepper {
  readonly element = document.createElement('div');
  readonly #setting: Setting;
  readonly #value = document.createElement('output');
  readonly #buttons = new Map([-1, 1].map((by) => [by, document.createElement('button')]));

  constructor(setting: Setting) {
    this.#setting = setting;
    const [back, on] = this.#buttons.values();
    // A row is one stop for the Tab key or a stick, as left and right step it both ways.
    Object.assign(back, { textContent: '‹', ariaLabel: 'Previous', tabIndex: -1 });
    on.append(this.#value, '›');
    for (const [by, button] of this.#buttons)
      button.addEventListener('click', () => {
        on.focus();
        this.step(by);
      });
    Object.assign(this.element, { role: 'group', ariaLabel: setting.name }).append(setting.name, back, on);
    this.refresh();
  }

  step(by: number): void {
    if (this.#setting.canStep(by)) this.#setting.step(by);
    this.refresh();
  }

  refresh(): void {
    this.#value.textContent = this.#setting.text();
    // A button that was truly disabled would lose the focus.
    for (const [by, button] of this.#buttons) button.ariaDisabled = String(!this.#setting.canStep(by));
  }
}
