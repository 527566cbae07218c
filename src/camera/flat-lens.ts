import type { Point, Point3 } from '../geometry/types.js';
import type { Vector3 } from '../geometry/vector.js';
import { Dials } from '../motion/dials.js';
import type { Shot } from '../motion/shot.js';
import type { SplitScreenOptions } from '../options/types.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { FlatView } from './flat-view.js';
import type { Lens } from './lens.js';

type Locator = Pick<SplitScreenOptions<never>, 'positionOf'>;

const ZOOM = 0;

/** The camera of a 2D world. */
export class FlatLens implements Lens<FlatView> {
  private wantedZoom = 1;
  private worldHeight = 0;
  private options: Locator = {};
  private zoom = 1;
  /** -1 when y is up. */
  private down = 1;
  private readonly dials = new Dials(1);

  configure(options: Omit<SplitScreenOptions<never>, 'players' | 'main' | 'spotlight' | 'layout'>): void {
    this.wantedZoom = options.zoom ?? 1;
    this.worldHeight = options.worldHeight ?? 0;
    this.down = options.yUp ? -1 : 1;
    this.options = options;
  }

  advance(stage: Stage): void {
    const zoom = this.worldHeight > 0 ? stage.screen.height / this.worldHeight : this.wantedZoom;
    this.dials.targets[ZOOM] = Math.log(zoom);
    this.dials.advance(stage);
    this.zoom = zoom * Math.exp(this.dials.offset(ZOOM));
  }

  locate({ subject, inset }: Seat, out: Vector3): void {
    const { positionOf } = inset ? (inset.options as Locator) : this.options;
    const position = positionOf ? positionOf(subject as never) : (subject as Point);
    // Unary plus, so that a field which has turned into something else reads as a number or as NaN.
    out.x = +position.x;
    out.y = +position.y;
    out.z = 0;
  }

  project({ x, y }: Readonly<Point3>, out: Vector3): void {
    out.x = x * this.zoom;
    out.y = y * this.zoom * this.down;
    out.z = 0;
  }

  createView(id: number): FlatView {
    return new FlatView(id);
  }

  aim({ camera, transform }: FlatView, shot: Shot, { screen }: Stage): void {
    const { world, stand, inset } = shot.leader;
    const ownZoom = inset && 'zoom' in inset.options ? inset.options.zoom : undefined;
    const zoom = (camera.zoom = ownZoom ?? this.zoom * shot.magnification);
    transform.a = zoom;
    transform.d = zoom * this.down;
    transform.e = stand.x - transform.a * world.x;
    transform.f = stand.y - transform.d * world.y;
    camera.x = world.x + (screen.width / 2 - stand.x) / transform.a;
    camera.y = world.y + (screen.height / 2 - stand.y) / transform.d;
  }
}
