import { type Container, Matrix } from 'pixi.js';
import { CullingRegion, type Overrides } from '../../adapter/index.js';
import type { Frame, View } from '../../index.js';
import { measure } from './extent.js';
import { exclude } from './internals.js';
import { filtersOf, reachOf } from './tree.js';

/** Something cullable that at least one view shows. */
interface Candidate {
  container: Container;
  /** For each view. */
  shows: boolean[];
}

/** A render group, which PixiJS rebuilds as a whole when any part of it comes or goes. */
interface Group {
  candidates: Candidate[];
  /** How many more things the candidates hold than the rest of the group does. Over 0, a rebuild for each view pays. */
  gain: number;
}

/**
 * Nothing tells when a thing becomes cullable, so an unchanged world with none is searched only on every so many
 * calls.
 */
const searchInterval = 60;

/** From each depth of the tree to the world. */
const matrices = [new Matrix()];

/** Culls what is marked `cullable`, as PixiJS's own `Culler` does, but to the polygons of each view. */
export class Culling {
  #groups: Group[] = [];
  #wholeScreens: CullingRegion[] = [];
  #hasCulled = false;
  #untilSearch = 0;

  /**
   * Culls what none of these views shows, and notes which show the rest. The world must not change until they are
   * drawn. `reach` is that of any backdrop filter.
   */
  cull(world: Container, frame: Frame<unknown>, views: readonly View<unknown>[], reach: number): void {
    if (!this.#hasCulled && world.renderGroup?.structureDidChange === false && --this.#untilSearch > 0)
      return;
    this.#untilSearch = searchInterval;
    const regionsWith = (within: number): CullingRegion[] =>
      views.map((view) => new CullingRegion(frame, view, 1, within));
    this.#wholeScreens = regionsWith(Infinity);
    const filters = [];
    for (let each: Container | null = world; each; each = each.parent) filters.push(...filtersOf(each));
    this.#groups = [];
    // A filter may bring a pixel from anywhere on the screen into the view.
    const regions = filters.length > 0 ? this.#wholeScreens : regionsWith(reach);
    this.#visitChildren(world, 0, reachOf(filters), regions, this.#startGroup(), -1);
  }

  /** Leaves out what only the other views show, where that saves more than the rebuild costs. */
  narrowTo(viewIndex: number, overrides: Overrides): void {
    for (const { candidates, gain } of this.#groups) {
      if (gain <= 0) continue;
      const unseen = candidates.filter(({ shows }) => !shows[viewIndex]);
      exclude(
        unseen.map(({ container }) => container),
        overrides,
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
    const group = { candidates: [], gain: 0 };
    this.#groups.push(group);
    return group;
  }

  /**
   * `reach` is that of the filters above the children. `weight` is what each child adds to its group's gain, unless it
   * is a candidate itself.
   */
  #visitChildren(
    parent: Container,
    depth: number,
    reach: number,
    regions: CullingRegion[],
    group: Group,
    weight: number,
  ): void {
    const { children } = parent;
    // What is culled while a texture is cached would stay missing from it.
    if (parent.isCachedAsTexture)
      return parent.renderGroup.textureNeedsUpdate ? this.release(parent) : undefined;
    if (!parent.cullableChildren) {
      group.gain += weight * children.length;
      return;
    }
    const matrix = (matrices[depth + 1] ??= new Matrix());
    for (const child of children) {
      const { cullable } = child;
      if (!cullable) {
        child.culled = false;
        group.gain += weight;
        if (child.children.length === 0) continue;
      }
      if (!child.visible || !child.includeInBuild || !child.measurable) continue;
      child.updateLocalTransform();
      matrix.appendFrom(child.localTransform, matrices[depth]);
      const filters = filtersOf(child);
      const childReach = reach + reachOf(filters);
      if (cullable && !this.#keep(child, matrix, childReach, regions, group)) continue;
      if (child.children.length === 0) continue;
      const innerRegions = filters.length > 0 ? this.#wholeScreens : regions;
      if (child.isRenderGroup) {
        if (cullable) group.gain += child.children.length;
        this.#visitChildren(child, depth + 1, childReach, innerRegions, this.#startGroup(), -1);
      } else this.#visitChildren(child, depth + 1, childReach, innerRegions, group, cullable ? 1 : weight);
    }
  }

  /** Makes a container a candidate if any view shows it, and else culls it. */
  #keep(
    container: Container,
    matrix: Matrix,
    reach: number,
    regions: CullingRegion[],
    group: Group,
  ): boolean {
    this.#hasCulled = true;
    const extent = container.cullArea ? undefined : measure(container);
    if (extent) reach += extent.reach;
    const { x, y, width, height } = extent?.bounds ?? container.cullArea!;
    const { a, b, c, d, tx, ty } = matrix;
    const centreX = a * (x + width / 2) + c * (y + height / 2) + tx;
    const centreY = b * (x + width / 2) + d * (y + height / 2) + ty;
    const halfWidth = (Math.abs(a * width) + Math.abs(c * height)) / 2;
    const halfHeight = (Math.abs(b * width) + Math.abs(d * height)) / 2;
    let shows: boolean[] | undefined;
    for (let at = 0; at < regions.length; at++) {
      if (regions[at].touches(centreX, centreY, halfWidth, halfHeight, reach)) (shows ??= [])[at] = true;
    }
    container.culled = !shows;
    if (!shows) return false;
    group.candidates.push({ container, shows });
    group.gain++;
    return true;
  }
}
