import * as pc from 'playcanvas';
import type { Member } from '../shared/party.js';
import { addShape, colorOf, paint } from './canyon.js';

/** A player: their body, an arrow that only they see, and their part of the score bar. */
export class Miner extends pc.Entity {
  readonly member: Member;
  /** The material of the crystals that are theirs. */
  readonly glow: pc.StandardMaterial;
  readonly layer: pc.Layer;
  readonly arrow = new pc.Entity('arrow');
  readonly score = new pc.Entity('score');

  constructor(app: pc.AppBase, screen: pc.Entity, member: Member) {
    super(member.name);
    this.member = member;
    this.glow = paint(member.color, 2.5);
    this.layer = new pc.Layer({ name: `only ${member.name}` });
    app.scene.layers.insertOpaque(this.layer, 1);
    app.root.addChild(this);

    addShape(this, { type: 'capsule', material: paint(member.color) }, [0, 0, 0], [1.1, 0.9, 1.1]);
    const render = { type: 'cone', material: this.glow, layers: [this.layer.id], castShadows: false };
    addShape(this.arrow, render, [0, 0, -1.7], [0.5, 0.8, 0.5]).setLocalEulerAngles(-90, 0, 0);
    this.addChild(this.arrow);

    this.score.addComponent('element', { type: 'image', color: colorOf(member.color) });
    screen.addChild(this.score);
  }

  /** Fills the part of the bar at the top of the screen from `start` to `end`, each from 0 to 1. */
  showScore(start: number, end: number): void {
    Object.assign(this.score.element!, {
      anchor: new pc.Vec4(start, 1, end, 1),
      margin: new pc.Vec4(0, -8, 0, 0),
    });
  }
}
