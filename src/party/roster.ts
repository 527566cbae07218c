import { isObject, reject } from '../support/checks.js';
import { InsetSettings, MOST_PLAYERS, type Settings } from '../options/settings.js';
import type { Inset, Inset3D, InsetStyle } from '../options/types.js';
import { MOST_SEATS, Seat } from './seat.js';

const byRank = (a: Seat, b: Seat): number => a.rank - b.rank;

/** Who has joined, and in what order. */
export class Roster {
  /** The seat of the rectangle that a layout may keep for the game. */
  readonly spare = new Seat(0, false);
  /** Every seat in use, those that are shrinking away included. */
  seats: Seat[] = [this.spare];
  /** Those present, in order. */
  players: Seat[] = [];
  insets: Seat[] = [];
  things: Seat[] = [];
  /** Set when someone joins or leaves, or their order or weight changes. The update clears it. */
  hasChanged = false;
  /** A player who rejoins gets their place, weight and zoom back. */
  private readonly memory = new WeakMap<object, Pick<Seat, 'rank' | 'weight' | 'zoom'>>();
  private nextRank = 0;

  seatOf(player: unknown, name = 'player'): Seat {
    const seat = this.players.find(({ subject }) => subject === player);
    return seat ?? reject(name, 'one of the players', player, RangeError);
  }

  add(player: unknown): void {
    if (!isObject(player)) reject('player', 'an object', player);
    if (this.players.some(({ subject }) => subject === player)) {
      reject('player', 'added only once', player, RangeError);
    }
    if (this.players.length === MOST_PLAYERS) {
      reject('the number of players', `at most ${MOST_PLAYERS}`, MOST_PLAYERS + 1, RangeError);
    }
    const seat = this.seats.find((old) => old.isPlayer && old.subject === player) ?? this.createSeat(true);
    Object.assign(
      seat,
      { subject: player, isPresent: true },
      this.memory.get(player) ?? { rank: this.nextRank++ },
    );
    // Nobody followed them while they were away.
    seat.isTracked = false;
    this.players = [...this.players, seat].toSorted(byRank);
    this.hasChanged = true;
  }

  remove(player: unknown): void {
    const seat = this.seatOf(player);
    seat.isPresent = false;
    this.memory.set(player as object, { rank: seat.rank, weight: seat.weight, zoom: seat.zoom });
    this.players = this.players.filter((other) => other !== seat);
    this.hasChanged = true;
  }

  setPlayers(players: readonly object[]): void {
    const present = this.players.map(({ subject }) => subject);
    if (players.length === present.length && players.every((player, k) => player === present[k])) return;
    for (const player of present) if (!players.includes(player as object)) this.remove(player);
    for (const player of players) if (!present.includes(player)) this.add(player);
    // The same ranks are dealt out again, so that the places of those who are away stay open.
    const ranks = this.players.map(({ rank }) => rank);
    this.players = players.map((player, k) => Object.assign(this.seatOf(player), { rank: ranks[k] }));
    this.hasChanged = true;
  }

  teleport(subject: unknown): void {
    const seats = this.seats.filter((seat) => seat.isPresent && seat.subject && seat.subject === subject);
    for (const seat of seats.length > 0 ? seats : [this.seatOf(subject)]) seat.hasTeleported = true;
  }

  setTrait(player: unknown, trait: 'weight' | 'zoom', value: number): void {
    const seat = this.seatOf(player);
    this.hasChanged ||= value !== seat[trait];
    seat[trait] = value;
  }

  setThings(things: readonly object[]): void {
    const old = this.things;
    for (const seat of old) seat.isPresent = things.includes(seat.subject as object);
    this.things = [...new Set(things)].map((subject, rank) => {
      const seat = old.find((other) => other.subject === subject) ?? this.createSeat(false);
      return Object.assign(seat, { subject, rank });
    });
    this.hasChanged ||= old.length !== this.things.length || old.some(({ isPresent }) => !isPresent);
  }

  setInsets(insets: readonly (Inset | Inset3D)[], usual: InsetStyle, { divider }: Settings): void {
    const unclaimed = new Set(this.insets);
    const claim = (matches: (seat: Seat) => boolean): Seat | undefined => {
      const seat = [...unclaimed].find(matches);
      if (seat) unclaimed.delete(seat);
      return seat;
    };
    const kept = insets
      .map((options) => claim((seat) => seat.inset?.options === options))
      .map((seat, k) => seat ?? claim(({ subject }) => subject === insets[k].follow));
    for (const seat of unclaimed) seat.isPresent = false;
    this.hasChanged ||= unclaimed.size > 0 || kept.includes(undefined);
    this.insets = insets.map((options, rank) => {
      const inset = { options, settings: new InsetSettings(options, usual, divider) };
      return Object.assign(kept[rank] ?? this.createSeat(false), { subject: options.follow, inset, rank });
    });
  }

  /** Frees the seats of those who have left, and whose views are gone. */
  sweep(): void {
    for (let k = this.seats.length - 1; k > 0; k--) {
      if (!this.seats[k].isPresent && !this.seats[k].shot) this.seats.splice(k, 1);
    }
  }

  private createSeat(isPlayer: boolean): Seat {
    // With no seat free, one who is leaving goes at once.
    if (this.seats.length === MOST_SEATS)
      this.seats.splice(
        this.seats.findIndex(({ isPresent }) => !isPresent),
        1,
      );
    const taken = new Set(this.seats.map(({ index }) => index));
    let index = 0;
    while (taken.has(index)) index++;
    const seat = new Seat(index, isPlayer);
    this.seats.push(seat);
    return seat;
  }
}
