import { type ThreeElements, useThree } from '@react-three/fiber';
import {
  createElement,
  type CSSProperties,
  forwardRef,
  type ReactElement,
  type ReactNode,
  type Ref,
  useLayoutEffect,
  useMemo,
  useRef,
} from 'react';
import { createRoot, type Root } from 'react-dom/client';
import type { Group } from 'three';
import { ViewLabels } from '../../../labels/index.js';
import { useSplitFrame, useSplitScreen } from '../index.js';
import { type HtmlPlacement, labelOf } from './html-label.js';

/** The props of drei's `Html` that have a meaning in several views, and those of a `<group>`. */
export interface HtmlProps extends HtmlPlacement, Omit<ThreeElements['group'], 'ref' | 'children'> {
  ref?: Ref<HTMLDivElement>;
  children?: ReactNode;
  /** Whether its middle lies at its position, and not its top left. With `transform` it always does. */
  center?: boolean;
  style?: CSSProperties;
  className?: string;
  wrapperClass?: string;
  /** @default 'auto' */
  pointerEvents?: CSSProperties['pointerEvents'];
}

interface Mounted {
  readonly element: HTMLElement;
  readonly root: Root;
  readonly group: Group;
  placement: HtmlPlacement;
}

/** All the labels of a split screen share a layer, so that the nearer covers the farther. */
const layers = /* @__PURE__ */ new WeakMap<object, { labels: ViewLabels; all: Set<Mounted> }>();

function HtmlInViews(props: Omit<HtmlProps, 'ref'>, ref: Ref<HTMLDivElement>): ReactElement {
  const { children, center, style, className, wrapperClass = '', pointerEvents = 'auto', ...rest } = props;
  const { distanceFactor, transform, sprite, occlude, zIndexRange, ...groupProps } = rest;
  const split = useSplitScreen();
  const invalidate = useThree((state) => state.invalidate);
  const group = useRef<Group>(null);
  const mounted = useRef<Mounted>(undefined);
  const { labels, all } = useMemo(() => {
    if (!layers.has(split))
      layers.set(split, { labels: new ViewLabels(split.renderer.domElement), all: new Set() });
    return layers.get(split)!;
  }, [split]);

  useLayoutEffect(() => {
    const element = document.createElement('div');
    const own = (mounted.current = {
      element,
      root: createRoot(element),
      group: group.current!,
      placement: {},
    });
    // A canvas that draws on demand must wake, to bring the copies up to date.
    const observer = new MutationObserver(() => invalidate());
    observer.observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
    all.add(own);
    return () => {
      observer.disconnect();
      all.delete(own);
      if (all.size === 0) labels.dispose();
      // React warns of an `unmount` while it is committing another root. An empty root holds nothing.
      own.root.render(null);
      invalidate();
    };
  }, [labels, all, invalidate]);

  useLayoutEffect(() => {
    const own = mounted.current!;
    own.placement = { distanceFactor, transform, sprite, occlude, zIndexRange };
    if (own.element.className !== wrapperClass) own.element.className = wrapperClass;
    // As in drei, where it hangs from a box of no width.
    own.element.style.width = transform ? '' : 'min-content';
    const centring = center && !transform ? 'translate(-50%,-50%)' : undefined;
    const allStyle = { position: 'relative', pointerEvents, transform: centring, ...style } as const;
    own.root.render(createElement('div', { ref, className, style: allStyle }, children));
    invalidate();
  });

  useSplitFrame((frame) => {
    const [first] = all;
    if (first !== mounted.current) return;
    labels.update(
      frame,
      [...all].map((each) => labelOf(split, each.element, each.group, each.placement)),
    );
  });

  return createElement('group', { ...groupProps, ref: group });
}

/** Takes the place of drei's `Html`. It shows in each view that shows its position, and is clipped to that view. */
export const Html = /* @__PURE__ */ forwardRef(HtmlInViews) as (props: HtmlProps) => ReactElement;
