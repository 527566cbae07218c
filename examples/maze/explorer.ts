import * as THREE from 'three';
import { seededRandom } from '../shared/random.js';
import type { Seat } from '../shared/seats.js';
import { chestHeight, walker } from '../three-scene/props.js';
import { isWall, middle, nextCell, openCells } from './maze.js';

const { clamp, degToRad, euclideanModulo, radToDeg } = THREE.MathUtils;
const up = THREE.Object3D.DEFAULT_UP;
const speed = 4.5;
const radius = 0.9;
const random = seededRandom(5);

const fits = (x: number, z: number) =>
  [-radius, radius].every((side) => !isWall(x + side, z - radius) && !isWall(x + side, z + radius));

export class Explorer extends THREE.Group {
  readonly seat: Seat;
  /** Where the player has turned their camera, in degrees. */
  yaw: number;
  pitch = 18;
  readonly gem: THREE.Mesh;
  /** It circles the explorer's feet, and points straight at the gem. */
  readonly #arrow: THREE.Mesh;
  #goal = middle;

  constructor(seat: Seat) {
    super();
    const { color, index } = seat;
    this.seat = seat;
    this.yaw = 90 * index;
    this.#arrow = new THREE.Mesh(
      new THREE.ConeGeometry(0.14, 0.35, 4).rotateX(Math.PI / 2).translate(0, -0.45, 0.75),
      new THREE.MeshLambertMaterial({ color }),
    );
    this.add(walker(color), this.#arrow);
    this.position.set(0, chestHeight, -1.2).applyAxisAngle(up, degToRad(this.yaw)).add(middle);
    this.gem = new THREE.Mesh(
      new THREE.OctahedronGeometry(0.4).translate(0, 0.9, 0),
      new THREE.MeshLambertMaterial({ color, emissive: color, emissiveIntensity: 0.4 }),
    ).add(
      new THREE.Mesh(
        new THREE.CylinderGeometry(0.15, 0.15, 60).translate(0, 31.5, 0),
        new THREE.MeshBasicMaterial({ color, transparent: true, opacity: 0.6 }),
      ),
    );
    this.#hideGem();
  }

  /** `seenYaw` is the heading of the picture that the player sees, so up on the stick is always into it. */
  step(seconds: number, seenYaw: number): void {
    const controls = this.seat.read();
    let way: THREE.Vector3;
    if (controls) {
      const { move, look } = controls;
      this.yaw -= 150 * look.x * seconds;
      this.pitch = clamp(this.pitch + 80 * look.y * seconds, 0, 60);
      way = new THREE.Vector3(move.x, 0, move.y).applyAxisAngle(up, degToRad(seenYaw));
    } else {
      way = nextCell(this.position, this.#goal).clone().sub(this.position).setY(0).setLength(0.8);
      const turn = euclideanModulo(radToDeg(Math.atan2(-way.x, -way.z)) - this.yaw + 180, 360) - 180;
      this.yaw += clamp(3 * turn, -120, 120) * seconds;
    }

    const { position } = this;
    if (way.length() > 0) this.rotation.y = Math.atan2(-way.z, way.x);
    way.multiplyScalar(speed * seconds);
    if (fits(position.x + way.x, position.z)) position.x += way.x;
    if (fits(position.x, position.z + way.z)) position.z += way.z;

    this.#arrow.lookAt(this.#goal.x, chestHeight, this.#goal.z);
    this.gem.rotation.y += 2 * seconds;
    if (position.distanceTo(this.#goal) < 1.2) {
      this.seat.addPoint();
      this.#hideGem();
    }
  }

  #hideGem(): void {
    const far = openCells.filter((cell) => cell.distanceTo(this.position) > 10);
    this.#goal = far[Math.floor(random() * far.length)];
    this.gem.position.copy(this.#goal);
  }
}
