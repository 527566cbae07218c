export type Value = number | string | boolean;
export type Values = Readonly<Record<string, Value>>;

/** A constant, or a function of the settings that come earlier in the table. */
export type Derived<Result> = Result | ((values: Values) => Result);

/** A condition without which a control has no effect. */
export interface Need {
  /** It ends the sentence "This has no effect without…". */
  readonly text: string;
  isMet(values: Values): boolean;
}

/** A number if it has a range, one of its choices if it has those, and otherwise a flag or a colour. */
export interface Setting {
  /** Its value until somebody chooses another. */
  readonly initial: Derived<Value>;
  readonly range?: readonly [min: Derived<number>, max: Derived<number>, step: number];
  readonly choices?: readonly string[];
  /** What its control is called, if not by its name. The library's options go by their own names. */
  readonly label?: string;
  readonly hint?: string;
  /** What 0 stands for, where it is not an amount. */
  readonly zero?: string;
  readonly needs?: readonly Need[];
  /** The settings that go back to their initial values when this one changes. */
  readonly resets?: readonly string[];
}

export type SettingTable = Readonly<Record<string, Setting>>;

export const derive = <Result extends Value>(derived: Derived<Result>, values: Values): Result =>
  typeof derived === 'function' ? derived(values) : derived;

export const unmetNeed = ({ needs }: Pick<Setting, 'needs'>, values: Values): Need | undefined =>
  needs?.find((need) => !need.isMet(values));

/** What a page lets its visitor choose. It can be written to the query of an address, and read back. */
export class Settings {
  readonly table: SettingTable;
  /** A sentence for each part of the query that had to be ignored. */
  readonly problems: string[] = [];
  readonly #chosen = new Map<string, Value>();
  #values: Values = {};

  constructor(table: SettingTable, query = '') {
    this.table = table;
    const given = new Map(new URLSearchParams(query));
    const values: Record<string, Value> = {};
    for (const [name, setting] of Object.entries(table)) {
      values[name] = derive(setting.initial, values);
      const text = given.get(name);
      if (text === undefined) continue;
      given.delete(name);
      const { value, expected } = parse(text, setting, values);
      if (value === undefined) this.problems.push(`${name} must be ${expected}, not ${quote(text)}.`);
      else this.#chosen.set(name, (values[name] = value));
    }
    for (const name of given.keys()) this.problems.push(`There is no setting called ${quote(name)}.`);
    this.update();
  }

  /** Every setting's value, by name. A change makes a new object. */
  get values(): Values {
    return this.#values;
  }

  /** The values that are not the initial ones. */
  get query(): string {
    const changed = Object.entries(this.#values).filter(([name, value]) => value !== this.#initialOf(name));
    return String(new URLSearchParams(changed.map(([name, value]) => [name, String(value)])));
  }

  set(name: string, value: Value): void {
    if (value === this.#initialOf(name)) this.#chosen.delete(name);
    else this.#chosen.set(name, value);
    for (const other of this.table[name].resets ?? []) this.#chosen.delete(other);
    this.update();
  }

  reset(): void {
    this.#chosen.clear();
    this.update();
  }

  /** Call this when an initial value depends on something else that has changed, such as a media query. */
  update(): void {
    const values: Record<string, Value> = {};
    for (const [name, { initial, range }] of Object.entries(this.table)) {
      const value = this.#chosen.get(name) ?? derive(initial, values);
      values[name] = range
        ? Math.min(Math.max(Number(value), derive(range[0], values)), derive(range[1], values))
        : value;
    }
    this.#values = values;
  }

  #initialOf(name: string): Value {
    return derive(this.table[name].initial, this.#values);
  }
}

const quote = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

/** Gives no value for text that the setting's control could not show. */
function parse(text: string, setting: Setting, values: Values): { value?: Value; expected: string } {
  const { range, choices, initial } = setting;
  if (range) {
    const [min, max, step] = range.map((each) => derive(each, values));
    const number = text.trim() ? Number(text) : NaN;
    const isValid = number >= min && number <= max && (step !== 1 || Number.isInteger(number));
    const expected = `a ${step === 1 ? 'whole ' : ''}number from ${min} to ${max}`;
    // It goes to the nearest step, as a number that is typed does.
    return { value: isValid ? Number((step * Math.round(number / step)).toFixed(6)) : undefined, expected };
  }
  if (choices)
    return { value: choices.find((choice) => choice === text), expected: `one of ${choices.join(', ')}` };
  if (typeof derive(initial, values) === 'boolean')
    return { value: [true, false].find((flag) => String(flag) === text), expected: 'true or false' };
  return { value: /^#[\da-f]{6}$/i.exec(text)?.[0].toLowerCase(), expected: 'a colour such as #ff8800' };
}
