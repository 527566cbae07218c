import { type Container, type DOMContainer, Matrix, VERSION } from 'pixi.js';
import { addOn, isShown, requireEngine } from '../../../../adapter/index.js';
import type { View } from '../../../../index.js';
import { type Label, ViewLabels } from '../../../../labels/index.js';
import type { PixiSplitScreen } from '../../index.js';

interface DOMPipe {
  /** The containers that have been drawn, whose elements it places after each render. */
  _attachedDomElements: DOMContainer[];
  postrender(options: { container: Container }): void;
}

/** Visible, renderable and not culled. */
const fullyShown = 0b111;

const isWithin = (thing: Container | null, ancestor: Container): boolean =>
  !!thing && (thing === ancestor || isWithin(thing.parent, ancestor));

/**
 * Shows the element of each `DOMContainer` of the world in every view that shows its place, clipped to that view. It
 * lasts until the split screen is disposed of, and returns a function that ends it sooner.
 */
export function splitLabels<Player extends object>(split: PixiSplitScreen<Player>): () => void {
  return addOn(split, (overrides) => {
    const { app, world } = split;
    const pipe = (app.renderer.renderPipes as unknown as { dom: DOMPipe }).dom;
    requireEngine({
      adapter: 'splitLabels',
      needs: 'a PixiJS that has loaded DOMContainer',
      found: VERSION,
      isServed: true,
      internals: { DOMPipe: [pipe, '_attachedDomElements'] },
    });
    const labels = new ViewLabels(app.canvas);
    /** For each container that has been taken from PixiJS, its transform to the world in each view that shows it. */
    const taken = new Map<DOMContainer, Map<View<Player>, Matrix>>();
    /** They are drawn in order. `onView` would tell which is next, but has the world culled anew for each. */
    let viewsLeft: View<Player>[] = [];

    const take = (container: DOMContainer): void => {
      taken.set(container, new Map());
      Object.assign(container.element.style, { position: '', transform: '', pointerEvents: 'auto' });
    };
    const giveBack = (container: DOMContainer): void => {
      taken.delete(container);
      if (!container.destroyed) pipe._attachedDomElements.push(container);
    };

    // The end of a view's render is when PixiJS knows where each thing is in that view, and whether it is hidden there.
    overrides.wrap(pipe, 'postrender', (postrender, options) => {
      for (const container of taken.keys()) if (!isWithin(container, world)) giveBack(container);
      pipe._attachedDomElements = pipe._attachedDomElements.filter((container) => {
        if (!taken.has(container) && isWithin(container, world)) take(container);
        return !taken.has(container);
      });
      postrender(options);
      const view = options.container === app.stage && viewsLeft.shift();
      if (!view || !isWithin(world, app.stage)) return;
      const toWorld = world.worldTransform.clone().invert();
      for (const [container, transforms] of taken) {
        const alpha = container.getGlobalAlpha(true);
        if (container.globalDisplayStatus < fullyShown || alpha === 0) continue;
        transforms.set(view, container.worldTransform.clone().prepend(toWorld));
        container.element.style.opacity = String(alpha);
      }
    });

    overrides.wrap(split, 'draw', (draw, frame) => {
      for (const transforms of taken.values()) transforms.clear();
      viewsLeft = frame.views.filter(isShown);
      draw(frame);
      labels.update(frame, [...taken].filter(([container]) => !container.destroyed).map(labelOf<Player>));
    });
    overrides.onRestore(() => {
      labels.dispose();
      for (const container of taken.keys()) giveBack(container);
    });
  });
}

function labelOf<Player>([{ element, anchor }, transforms]: [DOMContainer, Map<View<Player>, Matrix>]): Label<
  View<Player>
> {
  return {
    element,
    anchor,
    visible: (view) => transforms.has(view),
    position(view) {
      const { tx, ty } = transforms.get(view) ?? Matrix.IDENTITY;
      return { x: tx, y: ty };
    },
    axes(view) {
      const { a, b, c, d } = transforms.get(view) ?? Matrix.IDENTITY;
      return { right: { x: a, y: b }, down: { x: c, y: d } };
    },
  };
}
