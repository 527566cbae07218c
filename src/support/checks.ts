/** Throws unless the value suits the option or argument called `name`. */
export type Check = (value: unknown, name: string) => void;

function describe(value: unknown): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return isObject(value) ? `{ ${Object.keys(value).slice(0, 6).join(', ')} }` : String(value);
}

/** Whether a value is an object or an array, and not `null`. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Throws an error that reads "couchcam: `name` must be `wanted`, but got", and then describes the value. */
export function reject(name: string, wanted: string, value: unknown, Kind = TypeError): never {
  throw new Kind(`couchcam: ${name} must be ${wanted}, but got ${describe(value)}`);
}

function numberThat(wanted: string, holds: (value: number) => boolean): Check {
  return (value, name) => {
    if (typeof value !== 'number') reject(name, wanted, value);
    if (!holds(value)) reject(name, wanted, value, RangeError);
  };
}

export const finite = numberThat('a finite number', Number.isFinite);
/** Checks for a finite number over 0. */
export const positive = numberThat('a finite number over 0', (value) => value > 0 && value < Infinity);
/** Checks for a finite number, 0 or more. */
export const notNegative = numberThat(
  'a finite number, 0 or more',
  (value) => value >= 0 && value < Infinity,
);
/** A limit that `Infinity` turns off. */
export const limit = numberThat('a number over 0, or Infinity', (value) => value > 0);

/** Makes a check for a number in a range, ends included. */
export function between(least: number, most: number): Check {
  return numberThat(`a number from ${least} to ${most}`, (value) => value >= least && value <= most);
}

/** Makes a check for a value of a type. `null` is of none. */
export function ofType(type: 'boolean' | 'string' | 'function' | 'object'): Check {
  return (value, name) => {
    if (typeof value !== type || value === null)
      reject(name, type === 'object' ? 'an object' : `a ${type}`, value);
  };
}

export function oneOf(...choices: readonly unknown[]): Check {
  const wanted = `one of ${choices.map(describe).join(', ')}`;
  return (value, name) => {
    if (!choices.includes(value))
      reject(name, wanted, value, typeof value === 'string' ? RangeError : TypeError);
  };
}

export const orFunction =
  (check: Check): Check =>
  (value, name) =>
    typeof value === 'function' || check(value, name);

/** For an option whose default is nothing or nobody, which many would write as `null`. */
export const orNull =
  (check: Check): Check =>
  (value, name) =>
    value === null || check(value, name);

export function listOf(check: Check, most = Infinity): Check {
  return (value, name) => {
    if (!Array.isArray(value)) reject(name, 'an array', value);
    if (value.length > most) reject(name, `an array of at most ${most}`, value, RangeError);
    for (const [index, item] of value.entries()) check(item, `${name}[${index}]`);
  };
}

/** Under this key, an adapter lists the options that it has taken out, so that an error can offer them too. */
export const OTHER_CHOICES = Symbol();

/**
 * Checks an object of options. One that is `undefined` means its default, unless it is `required`. An open
 * shape may have other fields too, as an engine's vector or rectangle does.
 */
export function shape(
  checks: Readonly<Record<string, Check>>,
  ...rules: (string | { isOpen: true })[]
): Check {
  const required = rules.filter((rule) => typeof rule === 'string');
  const isOpen = required.length < rules.length;
  return (value, name) => {
    if (!isObject(value) || Array.isArray(value)) reject(name, 'an object', value);
    if (
      isOpen &&
      required.length === 0 &&
      Object.keys(value).length > 0 &&
      !Object.keys(checks).some((key) => key in value)
    ) {
      reject(name, `an object with any of ${Object.keys(checks).join(', ')}`, value);
    }
    for (const key of new Set([...required, ...Object.keys(isOpen ? checks : value)])) {
      const path = name === 'options' ? key : `${name}.${key}`;
      if (!Object.hasOwn(checks, key)) {
        const choices = Object.keys({ ...(value as { [OTHER_CHOICES]?: object })[OTHER_CHOICES], ...checks });
        throw new TypeError(`couchcam: there is no option '${path}'; the choices are ${choices.join(', ')}`);
      }
      if (value[key] !== undefined || required.includes(key)) checks[key](value[key], path);
    }
  };
}
