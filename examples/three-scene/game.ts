import type { Point } from 'couchcam';
import * as THREE from 'three';
import { type Member, Party } from '../shared/party.js';
import { seededRandom } from '../shared/random.js';
import { buildIsland } from './island.js';
import { chestHeight, walker } from './props.js';

const radius = 38;
const bodyRadius = 0.4;

/** A player of the split screen. */
export class Walker extends THREE.Group {
  readonly body: THREE.Mesh;
  /** For `cameraOf` and `rigOf`: it rides behind the walker, and turns with it. */
  readonly camera = new THREE.PerspectiveCamera(65);
  readonly member: Member;
  /** What only this player sees. */
  readonly layer: number;
  readonly compass: THREE.Mesh;
  score = 0;

  constructor(member: Member, layer: number) {
    super();
    this.member = member;
    this.layer = layer;
    this.body = walker(member.color);
    const arrow = new THREE.CircleGeometry(0.22, 3).translate(0.95, 0, 0).rotateX(-Math.PI / 2);
    this.compass = new THREE.Mesh(arrow, new THREE.MeshBasicMaterial({ color: member.color }));
    this.compass.position.y = 0.03 - chestHeight;
    this.compass.layers.set(layer);
    this.add(this.body, this.compass, this.camera);
  }
}

/** Up to eight walkers collect gems on an island. It knows nothing of split screens. */
export class Game {
  readonly party = new Party({ worldRadius: radius, speed: 7 });
  readonly #island = buildIsland({ radius, clearing: 6, landmark: new THREE.Vector3(0, 0, -9) });
  readonly scene = this.#island.scene;
  /** What can stand between a camera and a walker. */
  readonly tall = this.#island.tall;
  readonly #everyone: Walker[];
  readonly #gems: THREE.Mesh[];
  readonly #random = seededRandom(11);
  #time = 0;

  constructor() {
    this.party.resize(8);
    this.#everyone = this.party.members.map((member, seat) => new Walker(member, seat + 1));
    const shape = new THREE.OctahedronGeometry(0.3).scale(1, 1.4, 1);
    const gold = new THREE.MeshLambertMaterial({ color: '#ffc61a', emissive: '#b36b00' });
    this.#gems = Array.from({ length: 24 }, () =>
      Object.assign(new THREE.Mesh(shape, gold), { castShadow: true }),
    );
    for (const gem of this.#gems) this.#hide(gem);
    this.scene.add(...this.#everyone, ...this.#gems);
  }

  get walkers(): Walker[] {
    return this.#everyone.slice(0, this.party.members.length);
  }

  /** Those who leave keep their place and score for when they come back. */
  resize(count: number): void {
    this.party.members.splice(0, Infinity, ...this.#everyone.slice(0, count).map(({ member }) => member));
    for (const [seat, each] of this.#everyone.entries()) each.visible = seat < count;
    this.step(0, () => 0);
  }

  /** `yawOf` is how a walker's camera is turned, in radians, so that "up" on the controls leads up the screen. */
  step(seconds: number, yawOf: (walker: Walker) => number): void {
    this.#time += seconds;
    this.party.step(seconds, ({ x, y }: Point, member) => {
      const yaw = yawOf(this.#everyone[this.party.members.indexOf(member)]);
      return new THREE.Vector2(x, y).rotateAround(new THREE.Vector2(), -yaw);
    });
    for (const [k, gem] of this.#gems.entries()) {
      gem.rotation.y = 2 * this.#time + k;
      gem.position.y = 0.75 + 0.12 * Math.sin(3 * this.#time + k);
    }
    for (const each of this.walkers) {
      this.#keepClear(each.member);
      this.#pose(each, seconds);
      this.#collect(each);
    }
  }

  #keepClear(member: Member): void {
    const others = this.party.members
      .filter((other) => other !== member)
      .map(({ x, y }) => ({ x, z: y, radius: bodyRadius }));
    for (const { x, z, radius: girth } of [...others, ...this.#island.obstacles]) {
      const distance = Math.hypot(member.x - x, member.y - z);
      if (distance === 0 || distance >= girth + bodyRadius) continue;
      member.x = x + ((member.x - x) * (girth + bodyRadius)) / distance;
      member.y = z + ((member.y - z) * (girth + bodyRadius)) / distance;
    }
  }

  #pose({ member, position, body, camera, layer }: Walker, seconds: number): void {
    const pace = Math.hypot(member.velocity.x, member.velocity.y) / this.party.speed;
    position.set(member.x, chestHeight, member.y);
    // Only the body hops: a camera that followed it would shake.
    body.position.y = 0.16 * pace * Math.abs(Math.sin(11 * this.#time + layer));
    body.rotation.set(0, -member.heading, -0.25 * pace);
    const yaw =
      camera.rotation.y + 1.6 * seconds * pace * Math.sin(-Math.PI / 2 - member.heading - camera.rotation.y);
    camera.rotation.set(-0.25, yaw, 0, 'YXZ');
    camera.position.set(4 * Math.sin(yaw), 1.7, 4 * Math.cos(yaw));
  }

  #collect(collector: Walker): void {
    const distance = (gem: THREE.Mesh) => gem.position.distanceTo(collector.position);
    const nearest = this.#gems.reduce((best, gem) => (distance(gem) < distance(best) ? gem : best));
    const { x, z } = collector.position;
    collector.compass.rotation.y = Math.atan2(z - nearest.position.z, nearest.position.x - x);
    if (distance(nearest) > 0.9) return;
    collector.score++;
    this.#hide(nearest);
  }

  #hide({ position }: THREE.Mesh): void {
    do
      position.setFromCylindricalCoords(
        radius * Math.sqrt(0.02 + 0.85 * this.#random()),
        2 * Math.PI * this.#random(),
        0.75,
      );
    while (!this.#island.isFree(position.x, position.z, 0.8));
  }
}
