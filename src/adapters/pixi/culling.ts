import { type Container, Matrix } from 'pixi.js';
import type { Frame, View } from '../../index.js';
import type { Loans } from '../shared/loans.js';
import { Sight } from '../shared/sight.js';
import { measure } from './extent.js';
import { leaveOut } from './internals.js';
import { filtersOf, paddingOf } from './tree.js';

/** Something cullable that at least one view shows. */
interface Candidate {
  container: Container;
  /** For each view. */
  shows: boolean[];
}

/** A render group, which PixiJS rebuilds as a whole when any part of it comes or goes. */
interface Group {
  candidates: Candidate[];
  /** How many more things the candidates hold than the rest of the group does. */
  surplus: number;
}

/** Nothing tells when a thing becomes cullable, so an unchanged world with none is searched only once in this many times. */
const searchInterval = 60;

/** From each depth of the tree to the world. */
const matrices = [new Matrix()];

/** Culls what is marked `cullable`, as PixiJS's own `Culler` does, but to the polygons of each view. */
export class Culling {
  #groups: Group[] = [];
  #wholeScreens: Sight[] = [];
  #hasCulled = false;
  #untilSearch = 0;

  /**
   * Culls what none of these views shows, and notes which show the rest. The world must not change until they are
   * drawn. With `isWhole`, each view is taken to fill the screen.
   */
  cull(world: Container, frame: Frame<unknown>, views: readonly View<unknown>[], isWhole: boolean): void {
    if (!this.#hasCulled && world.renderGroup?.structureDidChange === false && --this.#untilSearch > 0)
      return;
    this.#untilSearch = searchInterval;
    const sightsOf = (screen?: Frame<unknown>): Sight[] =>
      views.map((view) => new Sight(view, 1 / view.camera.zoom, screen));
    this.#wholeScreens = sightsOf(frame);
    const filters = [];
    for (let each: Container | null = world; each; each = each.parent) filters.push(...filtersOf(each));
    this.#groups = [];
    const sights = isWhole || filters.length > 0 ? this.#wholeScreens : sightsOf();
    this.#visitChildren(world, 0, paddingOf(filters), sights, this.#startGroup(), -1);
  }

  /** Leaves out what only the other views show, where that saves more than the rebuild costs. */
  narrowTo(viewIndex: number, loans: Loans): void {
    for (const { candidates, surplus } of this.#groups) {
      if (surplus <= 0) continue;
      const unseen = candidates.filter(({ shows }) => !shows[viewIndex]);
      leaveOut(
        unseen.map(({ container }) => container),
        loans,
      );
    }
  }

  /** Shows what it has culled in a container. */
  release(container: Container): void {
    if (!this.#hasCulled) return;
    if (container.cullable) container.culled = false;
    for (const child of container.children) this.release(child);
  }

  /** Shows all that it has culled. */
  reset(world: Container): void {
    this.release(world);
    this.#hasCulled = false;
    this.#groups = [];
    this.#untilSearch = 0;
  }

  #startGroup(): Group {
    const group = { candidates: [], surplus: 0 };
    this.#groups.push(group);
    return group;
  }

  /** `padding` is the screen units by which filters spread things. `weight` is what each child adds to its group's surplus, unless it is a candidate itself. */
  #visitChildren(
    parent: Container,
    depth: number,
    padding: number,
    sights: Sight[],
    group: Group,
    weight: number,
  ): void {
    const { children } = parent;
    // What is culled while a texture is cached would stay missing from it.
    if (parent.isCachedAsTexture)
      return parent.renderGroup.textureNeedsUpdate ? this.release(parent) : undefined;
    if (!parent.cullableChildren) {
      group.surplus += weight * children.length;
      return;
    }
    const matrix = (matrices[depth + 1] ??= new Matrix());
    for (const child of children) {
      const { cullable } = child;
      if (!cullable) {
        child.culled = false;
        group.surplus += weight;
        if (child.children.length === 0) continue;
      }
      if (!child.visible || !child.includeInBuild || !child.measurable) continue;
      child.updateLocalTransform();
      matrix.appendFrom(child.localTransform, matrices[depth]);
      const filters = filtersOf(child);
      const childPadding = padding + paddingOf(filters);
      if (cullable && !this.#keep(child, matrix, childPadding, sights, group)) continue;
      if (child.children.length === 0) continue;
      const innerSights = filters.length > 0 ? this.#wholeScreens : sights;
      if (child.isRenderGroup) {
        if (cullable) group.surplus += child.children.length;
        this.#visitChildren(child, depth + 1, childPadding, innerSights, this.#startGroup(), -1);
      } else this.#visitChildren(child, depth + 1, childPadding, innerSights, group, cullable ? 1 : weight);
    }
  }

  /** Makes a container a candidate if any view shows it, and else culls it. */
  #keep(container: Container, matrix: Matrix, padding: number, sights: Sight[], group: Group): boolean {
    this.#hasCulled = true;
    const extent = container.cullArea ? undefined : measure(container);
    if (extent) padding += extent.padding;
    const { x, y, width, height } = extent?.bounds ?? container.cullArea!;
    const { a, b, c, d, tx, ty } = matrix;
    const centreX = a * (x + width / 2) + c * (y + height / 2) + tx;
    const centreY = b * (x + width / 2) + d * (y + height / 2) + ty;
    const across = (Math.abs(a * width) + Math.abs(c * height)) / 2;
    const down = (Math.abs(b * width) + Math.abs(d * height)) / 2;
    let shows: boolean[] | undefined;
    for (let at = 0; at < sights.length; at++) {
      const spread = padding / sights[at].zoom;
      if (sights[at].touches(centreX, centreY, across + spread, down + spread)) (shows ??= [])[at] = true;
    }
    container.culled = !shows;
    if (!shows) return false;
    group.candidates.push({ container, shows });
    group.surplus++;
    return true;
  }
}
