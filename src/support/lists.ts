/** Empties a list, but for its first items. Setting its length would free its storage, and so make garbage. */
export function clear<Item>(list: Item[], kept = 0): void {
  while (list.length > kept) list.pop();
}

/** Insertion sort: stable, in place, and quick on a list that is nearly in order. */
export function sort<Item>(list: Item[], isBefore: (a: Item, b: Item) => boolean): void {
  for (let k = 1; k < list.length; k++) {
    const item = list[k];
    let at = k;
    for (; at > 0 && isBefore(item, list[at - 1]); at--) list[at] = list[at - 1];
    list[at] = item;
  }
}

/** A list that keeps the objects that are taken off it, and hands them out again. */
export class Pool<Item> {
  readonly items: Item[] = [];
  /** The items, and then those that are out of use. */
  private readonly all: Item[] = [];

  constructor(private readonly create: () => Item) {}

  next(): Item {
    const item = (this.all[this.items.length] ??= this.create());
    this.items.push(item);
    return item;
  }

  /** Takes an item out of use, and puts the last one in its place. */
  release(index: number): void {
    const { items, all } = this;
    const last = items.length - 1;
    all[last] = items[index];
    all[index] = items[index] = items[last];
    items.pop();
  }
}
