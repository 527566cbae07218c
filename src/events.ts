import type { Placement } from './layout/plan.js';
import { ofType, oneOf } from './support/checks.js';
import type { ReadOnly } from './support/read-only.js';

type Placed = ReadOnly<Placement>;

export type SplitScreenEventName = 'merge' | 'split';

export interface SplitScreenEvent<Player> {
  /** The whole: those who now share a view after a merge, or who did before a split. */
  readonly players: Player[];
  /** Its parts: before a merge, or after a split. */
  readonly groups: Player[][];
}

type Listener = (event: SplitScreenEvent<never>) => void;

/** Tells the game of merges and splits. Joining and leaving are neither. */
export class Events {
  private readonly listeners = { merge: new Set<Listener>(), split: new Set<Listener>() };
  private readonly pending: (() => void)[] = [];

  on(name: SplitScreenEventName, listener: Listener): () => void {
    oneOf('merge', 'split')(name, 'the event');
    ofType('function')(listener, 'the listener');
    this.listeners[name].add(listener);
    return () => void this.listeners[name].delete(listener);
  }

  /** Compares the groups with those of the last update. */
  collect(players: readonly Placed[]): void {
    const stayers = players.filter(before);
    this.collectKind('split', stayers, before, now);
    this.collectKind('merge', stayers, now, before);
  }

  /** Comes last in an update, so that a listener sees a whole frame, and may change anything. */
  deliver(): void {
    while (this.pending.length > 0) this.pending.shift()?.();
  }

  private collectKind(name: SplitScreenEventName, players: Placed[], whole: GroupKey, part: GroupKey): void {
    if (this.listeners[name].size === 0) return;
    for (const members of partition(players, whole)) {
      const parts = partition(members, part);
      if (parts.length < 2) continue;
      const event = { players: subjects(members), groups: parts.map(subjects) };
      for (const listener of this.listeners[name]) {
        this.pending.push(() => this.listeners[name].has(listener) && listener(event));
      }
    }
  }
}

type GroupKey = (player: Placed) => unknown;
const before: GroupKey = ({ previousGroup }) => previousGroup;
const now: GroupKey = ({ group }) => group;

const subjects = (players: Placed[]): never[] => players.map(({ target }) => target.subject as never);

function partition(players: Placed[], key: GroupKey): Placed[][] {
  const groups = new Set(players.map(key));
  return [...groups].map((group) => players.filter((player) => key(player) === group));
}
