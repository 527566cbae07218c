import { mirror, originals } from './mirror.js';
import type { Placement } from './placement.js';

/** CSS pixels round an element's box in which a shadow, or a child that sticks out, is allowed for. */
const overhang = 64;

/** A touch has no hover before it, so it may begin on a copy. */
const forwardedEvents = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'touchstart',
  'touchmove',
  'touchend',
  'touchcancel',
  'mousedown',
  'mouseup',
  'click',
];

/** Where one instance of a label goes. */
export interface Slot extends Placement {
  readonly clipPath: string;
  /** Whether its position is in the part of the view that nothing covers. */
  readonly isInside: boolean;
  zIndex?: number;
}

/** A box the size of the screen that clips, and in it, one that is transformed. */
function createHolder(parent: Element): HTMLElement {
  const [clip, holder] = [0, 1].map(() => parent.ownerDocument.createElement('div'));
  clip.style.cssText = 'position:absolute;inset:0';
  holder.style.cssText = 'position:absolute;left:0;top:0;transform-origin:0 0';
  return parent.appendChild(clip).appendChild(holder);
}

/**
 * An element, and its copies in other views. The element never moves in the document, which would lose its focus and
 * restart its animations: its holder takes on the clip and transform of whichever view has it.
 */
export class Instances {
  readonly #element: Element;
  /** The first holds the element, so that it is the one which a search by id finds. */
  readonly #holders: HTMLElement[] = [];
  readonly #parent: Element;
  #slots: Slot[] = [];
  /** The id of the view in which a pointer was last over it. */
  #pointedView: number | undefined;
  #size = 0;

  constructor(element: Element, parent: Element) {
    this.#element = element;
    this.#parent = parent;
    this.#addHolder();
  }

  /** Puts the element in its holder, unless it is there. */
  adopt(): void {
    if (this.#element.parentNode !== this.#holders[0]) this.#holders[0].append(this.#element);
  }

  /** How far from its anchor it may draw, in CSS pixels. While hidden it has no size, so the last one stands. */
  measure(): number {
    const [holder] = this.#holders;
    const { offsetWidth = 0, offsetHeight = 0 } = this.#element as Partial<HTMLElement>;
    this.#size = Math.max(holder.offsetWidth, holder.offsetHeight, offsetWidth, offsetHeight) || this.#size;
    return this.#size + overhang;
  }

  show(slots: Slot[]): void {
    const holders = this.#holders;
    const pointed = slots.find(({ view }) => view.id === this.#pointedView);
    if (!pointed) this.#pointedView = undefined;
    const home = pointed ?? slots.find(({ isInside }) => isInside);
    this.#slots = slots.sort((a, b) => Number(b === home) - Number(a === home));
    while (holders.length < slots.length) this.#addHolder();
    while (holders.length > Math.max(1, slots.length)) holders.pop()!.parentElement!.remove();
    holders[0].parentElement!.style.display = slots.length > 0 ? '' : 'none';
    slots.forEach(({ clipPath, zIndex, transform }, index) => {
      Object.assign(holders[index].parentElement!.style, { clipPath, zIndex });
      holders[index].style.transform = transform;
    });
  }

  /** Brings the copies up to date. */
  mirror(): void {
    for (const holder of this.#holders.slice(1)) mirror([this.#element], holder);
  }

  remove(): void {
    for (const holder of this.#holders) {
      holder.replaceChildren();
      holder.parentElement!.remove();
    }
  }

  #addHolder(): void {
    const holder = createHolder(this.#parent);
    const index = this.#holders.push(holder) - 1;
    // The element changes places with a copy that is pointed at, so that hover, focus and clicks are its own.
    holder.addEventListener(
      'pointerover',
      () => {
        this.#pointedView = this.#slots[index]?.view.id;
        this.show(this.#slots);
      },
      true,
    );
    if (index === 0) return;
    holder.setAttribute('aria-hidden', 'true');
    for (const type of forwardedEvents)
      holder.addEventListener(type, forward, { capture: true, passive: false });
  }
}

function forward(event: Event): void {
  event.stopPropagation();
  const twin = new (event.constructor as typeof Event)(event.type, event);
  const isAllowed = originals.get(event.target!)?.dispatchEvent(twin);
  // A click on the original has followed its link or ticked its box.
  if (!isAllowed || event.type === 'click') event.preventDefault();
}
