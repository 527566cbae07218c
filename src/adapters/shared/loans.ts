/** Changes to an engine's objects that are to be undone. */
export class Loans {
  readonly #undo: (() => void)[] = [];

  /** Sets a property until `restore`. */
  set<Target, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    const before = target[key];
    this.#undo.push(() => (target[key] = before));
    target[key] = value;
  }

  onRestore(undo: () => void): void {
    this.#undo.push(undo);
  }

  /** Runs `work`, and then undoes the changes that it made, even if it throws. */
  during<Result>(work: () => Result): Result {
    const count = this.#undo.length;
    try {
      return work();
    } finally {
      this.restore(count);
    }
  }

  restore(keep = 0): void {
    while (this.#undo.length > keep) this.#undo.pop()!();
  }
}
