type Method = (...parameters: never[]) => unknown;

/**
 * A stack of changes to an engine's objects, which are undone from the last to the first. Keep one for each lifetime,
 * such as a view, a frame, or the adapter itself.
 */
export class Overrides {
  readonly #undo: (() => void)[] = [];

  /** Sets a property. The old value is put back by assignment, so an engine's setter hears of both. */
  set<Owner, Key extends keyof Owner>(target: Owner, key: Key, value: Owner[Key]): void {
    const before = target[key];
    target[key] = value;
    this.#undo.push(() => (target[key] = before));
  }

  /** Sets several properties, as `set` does. */
  assign<Owner>(target: Owner, values: Partial<Owner>): void {
    for (const key in values) this.set(target, key, values[key]!);
  }

  /**
   * Sends calls of one object's method to a handler, which gets the original, bound to the object, before the call's
   * own arguments. Other code may wrap the same method before or after, and keeps its wrapper when this is undone.
   */
  wrap<Name extends string, Owner extends Record<Name, (...parameters: never[]) => unknown>>(
    target: Owner,
    name: Name,
    handler: (original: Owner[Name], ...parameters: Parameters<Owner[Name]>) => unknown,
  ): void {
    const methods: Partial<Record<Name, Method>> = target;
    const own = Object.hasOwn(target, name) ? target[name] : undefined;
    // The prototype is read on each call, since an engine's optional modules may add the method later.
    const original: Method = (...parameters) =>
      (own ?? (Object.getPrototypeOf(target) as Owner)[name]).apply(target, parameters);
    let isActive = true;
    const wrapper: Method = (...parameters) =>
      isActive
        ? handler(original as Owner[Name], ...(parameters as never[] as Parameters<Owner[Name]>))
        : original(...parameters);
    methods[name] = wrapper;
    this.#undo.push(() => {
      isActive = false;
      if (target[name] !== wrapper) return;
      if (own) methods[name] = own;
      else delete methods[name];
    });
  }

  /** Adds the undoing of any other change, such as a listener to remove. */
  onRestore(undo: () => void): void {
    this.#undo.push(undo);
  }

  /** Runs `work`, and then undoes the changes that it made, even if it throws. Earlier changes stay. */
  during<Result>(work: () => Result): Result {
    const count = this.#undo.length;
    try {
      return work();
    } finally {
      this.#restoreTo(count);
    }
  }

  /** Undoes every change, even if undoing one of them throws. The stack can then be used again. */
  restore(): void {
    this.#restoreTo(0);
  }

  #restoreTo(count: number): void {
    const undo = this.#undo;
    try {
      while (undo.length > count) undo.pop()!();
    } finally {
      if (undo.length > count) this.#restoreTo(count);
    }
  }
}
