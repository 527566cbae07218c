import type { Context } from '../context/context.js';
import type { Plan } from '../layout/plan.js';
import { Refill } from '../support/lists.js';
import type { ReadOnly } from '../support/read-only.js';
import type { Targets } from '../targets/roster.js';
import type { Behaviour } from './behaviour.js';
import { Confine } from './confine.js';
import { Follow } from './follow.js';
import { Hold } from './hold.js';
import { KeepInFrame } from './keep-in-frame.js';
import { KeepInView } from './keep-in-view.js';
import type { Shake } from './shake.js';
import { Smooth } from './smooth.js';

/**
 * All camera behaviours, in the order in which each hook runs. `own` is pixel snapping in 2D and the spring arm in 3D,
 * so that a game downloads only one of them.
 */
function createBehaviours(shake: Shake, own: Behaviour): Behaviour[] {
  return [
    new Follow(),
    new Hold(),
    new KeepInFrame(),
    new KeepInView(),
    shake,
    own,
    new Confine(),
    new Smooth(),
  ];
}

/** For each hook, the behaviours that have it and that have something to do in this update. */
export class Behaviours {
  readonly framing = new Refill<Behaviour>();
  readonly aiming = new Refill<Behaviour>();
  readonly finishing = new Refill<Behaviour>();
  private readonly all: { behaviour: Behaviour; lists: Refill<Behaviour>[] }[];

  constructor(shake: Shake, own: Behaviour) {
    this.all = createBehaviours(shake, own).map((behaviour) => ({
      behaviour,
      lists: [
        behaviour.frame && this.framing,
        behaviour.aim && this.aiming,
        behaviour.finish && this.finishing,
      ].filter((list) => !!list),
    }));
  }

  begin(targets: ReadOnly<Targets>, plan: ReadOnly<Plan>, context: Context): void {
    this.framing.count = this.aiming.count = this.finishing.count = 0;
    for (let k = 0; k < this.all.length; k++) {
      const { behaviour, lists } = this.all[k];
      if (behaviour.begin(targets, plan, context))
        for (let at = 0; at < lists.length; at++) lists[at].add(behaviour);
    }
  }
}
