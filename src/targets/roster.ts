import type { Context } from '../context/context.js';
import { reject } from '../support/checks.js';
import { originalOf } from '../options/changes.js';
import { InsetSettings, MOST_PLAYERS, type Settings } from '../options/settings.js';
import type { Inset, InsetStyle } from '../options/types.js';
import type { Inset3D } from '../options/types-3d.js';
import type { ReadOnly } from '../support/read-only.js';
import { REST } from '../support/tuning.js';
import { commitFocus, type FocusRequest } from './focus.js';
import { areAlike, baseOf, shareHeading } from './headings.js';
import { locate } from './locator.js';
import { MOST_TARGETS, Target, type PreviousFrame } from './target.js';
import { project, track } from './tracker.js';

const NOBODY: readonly Target[] = [];

/** The first stage's output: everything that cameras follow, as it is in this update. */
export interface Targets {
  /** All of them, those whose views are still shrinking away included. */
  readonly all: readonly Target[];
  /** Those present, in order. */
  readonly players: readonly Target[];
  readonly insets: readonly Target[];
  readonly things: readonly Target[];
  /** Whether something changed at a stroke: a player joined or left, or the game replaced the layout. */
  readonly hasJumped: boolean;
  /** Seconds for which no player has moved. */
  readonly restTime: number;
  /** Whether all players look nearly the same way, so that their points agree on where each is. */
  readonly isAligned: boolean;
  /** In the order in which they were made. */
  readonly focuses: readonly FocusRequest[];
}

/** The first stage: who has joined, in what order, and where they are. */
export class Roster implements Targets {
  all: Target[] = [];
  players: Target[] = [];
  insets: Target[] = [];
  things: Target[] = [];
  hasJumped = false;
  restTime = 0;
  isAligned = true;
  focuses: FocusRequest[] = [];
  /** Whether the game has changed anything but positions since the last update. */
  isChanged = false;
  /** A player who rejoins gets their place, weight and zoom back. */
  private readonly memory = new WeakMap<object, Pick<Target, 'rank' | 'weight' | 'zoom'>>();
  private nextRank = 0;
  /** Whether any player has ever had angles of their own. */
  private hasHeadings = false;

  targetOf(player: unknown, name = 'player'): Target {
    const target = this.players.find(({ subject }) => subject === player);
    return target ?? reject(name, 'one of the players', player, RangeError);
  }

  add(player: object): void {
    if (this.players.some(({ subject }) => subject === player)) {
      reject('player', 'added only once', player, RangeError);
    }
    if (this.players.length === MOST_PLAYERS) {
      reject('the number of players', `at most ${MOST_PLAYERS}`, MOST_PLAYERS + 1, RangeError);
    }
    const target = this.all.find((old) => old.isPlayer && old.subject === player) ?? this.createTarget(true);
    Object.assign(
      target,
      { subject: player, isPresent: true },
      this.memory.get(player) ?? { rank: this.nextRank++ },
    );
    // Nobody followed them while they were away.
    target.isTracked = false;
    this.players = [...this.players, target].toSorted((a, b) => a.rank - b.rank);
    this.hasJumped = true;
  }

  remove(player: unknown): void {
    const target = this.targetOf(player);
    target.isPresent = false;
    this.memory.set(player as object, { rank: target.rank, weight: target.weight, zoom: target.zoom });
    this.players = this.players.filter((other) => other !== target);
    this.hasJumped = true;
  }

  setPlayers(players: readonly object[]): void {
    const present = this.players.map(({ subject }) => subject);
    if (players.length === present.length && players.every((player, k) => player === present[k])) return;
    for (const player of present) if (!players.includes(player as object)) this.remove(player);
    for (const player of players) if (!present.includes(player)) this.add(player);
    // The same ranks are dealt out again, so that the places of those who are away stay open.
    const ranks = this.players.map(({ rank }) => rank);
    this.players = players.map((player, k) => Object.assign(this.targetOf(player), { rank: ranks[k] }));
    this.hasJumped = true;
  }

  teleport(subject: unknown): void {
    const targets = this.withPlaces().filter(
      (target) => target.isPresent && target.subject && target.subject === subject,
    );
    for (const target of targets.length > 0 ? targets : [this.targetOf(subject)]) target.hasTeleported = true;
  }

  /** All targets, and the places that have a focus. */
  withPlaces(): Target[] {
    return [...this.all, ...this.focuses.map(({ place }) => place)];
  }

  setWeight(player: unknown, weight: number): void {
    const target = this.targetOf(player);
    this.markChange(weight !== target.weight);
    target.weight = weight;
  }

  setZoom(player: unknown, zoom: number): void {
    this.targetOf(player).zoom = zoom;
    this.markChange(false);
  }

  setThings(things: readonly object[]): void {
    const old = this.things;
    for (const target of old) target.isPresent = things.includes(target.subject as object);
    this.things = [...new Set(things)].map((subject, rank) => {
      const target = old.find((other) => other.subject === subject) ?? this.createTarget(false);
      return Object.assign(target, { subject, rank });
    });
  }

  setInsets(insets: readonly (Inset | Inset3D)[], usual: InsetStyle, { divider }: Settings): void {
    const unclaimed = new Set(this.insets);
    const claim = (matches: (target: Target) => boolean): Target | undefined => {
      const target = [...unclaimed].find(matches);
      if (target) unclaimed.delete(target);
      return target;
    };
    const kept = insets
      .map((options) => claim((target) => originalOf(target.inset?.options) === originalOf(options)))
      .map((target, k) => target ?? claim(({ subject }) => subject === insets[k].follow));
    for (const target of unclaimed) target.isPresent = false;
    this.hasJumped ||= unclaimed.size > 0 || kept.includes(undefined);
    this.insets = insets.map((options, rank) => {
      const inset = { options, settings: new InsetSettings(options, usual, divider) };
      return Object.assign(kept[rank] ?? this.createTarget(false), {
        subject: options.follow,
        inset,
        rank,
        isLikePlayer: undefined,
      });
    });
  }

  /** Says that options have changed, and whether the layout will jump for that. */
  markChange(isJump: boolean): void {
    this.isChanged = true;
    this.hasJumped ||= isJump;
  }

  update(context: Context, previous: PreviousFrame): ReadOnly<Targets> {
    this.hasJumped ||= context.isFirst;
    const { all, players, focuses } = this;
    for (const focus of focuses) locate(context, focus.place);
    for (const target of all) {
      target.previousCamera = previous.cameraOf(target);
      if (!target.isPresent) continue;
      track(context, target, focuses);
      this.hasHeadings ||= target.isPlayer && (target.orientation.isSteered || !!target.orientation.rig);
      if (target.isPlayer) continue;
      shareHeading(context, target, NOBODY);
      project(context, target, undefined);
    }
    let isAligned = true;
    for (let k = 0; k < players.length; k++) {
      if (this.hasHeadings) {
        shareHeading(context, players[k], players);
        isAligned &&= areAlike(players[0], players[k], this.isAligned);
      }
      project(context, players[k], this.hasHeadings ? baseOf(players, k) : undefined);
    }
    this.isAligned = isAligned;
    this.restTime += context.seconds;
    for (const { step, hasLeapt, deadZoned, point, deadZoneOffset } of players) {
      if (isAligned || this.hasJumped) {
        deadZoned.copy(point);
        deadZoned.add(deadZoneOffset);
      }
      const moved = Math.abs(step.x) + Math.abs(step.y) + Math.abs(step.z);
      if (hasLeapt || moved > REST.speed * context.shortSide * context.seconds) this.restTime = 0;
    }
    return this;
  }

  /** Ends an update, and forgets those who have left and whose views are gone. */
  commit(frame: PreviousFrame): void {
    this.hasJumped = this.isChanged = false;
    for (let k = this.all.length - 1; k >= 0; k--) {
      const target = this.all[k];
      target.hasTeleported = false;
      if (!target.isPresent && !frame.cameraOf(target)) this.all.splice(k, 1);
    }
    for (const focus of this.focuses) commitFocus(focus, this.players, frame);
  }

  private createTarget(isPlayer: boolean): Target {
    // With no index free, one who is leaving goes at once.
    if (this.all.length === MOST_TARGETS - 1)
      this.all.splice(
        this.all.findIndex(({ isPresent }) => !isPresent),
        1,
      );
    // Index 0 is the spare rectangle's.
    let index = 1;
    while (this.all.some((target) => target.index === index)) index++;
    const target = new Target(index, isPlayer);
    this.all.push(target);
    return target;
  }
}
