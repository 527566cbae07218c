/** One array for each length. Resizing a single array on every frame would make garbage. */
export class Lists<Item> {
  private readonly byLength: (Item[] | undefined)[] = [];

  ofLength(length: number): Item[] {
    return (this.byLength[length] ??= Array.from<Item>({ length }));
  }
}

/** A list that is refilled on every frame, and makes no garbage once it has been as long before. */
export class Refill<Item> {
  count = 0;
  readonly items: Item[] = [];
  private readonly lists = new Lists<Item>();

  add(item: Item): void {
    this.items[this.count++] = item;
  }

  /** An array of exactly the items added, valid until the next call. */
  toArray(): Item[] {
    const list = this.lists.ofLength(this.count);
    for (let k = 0; k < this.count; k++) list[k] = this.items[k];
    return list;
  }

  /** Insertion sort: stable, in place, and quick on a list that is nearly in order. */
  sort(isBefore: (a: Item, b: Item) => boolean): void {
    const { items } = this;
    for (let k = 1; k < this.count; k++) {
      const item = items[k];
      let at = k;
      for (; at > 0 && isBefore(item, items[at - 1]); at--) items[at] = items[at - 1];
      items[at] = item;
    }
  }
}

/** A `Refill` that keeps its objects, and hands them out again. */
export class Pool<Item> extends Refill<Item> {
  constructor(private readonly create: () => Item) {
    super();
  }

  next(): Item {
    return (this.items[this.count++] ??= this.create());
  }

  /** Takes an item out of use, and puts the last one in its place. */
  release(index: number): void {
    const item = this.items[index];
    this.items[index] = this.items[--this.count];
    this.items[this.count] = item;
  }
}
