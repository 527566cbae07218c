import { Bounds, type Container, type FilterEffect, Matrix } from 'pixi.js';
import { type Rect, sees, type View } from '../../index.js';

interface Candidate extends Rect {
  container: Container;
  /** Screen units by which filters spread it. */
  padding: number;
}

const bounds = new Bounds();
/** From each depth of the tree to the world. */
const matrices = [new Matrix()];

/** Culls what is marked `cullable`, as PixiJS's own `Culler` does, but to the polygons of each view. */
export class Culling {
  readonly #pool: Candidate[] = [];
  #count = 0;
  #regions: (Rect & { zoom: number })[] = [];

  /** Measures the world once, for the views that will be drawn before it changes. */
  measure(world: Container, views: readonly View<unknown>[]): void {
    this.#count = 0;
    this.#regions = views.map(({ worldBounds, camera }) => ({ ...worldBounds, zoom: camera.zoom }));
    this.#visitChildren(world, 0, paddingOf(world));
  }

  cullTo(view: View<unknown>): void {
    for (let index = 0; index < this.#count; index++) {
      const candidate = this.#pool[index];
      candidate.container.culled = !sees(view, candidate, (candidate.padding + 1) / view.camera.zoom);
    }
  }

  /** Shows all that it has culled. */
  reset(world: Container): void {
    if (this.#regions.length > 0) uncull(world);
    this.#count = this.#pool.length = this.#regions.length = 0;
  }

  #visitChildren(parent: Container, depth: number, parentPadding: number): void {
    // What is culled while a texture is cached would stay missing from it.
    if (!parent.cullableChildren || parent.isCachedAsTexture) return;
    const matrix = (matrices[depth + 1] ??= new Matrix());
    for (const child of parent.children) {
      if (!child.cullable) child.culled = false;
      if (!child.cullable && child.children.length === 0) continue;
      if (!child.visible || !child.includeInBuild || !child.measurable) continue;
      child.updateLocalTransform();
      matrix.appendFrom(child.localTransform, matrices[depth]);
      const padding = parentPadding + paddingOf(child);
      if (child.cullable && !this.#add(child, matrix, padding)) child.culled = true;
      else if (child.children.length > 0) this.#visitChildren(child, depth + 1, padding);
    }
  }

  /** Keeps a container for the exact test, if it is near any view. */
  #add(container: Container, matrix: Matrix, padding: number): boolean {
    const area = container.cullArea ?? container.getLocalBounds();
    bounds.clear().addFrame(area.x, area.y, area.x + area.width, area.y + area.height, matrix);
    const { x, y, width, height } = bounds;
    for (const near of this.#regions) {
      const margin = (padding + 1) / near.zoom;
      if (x - margin > near.x + near.width || x + width + margin < near.x) continue;
      if (y - margin > near.y + near.height || y + height + margin < near.y) continue;
      this.#pool[this.#count++] = { container, x, y, width, height, padding };
      return true;
    }
    return false;
  }
}

function uncull(container: Container): void {
  if (container.cullable) container.culled = false;
  for (const child of container.children) uncull(child);
}

function paddingOf({ effects }: Container): number {
  let padding = 0;
  for (const effect of effects ?? [])
    if ('filters' in effect)
      for (const filter of (effect as FilterEffect).filters ?? []) padding += filter.padding;
  return padding;
}
