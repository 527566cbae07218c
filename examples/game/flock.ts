import type { Control } from './controls.js';
import { breeds, Duck } from './rules/ducks.js';

/** Who is on the pond. People take ducks over from bots, and bots make the number up. */
export class Flock {
  readonly ducks: Duck[] = [];
  /** The control of each duck that a person steers, as last read. */
  readonly people = new Map<Duck, Control>();
  /** The number that bots make up. */
  size = 4;
  readonly #everyDuck = breeds.map((_, seat) => new Duck(seat));
  /** Those who left with a key still down, and must let go before they can join again. */
  readonly #leaving = new Set<string>();

  /** The number of ducks, once it has settled. */
  get count(): number {
    return Math.max(this.size, this.people.size);
  }

  get bots(): Duck[] {
    return this.ducks.filter((duck) => !this.people.has(duck));
  }

  /** A control joins by any move, and leaves by its button or by being unplugged. Returns the ducks taken. */
  seatPeople(controls: readonly Control[]): Duck[] {
    const before = new Map(this.people);
    for (const [duck, { label }] of this.people) {
      const control = controls.find((other) => other.label === label);
      if (control && !control.leave) this.people.set(duck, control);
      else this.people.delete(duck);
    }
    for (const label of this.#leaving)
      if (!controls.some((other) => other.label === label)) this.#leaving.delete(label);
    for (const control of controls) {
      const isActive = control.x !== 0 || control.y !== 0 || control.quack;
      if (control.leave) this.#leaving.add(control.label);
      else if (!isActive) this.#leaving.delete(control.label);
      if (!isActive || this.#leaving.has(control.label) || [...this.people.values()].includes(control))
        continue;
      const duck = this.bots[0] ?? this.#freeDuck;
      if (duck) this.people.set(duck, control);
    }
    return [...this.people]
      .filter(([duck, { label }]) => before.get(duck)?.label !== label)
      .map(([duck]) => duck);
  }

  /** Brings `ducks` into line with `people` and `size`, and tells who came and went. */
  settle(): { joined: Duck[]; left: Duck[] } {
    const before = [...this.ducks];
    this.ducks.push(...[...this.people.keys()].filter((duck) => !before.includes(duck)));
    while (this.ducks.length < this.size) this.ducks.push(this.#freeDuck!);
    while (this.ducks.length > this.count) this.ducks.splice(this.ducks.indexOf(this.bots.at(-1)!), 1);
    return {
      joined: this.ducks.filter((duck) => !before.includes(duck)),
      left: before.filter((duck) => !this.ducks.includes(duck)),
    };
  }

  get #freeDuck(): Duck | undefined {
    return this.#everyDuck.find((duck) => !this.ducks.includes(duck) && !this.people.has(duck));
  }
}
