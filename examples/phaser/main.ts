import { SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import {
  GemHunt,
  groundTiles,
  layouts,
  pictures,
  scenery,
  tileSize,
  worldRadius,
} from '../shared/gem-hunt.js';

class Level extends Phaser.Scene {
  declare splitScreen: SplitScreenPlugin;

  create(): void {
    for (const [name, canvas] of Object.entries(pictures)) this.textures.addCanvas(name, canvas);
    this.textures.get('ground').setFilter(Phaser.Textures.FilterMode.NEAREST);
    const map = this.make.tilemap({ data: groundTiles, tileWidth: tileSize, tileHeight: tileSize });
    map.createLayer(0, map.addTilesetImage('ground')!, -worldRadius, -worldRadius);
    for (const { x, y, picture } of scenery) {
      const thing = this.add.image(x, y, picture).setInteractive({ useHandCursor: true });
      thing.on('pointerdown', () => thing.setScale(thing.scale === 1 ? 1.7 : 1));
    }

    const hunt = new GemHunt(3);
    const seats = hunt.hunters.map((hunter) => {
      const { color } = hunter.member;
      const hue = parseInt(color.slice('hsl('.length));
      const tint = Phaser.Display.Color.HSLToColor(hue / 360, 0.85, 0.6);
      const [gem, arrow, player] = ['gem', 'arrow', 'player'].map((name) =>
        this.add.image(0, 0, name).setTint(tint.color),
      );
      // What is at the top of the display list and does not scroll is the HUD.
      const style = { color, font: 'bold 26px sans-serif', stroke: '#1d2530', strokeThickness: 5 };
      const score = this.add.text(0, 0, '', style).setOrigin(0.5).setScrollFactor(0).setDepth(1);
      return { hunter, tint, gem, arrow, player, score };
    });
    this.add.tileSprite(0, 0, 4 * worldRadius, 4 * worldRadius, 'clouds').setScrollFactor(1.4);
    const style = {
      font: '14px sans-serif',
      backgroundColor: '#141a22d9',
      align: 'center',
      fixedWidth: 180,
      padding: { y: 14 },
    };
    const button = this.add.text(0, 0, ' ', style).setOrigin(1).setScrollFactor(0).setDepth(1);

    this.cameras.main.setBounds(-worldRadius, -worldRadius, 2 * worldRadius, 2 * worldRadius).fadeIn(400);
    const split = this.splitScreen.start({
      players: seats.map(({ player }) => player),
      divider: { color: '#1d2530' },
      reducedMotion: matchMedia('(prefers-reduced-motion: reduce)').matches,
    });
    for (const { gem, arrow, player } of seats)
      for (const thing of [gem, arrow]) split.showOnlyTo(thing, player);

    let turn = 0;
    button.setInteractive({ useHandCursor: true });
    button.on('pointerdown', () => split.configure({ layout: layouts[++turn % layouts.length] }));

    this.events.on('update', (_time: number, milliseconds: number) => {
      const { width, height } = this.scale;
      hunt.step(milliseconds / 1000);
      const finders = hunt.collect();
      for (const [index, { hunter, tint, gem, arrow, player, score }] of seats.entries()) {
        const { x, y, heading } = hunter.member;
        player.setPosition(x, y).setRotation(heading);
        arrow.setPosition(x, y).setRotation(Math.atan2(hunter.gem.y - y, hunter.gem.x - x));
        gem.setPosition(hunter.gem.x, hunter.gem.y);
        score.setText(String(hunter.score)).setPosition(width - 150 + 50 * index, height - 78);
        if (finders.includes(hunter)) split.effectsOf(player).flash(300, tint.red, tint.green, tint.blue);
      }
      button.setText(`Layout: ${layouts[turn % layouts.length]}`).setPosition(width - 10, height - 10);
    });

    // To try things in the console.
    Object.assign(window, { split, hunt });
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  backgroundColor: '#2f7fb5',
  antialiasGL: false,
  scale: { mode: Phaser.Scale.RESIZE },
  plugins: { scene: [{ key: 'couchcam', plugin: SplitScreenPlugin, mapping: 'splitScreen' }] },
  scene: Level,
});
