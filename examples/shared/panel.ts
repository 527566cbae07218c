import GUI, { type Controller, type NumberController } from 'lil-gui';
import { reportAddress } from './notice.js';
import './panel.css';
import { derive, type Setting, Settings, type SettingTable, unmetNeed, type Values } from './settings.js';

type Description = Omit<Setting, 'initial'>;

/** Controls for a page's settings, which it keeps in the page's address. */
export class Panel {
  readonly gui: GUI;
  readonly settings: Settings;
  readonly #rows = new Map<Controller, () => Description>();
  readonly #listeners: ((values: Values) => void)[] = [];

  constructor(title: string, table: SettingTable) {
    this.settings = new Settings(table, location.search);
    reportAddress(this.settings.problems);
    this.gui = new GUI({ title, closeFolders: true });
    if (innerWidth < 700) this.gui.close();
    // Browsers limit how often an address may change, so it waits for the end of a drag.
    this.gui.onFinishChange(() => this.#finishChange());
    // lil-gui hears that a colour is final only once its picker loses the focus.
    this.gui.domElement.addEventListener('change', () => this.#writeAddress());
    matchMedia('(prefers-reduced-motion)').addEventListener('change', () => {
      this.settings.update();
      this.#refresh();
    });
  }

  get values(): Values {
    return this.settings.values;
  }

  get address(): string {
    return Object.assign(new URL(location.href), { search: this.settings.query }).href;
  }

  /** Calls a listener now, and after every change. */
  watch(listener: (values: Values) => void): void {
    this.#listeners.push(listener);
    listener(this.values);
  }

  /** Changes a setting as its control would. */
  set(name: string, value: Values[string]): void {
    this.settings.set(name, value);
    this.#refresh();
    this.#writeAddress();
  }

  reset(): void {
    this.settings.reset();
    this.#refresh();
  }

  add(folder: GUI, ...names: string[]): void {
    for (const name of names) this.addVarying(folder, () => name);
  }

  /** Adds one control for several settings of a kind, such as the weight of whichever player is chosen. */
  addVarying(folder: GUI, nameOf: (values: Values) => string): void {
    const name = (): string => nameOf(this.values);
    const field = Object.defineProperty({ value: this.values[name()] }, 'value', {
      get: () => this.values[name()],
      set: (value) => {
        this.settings.set(name(), value);
        this.#refresh();
      },
    });
    const { range, choices, label = name() } = this.settings.table[name()];
    let controller;
    if (range) controller = folder.add(field, 'value', 0, 1, range[2]);
    else if (choices) controller = folder.add(field, 'value', [...choices]);
    else if (typeof field.value === 'boolean') controller = folder.add(field, 'value');
    else controller = folder.addColor(field, 'value');
    this.#addRow(controller.name(label), () => this.settings.table[name()]);
  }

  addButton(folder: GUI, description: Description & { label: string }, action: () => void): Controller {
    const press = (): void => {
      action();
      this.#finishChange();
    };
    return this.#addRow(folder.add({ press }, 'press').name(description.label), () => description);
  }

  #addRow(controller: Controller, describe: () => Description): Controller {
    // After Back, a browser would fill in the old values by itself, and tell nobody.
    for (const input of controller.$widget.querySelectorAll('input, select'))
      input.setAttribute('autocomplete', 'off');
    this.#rows.set(controller, describe);
    showRow(controller, describe(), this.values);
    return controller;
  }

  #refresh(): void {
    for (const [controller, describe] of this.#rows) showRow(controller, describe(), this.values);
    for (const listener of this.#listeners) listener(this.values);
  }

  #finishChange(): void {
    this.#writeAddress();
    // lil-gui keeps the keys while it has the focus, and the players need them.
    (document.activeElement as HTMLElement).blur();
  }

  #writeAddress(): void {
    history.replaceState(null, '', this.address);
  }
}

function showRow(controller: Controller, description: Description, values: Values): void {
  const { range, hint = '', zero = '' } = description;
  if (range) {
    controller.min(derive(range[0], values)).max(derive(range[1], values));
    (controller as NumberController).$slider.dataset.note = controller.getValue() === 0 ? zero : '';
  }
  const need = unmetNeed(description, values);
  controller.domElement.title = need ? `${hint}\nThis has no effect without ${need.text}.`.trim() : hint;
  controller.enable(!need).updateDisplay();
  // lil-gui leaves the picker of a colour enabled.
  controller.$widget.querySelector('[type=color]')?.toggleAttribute('disabled', Boolean(need));
}
