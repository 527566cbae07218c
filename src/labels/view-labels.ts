import { isShown, reject } from '../adapter/index.js';
import { type AnyView, type Frame, pictureRect } from '../index.js';
import { clipPathOf } from './clip-path.js';
import { Instances, type Slot } from './instances.js';
import { placeIn } from './placement.js';
import type { Label } from './types.js';

/** The size of the outer element in CSS pixels. Its size in the window tells how its ancestors scale it. */
const probeSize = 64;

/** Lays DOM elements over a canvas. Each shows in every view that shows its place, and is clipped to that view. */
export class ViewLabels {
  /** Holds all the labels. It goes in after the canvas, unless you have put it elsewhere in the page. */
  readonly element: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  /** Lies over the canvas's picture, with one CSS pixel for a screen unit. */
  readonly #screen: HTMLElement;
  readonly #instances = new Map<Element, Instances>();

  constructor(canvas: HTMLCanvasElement) {
    if (!canvas?.ownerDocument) reject('canvas', 'a canvas element', canvas);
    this.#canvas = canvas;
    this.element = canvas.ownerDocument.createElement('div');
    this.element.style.cssText = `position:absolute;left:0;top:0;width:${probeSize}px;height:${probeSize}px;pointer-events:none`;
    this.#screen = this.element.appendChild(canvas.ownerDocument.createElement('div'));
    this.#screen.style.cssText = 'position:absolute;left:0;top:0;overflow:clip;transform-origin:0 0';
  }

  /** Shows these labels and no others. An element that was in the last list and is not in this one leaves the page. */
  update<ViewType extends AnyView>(frame: Frame<unknown, ViewType>, labels: Iterable<Label<ViewType>>): void {
    if (!frame?.views) reject('frame', 'the frame that update or render returns', frame);
    const wanted = this.#sync(labels as Iterable<Label>);
    if (wanted.size === 0) return;
    if (!this.element.parentNode) this.#canvas.after(this.element);

    // All that is measured comes before all that is moved, so that the browser lays the page out once.
    const picture = pictureRect(this.#canvas);
    const probe = this.element.getBoundingClientRect();
    const views = frame.views.filter(isShown);
    const clipPaths = views.map((view, index) => clipPathOf(view, views.slice(index + 1)));
    const placed = [...wanted].map(([element, label]) => {
      const instances = this.#instances.get(element)!;
      const reach = instances.measure();
      const slots = views.flatMap((view, index): Slot | [] => {
        const placement = placeIn(view, label, reach);
        if (!placement) return [];
        return { ...placement, clipPath: clipPaths[index], isInside: frame.viewAt(placement.point) === view };
      });
      return { instances, slots, order: label.order ?? 0 };
    });

    placed
      .flatMap(({ slots, order }) => slots.map((slot) => ({ slot, order })))
      .sort((a, b) => a.order - b.order || b.slot.depth - a.slot.depth)
      .forEach(({ slot }, index) => (slot.zIndex = index));
    for (const { instances, slots } of placed) instances.show(slots);
    for (const { instances } of placed) instances.mirror();

    const [scaleX, scaleY] = [probeSize / probe.width, probeSize / probe.height];
    const [x, y] = [(picture.x - probe.x) * scaleX, (picture.y - probe.y) * scaleY];
    const stretch = [(picture.width * scaleX) / frame.width, (picture.height * scaleY) / frame.height];
    Object.assign(this.#screen.style, {
      width: `${frame.width}px`,
      height: `${frame.height}px`,
      transform: `translate(${x}px,${y}px)scale(${stretch.join()})`,
    });
  }

  /** Takes every label off the page. Another update would bring them back. */
  dispose(): void {
    this.#sync([]);
    this.element.remove();
  }

  #sync(labels: Iterable<Label>): Map<Element, Label> {
    if (!labels?.[Symbol.iterator]) reject('labels', 'an array', labels);
    const wanted = new Map<Element, Label>();
    for (const label of labels) {
      const element = label?.element;
      if (!element?.tagName || wanted.has(element))
        reject("a label's element", 'a DOM element that no other label has', element);
      wanted.set(element, label);
    }
    const all = this.#instances;
    for (const [element, instances] of all) {
      if (wanted.has(element)) continue;
      instances.remove();
      all.delete(element);
    }
    for (const element of wanted.keys()) {
      if (!all.has(element)) all.set(element, new Instances(element, this.#screen));
      all.get(element)!.adopt();
    }
    return wanted;
  }
}
