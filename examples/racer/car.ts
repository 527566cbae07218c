import * as THREE from 'three';
import type { Seat } from '../shared/seats.js';
import { halfWidth, nearestStep, onRoad, route } from './track.js';

const { clamp, damp } = THREE.MathUtils;
export const topSpeed = 34;

/** It faces -z, as a camera with a `yaw` of 0 does, and knows nothing of cameras. */
export class Car extends THREE.Group {
  readonly seat: Seat;
  speed = 0;
  /** The step of the route that it is nearest. */
  #step = 0;
  #age = 0;
  #isPastHalfway = false;
  readonly #lane: number;

  constructor(seat: Seat) {
    super();
    this.seat = seat;
    this.#lane = [-1.5, 1.5, -4.5, 4.5][seat.index];
    this.position.copy(onRoad(0, this.#lane));
    this.#addBox(seat.color, [1.5, 0.45, 3], [0, 0.5, 0]);
    this.#addBox('#26304a', [1.15, 0.4, 1.2], [0, 0.9, 0]);
    this.#addBox(seat.color, [1.2, 0.08, 0.9], [0, 1.13, 0.05]);
    this.#addBox('#fff6e8', [1.7, 0.08, 0.4], [0, 0.85, 1.4]);
    for (const x of [-0.8, 0.8])
      for (const z of [-0.95, 0.95]) this.#addBox('#1c2230', [0.35, 0.6, 0.6], [x, 0.3, z]);
  }

  drive(seconds: number, cars: readonly Car[]): void {
    this.#age += seconds;
    const move = this.seat.read()?.move;
    const { turn, throttle } = move
      ? { turn: -move.x, throttle: 1 - Math.max(0, move.y) }
      : this.#think(cars);
    const isOnRoad = this.position.distanceTo(route[this.#step]) < halfWidth + 1;
    this.speed = damp(this.speed, topSpeed * throttle * (isOnRoad ? 1 : 0.4), 1.2, seconds);
    this.rotation.y += 1.3 * turn * Math.min(1, this.speed / 8) * seconds;
    this.translateZ(-this.speed * seconds);
    for (const other of cars) {
      const away = this.position.clone().sub(other.position);
      if (other !== this && away.length() < 2.2) this.position.add(away.setLength(2.2 - away.length()));
    }

    this.#step = nearestStep(this.position);
    const progress = this.#step / route.length;
    if (Math.abs(progress - 0.5) < 0.1) this.#isPastHalfway = true;
    if (progress < 0.1 && this.#isPastHalfway) {
      this.#isPastHalfway = false;
      this.seat.addPoint();
    }
  }

  /** A bot keeps to its lane. It stays level with the first car for a while, and then drops back or pulls away. */
  #think([first]: readonly Car[]): { turn: number; throttle: number } {
    this.updateMatrixWorld();
    const goal = this.worldToLocal(onRoad(this.#step + 5, this.#lane));
    const gap = Math.sin(this.#age / 4) > -0.2 ? 0 : [0, 10, -7, 16][this.seat.index];
    const half = route.length / 2;
    const behind = ((first.#step - this.#step + 3 * half) % route.length) - half;
    return {
      turn: clamp(3 * Math.atan2(-goal.x, -goal.z), -1, 1),
      throttle: clamp(0.9 + 0.05 * (behind - gap), 0.6, 1.15),
    };
  }

  #addBox(color: string, size: THREE.Vector3Tuple, place: THREE.Vector3Tuple): void {
    const geometry = new THREE.BoxGeometry(...size).translate(...place);
    this.add(new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color })));
  }
}
