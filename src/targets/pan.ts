import { Vector3 } from '../geometry/vector.js';
import { Ease } from '../support/ease.js';

/** The way that a target's camera still has to go, after its focus or its bounds have moved it at a stroke. */
export class Pan extends Ease {
  /** In world units, from where it is going. */
  readonly offset = new Vector3();
  readonly logZoom = this.addChannel();
  private readonly x = this.addChannel();
  private readonly y = this.addChannel();
  private readonly z = this.addChannel();

  /** Sets out from `offset`. */
  override restart(duration: number): void {
    this.x.value = this.offset.x;
    this.y.value = this.offset.y;
    this.z.value = this.offset.z;
    super.restart(duration);
  }

  override advance(clock: { readonly seconds: number }): void {
    super.advance(clock);
    this.offset.x = this.x.value;
    this.offset.y = this.y.value;
    this.offset.z = this.z.value;
  }
}
