import { SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { floorSize, party, playerSize, show, size } from './party';

class Level extends Phaser.Scene {
  declare splitScreen: SplitScreenPlugin;

  create() {
    for (const { x, y, color } of party)
      this.add.rectangle(x, y, floorSize, floorSize, parseInt(color.slice(1), 16));
    const players = party.map(({ x, y }) => this.add.rectangle(x, y, playerSize, playerSize, 0xffffff));
    show(this.splitScreen.start({ players }));
  }
}

new Phaser.Game({
  ...size,
  type: location.search === '?canvas' ? Phaser.CANVAS : Phaser.WEBGL,
  scene: Level,
  plugins: { scene: [{ key: 'couchcam', plugin: SplitScreenPlugin, mapping: 'splitScreen' }] },
});
