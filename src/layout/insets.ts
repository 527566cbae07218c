import type { InsetSettings } from '../options/settings.js';
import type { Corner } from '../options/types.js';
import type { Stage } from '../stage.js';
import { Refill } from '../support/lists.js';
import type { Group } from './group.js';

/** A place on screen has bit 0 set on the right, and bit 1 at the bottom. A detour flips bits. */
const CORNERS: Record<Corner, number> = {
  'top-left': 0,
  'top-right': 1,
  'bottom-left': 2,
  'bottom-right': 3,
};
/** These two bits take it from the side to the middle, across and down. */
const MIDWAY = { across: 4, down: 8 };
/** The last is the centre of the screen. */
const DETOURS = 1 + MIDWAY.across + MIDWAY.down;
/**
 * Parts of the screen: an inset leaves when a player comes this near, for a place from which they are this far.
 * If it all but covers one, any place that it need not leave will do.
 */
const CLEARANCE = { leave: 0.06, return: 0.14, covering: 0.02 };
/** The part of the screen's width and height within which an inset fits, unless it has a size. */
const USUAL_SIZE = 0.25;
/** The insets of picture-in-picture shrink so as to cover no more than this part of the screen. */
const MOST_COVER = 0.25;

const trial = { clearance: 0.5 };

/** Sets the size of an inset's rectangle, and of the picture in it. */
export function sizeInset(group: Group, style: InsetSettings, stage: Stage): void {
  const { screen } = stage;
  const aspect = style.aspect || screen.width / screen.height;
  const others = group.leader.isPlayer ? stage.groups.length - 1 : 1;
  const cover = others > 1 ? MOST_COVER / others : 1;
  const crowded = Math.sqrt((cover * screen.width * screen.height) / aspect);
  const rim = 2 * Math.min(Math.abs(style.margin), stage.shortSide / 4);
  const height = Math.min(
    style.size * screen.height || USUAL_SIZE * Math.min(screen.height, screen.width / aspect),
    crowded,
    screen.height - rim,
    (screen.width - rim) / aspect,
  );
  group.rect.height = Math.min(screen.height, Math.max(1, Math.round(height)));
  group.rect.width = Math.min(screen.width, Math.max(1, Math.round(height * aspect)));
  group.magnification = style.scale || (stage.isFlat ? 1 : group.rect.height / screen.height);
}

/** Lines the insets up from their corners, and keeps them off the players beneath. */
export class InsetPlacer {
  readonly insets = new Refill<Group>();
  /** By corner: how much of the present row is taken, where that row starts, and how high it is. */
  private readonly taken = new Float64Array(4);
  private readonly rowStarts = new Float64Array(4);
  private readonly rowHeights = new Float64Array(4);

  /** Places those in `insets`, which have their sizes. */
  place(stage: Stage): void {
    for (let corner = 0; corner < 4; corner++)
      this.taken[corner] = this.rowStarts[corner] = this.rowHeights[corner] = 0;
    for (let k = 0; k < this.insets.count; k++) {
      const group = this.insets.items[k];
      const style = group.inset;
      if (!style) continue;
      const home = CORNERS[style.corner];
      if (!style.avoidPlayers || !group.leader.formerGroup) group.detour = 0;
      if (style.avoidPlayers) this.chooseDetour(group, style, k, stage);
      this.moveTo(group, style, home ^ group.detour, stage, true);
      group.centreInRect();
      group.stand.copy(group.centre);
      group.setGoals(stage);
    }
  }

  /** Home if that is well clear; else where it is, if that is clear; else the first place that is, or the clearest. */
  private chooseDetour(group: Group, style: InsetSettings, placed: number, stage: Stage): void {
    let best = group.detour;
    let bestClearance = CLEARANCE.leave;
    let isCovering = false;
    for (let attempt = 0; attempt <= DETOURS; attempt++) {
      const detour = attempt === 0 ? 0 : attempt === 1 ? group.detour : attempt - 1;
      this.moveTo(group, style, CORNERS[style.corner] ^ detour, stage, false);
      measureClearance(group, stage);
      if (this.overlaps(group, placed)) trial.clearance = -1;
      if (trial.clearance >= (attempt === 1 ? CLEARANCE.leave : CLEARANCE.return)) {
        group.detour = detour;
        return;
      }
      if (attempt === 1) isCovering = trial.clearance < CLEARANCE.covering;
      if (trial.clearance <= bestClearance) continue;
      best = detour;
      bestClearance = trial.clearance;
    }
    if (isCovering) group.detour = best;
  }

  private overlaps({ rect, inset }: Group, placed: number): boolean {
    for (let k = 0; k < placed && inset && inset.margin >= 0; k++) {
      if (rect.overlaps(this.insets.items[k].rect)) return true;
    }
    return false;
  }

  private moveTo({ rect }: Group, style: InsetSettings, place: number, stage: Stage, isFinal: boolean): void {
    const { screen } = stage;
    const corner = place & 3;
    const gap = Math.min(style.margin, stage.shortSide / 4);
    const edge = Math.max(0, gap);
    const isFull = this.taken[corner] > 0 && this.taken[corner] + rect.width + 2 * edge > screen.width;
    const along = isFull ? 0 : this.taken[corner];
    const rowStart = this.rowStarts[corner] + (isFull ? this.rowHeights[corner] + gap : 0);
    const x = Math.max(0, Math.min(Math.round(edge + along), screen.width - rect.width));
    const y = Math.max(0, Math.min(Math.round(edge + rowStart), screen.height - rect.height));
    rect.x = corner & 1 ? screen.width - rect.width - x : x;
    rect.y = corner & 2 ? screen.height - rect.height - y : y;
    if (place & MIDWAY.across) rect.x = Math.round((screen.width - rect.width) / 2);
    if (place & MIDWAY.down) rect.y = Math.round((screen.height - rect.height) / 2);
    if (!isFinal || place !== corner) return;
    this.taken[corner] = along + rect.width + gap;
    this.rowStarts[corner] = rowStart;
    this.rowHeights[corner] = Math.max(isFull ? 0 : this.rowHeights[corner], rect.height);
  }
}

/** Sets `trial.clearance`: the part of the screen between an inset and the nearest player beneath. */
function measureClearance({ rect }: Group, stage: Stage): void {
  trial.clearance = 1;
  for (let k = 0; k < stage.players.length; k++) {
    const { goal, group } = stage.players[k];
    const across = Math.abs(goal.x - rect.x - rect.width / 2) - rect.width / 2;
    const down = Math.abs(goal.y - rect.y - rect.height / 2) - rect.height / 2;
    if (!group?.inset) trial.clearance = Math.min(trial.clearance, Math.max(across, down) / stage.shortSide);
  }
}
