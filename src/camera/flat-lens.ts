import type { Point, Point3 } from '../geometry/types.js';
import { RADIANS, Vector, type Vector3 } from '../geometry/vector.js';
import { Dials } from '../motion/dials.js';
import type { Shot } from '../motion/shot.js';
import type { Inset, SplitScreenOptions } from '../options/types.js';
import type { Seat } from '../party/seat.js';
import type { Stage } from '../stage.js';
import { FlatView } from './flat-view.js';
import type { Lens } from './lens.js';
import { finderOf, isolate } from './subjects.js';

type LensOptions = Pick<
  SplitScreenOptions<never>,
  'zoom' | 'worldHeight' | 'yUp' | 'rotation' | 'rotationOf'
>;

const ZOOM = 0;
const ROTATION = 1;

/** The camera of a 2D world. */
export class FlatLens implements Lens<FlatView> {
  private options: LensOptions = {};
  private wantedZoom = 1;
  private worldHeight = 0;
  private zoom = 1;
  private rotation = 0;
  private cosine = 1;
  private sine = 0;
  /** -1 when y is up. */
  private down = 1;
  private readonly dials = new Dials(2);

  configure(options: LensOptions): void {
    this.options = options;
    this.wantedZoom = options.zoom ?? 1;
    this.worldHeight = options.worldHeight ?? 0;
    this.down = options.yUp ? -1 : 1;
    this.dials.setAngle(ROTATION, (options.rotation ?? 0) * RADIANS);
  }

  advance(stage: Stage): void {
    const { dials } = this;
    const { pixelSize } = stage.settings;
    let zoom = this.worldHeight > 0 ? stage.screen.height / this.worldHeight : this.wantedZoom;
    if (this.worldHeight > 0 && pixelSize > 0) zoom = Math.max(1, Math.round(zoom * pixelSize)) / pixelSize;
    dials.targets[ZOOM] = Math.log(zoom);
    dials.advance(stage);
    stage.pixelsPerUnit = this.zoom = zoom * Math.exp(dials.offset(ZOOM));
    this.rotation = dials.targets[ROTATION] + dials.offset(ROTATION);
    this.cosine = Math.cos(this.rotation);
    this.sine = Math.sin(this.rotation);
  }

  locate(seat: Seat, out: Vector3, stage: Stage): void {
    const { subject, axisX, axisY } = seat;
    const positionOf = finderOf(seat, stage);
    const position = positionOf ? (positionOf(subject as never) as Point) : (subject as Point);
    const { x, y } = seat.isPlayer ? position : isolate(position);
    // Arithmetic would read null as 0.
    if (typeof x === 'number' && typeof y === 'number') {
      out.x = x;
      out.y = y;
    } else {
      out.set(NaN, NaN, 0);
    }
    out.z = 0;
    if (seat.isPlayer && (this.options.rotationOf || seat.turnPart > 0)) this.turn(seat, stage);
    axisX.x = seat.turn === 0 ? this.cosine : Math.cos(this.rotation + seat.turn);
    axisY.x = seat.turn === 0 ? this.sine : Math.sin(this.rotation + seat.turn);
    axisX.y = -axisY.x * this.down;
    axisY.y = axisX.x * this.down;
  }

  /** A player's own rotation is followed exactly, but fades in and out as they gain and lose it. */
  private turn(seat: Seat, stage: Stage): void {
    const own = stage.settings.isVoronoi ? undefined : this.options.rotationOf?.(seat.subject as never);
    const fade = seat.isTracked ? stage.fade : 1;
    if (own !== undefined && Number.isFinite(own)) {
      const turn = own * RADIANS - this.rotation;
      const nearest = seat.turnPart > 0 && seat.turnPart < 1 ? seat.ownTurn : 0;
      seat.ownTurn = turn + 2 * Math.PI * Math.round((nearest - turn) / (2 * Math.PI));
    }
    const part = (seat.turnPart = Math.max(
      0,
      Math.min(1, seat.turnPart + (own === undefined ? -fade : fade)),
    ));
    seat.turn = seat.ownTurn * part * part * (3 - 2 * part);
  }

  project({ x, y }: Readonly<Point3>, out: Vector3): void {
    out.x = (x * this.cosine + y * this.sine) * this.zoom;
    out.y = (y * this.cosine - x * this.sine) * this.zoom * this.down;
    out.z = 0;
  }

  createView(id: number): FlatView {
    return new FlatView(id);
  }

  aim(view: FlatView, shot: Shot, { screen, settings }: Stage): void {
    const { camera, transform } = view;
    const { world, stand, inset, turn, ownGroup } = shot.leader;
    const own = inset?.options as Inset | undefined;
    const usual = own?.zoom ?? this.zoom * shot.scale;
    const zoom = (camera.zoom = own?.worldHeight ? ownGroup.rect.height / own.worldHeight : usual);
    camera.rotation = this.rotation + turn;
    const cosine = turn === 0 ? this.cosine : Math.cos(camera.rotation);
    const sine = turn === 0 ? this.sine : Math.sin(camera.rotation);
    transform.a = zoom * cosine;
    transform.c = zoom * sine;
    // Adding 0 turns -0 into 0.
    transform.b = -transform.c * this.down + 0;
    transform.d = transform.a * this.down;
    const x = stand.x - transform.a * world.x - transform.c * world.y;
    const y = stand.y - transform.b * world.x - transform.d * world.y;
    transform.e = settings.pixelSize > 0 ? Math.round(x) + 0 : x;
    transform.f = settings.pixelSize > 0 ? Math.round(y) + 0 : y;
    centre.x = screen.width / 2;
    centre.y = screen.height / 2;
    view.screenToWorld(centre, camera);
  }
}

const centre = new Vector();
