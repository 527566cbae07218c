import type * as Phaser from 'phaser';
import { addOn, listen, reject } from '../../../adapter/index.js';
import type { Point, View } from '../../../index.js';
import { type Label, ViewLabels } from '../../../labels/index.js';
import type { PhaserSplitScreen } from '../index.js';
import { onViewStart } from './view-starts.js';

/** Phaser marks the node of each DOM element with its game object. */
type GameNode = HTMLElement & { phaser?: Phaser.GameObjects.DOMElement };

const nowhere = { x: NaN, y: NaN };

/** Phaser gives a node a matrix whenever a camera shows it. */
const isDrawn = ({ style }: GameNode): boolean => style.transform.startsWith('matrix');

/** How the views of a frame drew a node. */
interface Sighting<Player> {
  /** Where it is in the world for each view that shows it, which differs with a scroll factor or a shake. */
  readonly positions: Map<View<Player>, Point>;
  /** As in the first of them. A later view may hide it, or fade it. */
  readonly look: { display: string; opacity: string };
}

/**
 * Shows each DOM element of the world in every view that shows its place, clipped to that view. Returns a function
 * that leaves them to Phaser again.
 */
export function splitLabels<Player extends object>(split: PhaserSplitScreen<Player>): () => void {
  return addOn(split, (lifetime) => {
    const { scene } = split;
    const { game, events, cameras } = scene.sys;
    const camera = cameras.main;
    const container = game.domContainer;
    if (!container) reject("the game's dom.createContainer", 'true, in a game with a parent', false);
    /** It marks the camera's viewport, over which the labels lie as they would over a canvas. */
    const viewport = container.ownerDocument.createElement('div');
    container.prepend(viewport);
    const labels = new ViewLabels(viewport as HTMLElement as HTMLCanvasElement);
    const sightings = new Map<GameNode, Sighting<Player>>();
    /** The nodes that are labels, and so are no longer the container's children. */
    let taken: GameNode[] = [];
    let nodes: GameNode[] = [];
    let current: View<Player> | undefined;

    const isLive = (node: GameNode): boolean => node.phaser?.node === node && node.phaser.scene === scene;

    const show = (wanted: GameNode[]): void => {
      const { x, y, width, height } = camera;
      viewport.style.cssText = `position:absolute;visibility:hidden;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
      labels.update(
        split.frame,
        wanted.map((node) => labelOf(node, sightings.get(node))),
      );
      for (const node of taken) {
        if (wanted.includes(node) || !isLive(node)) continue;
        node.style.position = 'absolute';
        container.append(node);
      }
      taken = wanted;
      sightings.clear();
    };

    onViewStart(split, lifetime, (view) => {
      current = view;
      nodes = [...taken, ...(container.children as Iterable<GameNode>)].filter(isLive);
      for (const { style } of nodes) style.transform = '';
    });
    listen(lifetime, camera, 'postrender', () => {
      if (!current) return;
      const shown = camera.getWorldPoint(camera.centerX, camera.centerY);
      for (const node of nodes) {
        if (!isDrawn(node)) continue;
        const { display, opacity } = node.style;
        if (!sightings.has(node)) sightings.set(node, { positions: new Map(), look: { display, opacity } });
        const { tx, ty } = node.phaser!.getWorldTransformMatrix();
        const factor = scrollFactorOf(node.phaser!);
        sightings.get(node)!.positions.set(current, {
          x: tx + (1 - factor.x) * camera.scrollX + current.camera.x - shown.x,
          y: ty + (1 - factor.y) * camera.scrollY + current.camera.y - shown.y,
        });
      }
      current = undefined;
    });
    listen(lifetime, events, 'render', () => {
      // What only the HUD shows is Phaser's. What is hidden stays, as moving a node would reload its frames.
      const hidden = taken.filter((node) => !sightings.has(node) && !isDrawn(node) && isLive(node));
      show([...sightings.keys(), ...hidden]);
    });
    listen(lifetime, events, 'sleep', () => show(taken.filter(isLive)));
    lifetime.onRestore(() => {
      show([]);
      labels.dispose();
      viewport.remove();
    });
  });
}

/** A container's scroll factor multiplies those of its children. */
function scrollFactorOf(thing: Phaser.GameObjects.DOMElement | Phaser.GameObjects.Container | null): Point {
  if (!thing) return { x: 1, y: 1 };
  const { x, y } = scrollFactorOf(thing.parentContainer);
  return { x: x * thing.scrollFactorX, y: y * thing.scrollFactorY };
}

/** The label takes over the place, turn and scale of a node, which keeps the rest of its transform. */
function labelOf<Player>(node: GameNode, sighting: Sighting<Player> | undefined): Label<View<Player>> {
  const element = node.phaser!;
  const { skewX, skewY, rotate3d, rotate3dAngle, originX, originY, depth } = element;
  const { a, b, c, d } = element.getWorldTransformMatrix();
  const turn = `rotate3d(${rotate3d.x},${rotate3d.y},${rotate3d.z},${rotate3d.w}${rotate3dAngle})`;
  if (sighting) {
    Object.assign(node.style, sighting.look, {
      position: 'relative',
      transformOrigin: '0 0',
      transform: `skew(${skewX}rad,${skewY}rad) ${turn} translate(${-100 * originX}%,${-100 * originY}%)`,
    });
  }
  return {
    element: node,
    position: (view) => sighting?.positions.get(view) ?? nowhere,
    anchor: { x: 0, y: 0 },
    axes: { right: { x: a, y: b }, down: { x: c, y: d } },
    order: depth,
  };
}
