import { HudLayout } from 'couchcam';
import { SplitScreenPlugin } from 'couchcam/phaser';
import * as Phaser from 'phaser';
import { followLayoutMenu, GemHunt, scorePlace, splitStyle } from '../shared/gem-hunt.js';
import {
  bounds,
  groundTiles,
  pictures,
  scenery,
  seaColor,
  solidAlpha,
  tileSize,
} from '../shared/gem-island.js';

class Level extends Phaser.Scene {
  declare splitScreen: SplitScreenPlugin;

  create(): void {
    for (const [name, canvas] of Object.entries(pictures)) this.textures.addCanvas(name, canvas);
    this.textures.get('ground').setFilter(Phaser.Textures.FilterMode.NEAREST);
    const map = this.make.tilemap({ data: groundTiles, tileWidth: tileSize, tileHeight: tileSize });
    map.createLayer(0, map.addTilesetImage('ground')!, bounds.x, bounds.y);
    const things = scenery.map(({ x, y, picture }) => {
      // Without `pixelPerfect`, its clear corners would take the clicks on what stands behind them.
      const thing = this.add
        .image(x, y, picture)
        .setInteractive({ pixelPerfect: true, alphaTolerance: solidAlpha, useHandCursor: true });
      thing.on('pointerdown', () => thing.setScale(thing.scale === 1 ? 1.7 : 1));
      return thing;
    });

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
      const score = this.add.text(0, 0, '0', style).setOrigin(0.5).setScrollFactor(0).setDepth(1);
      return { hunter, tint, gem, arrow, player, score };
    });
    this.add.tileSprite(0, 0, 2 * bounds.width, 2 * bounds.height, 'clouds').setScrollFactor(1.4);

    this.cameras.main.setBounds(bounds.x, bounds.y, bounds.width, bounds.height).fadeIn(400);
    const split = this.splitScreen.start({
      players: seats.map(({ player }) => player),
      ...splitStyle,
    });
    for (const { gem, arrow, player } of seats)
      for (const thing of [gem, arrow]) split.showOnlyTo(thing, player);

    followLayoutMenu(split);

    const scoreLayout = new HudLayout<unknown>(scorePlace);
    let spotlight: Phaser.GameObjects.Image | null = null;
    for (const { player, score } of seats) {
      score.setInteractive({ useHandCursor: true });
      score.on('pointerdown', () => split.configure({ spotlight: (spotlight = spotlight ? null : player) }));
    }

    this.events.on('update', (_time: number, milliseconds: number) => {
      const finders = hunt.step(milliseconds / 1000);
      for (const { hunter, tint, gem, arrow, player, score } of seats) {
        const { x, y, heading } = hunter.member;
        player.setPosition(x, y).setRotation(heading);
        arrow.setPosition(x, y).setRotation(hunter.bearing);
        gem.setPosition(hunter.gem.x, hunter.gem.y);
        score.setText(String(hunter.score));
        if (finders.includes(hunter)) split.effectsOf(player).flash(300, tint.red, tint.green, tint.blue);
      }
    });
    this.events.on('prerender', () => {
      scoreLayout.update(split.frame, this.game.loop.delta / 1000);
      for (const { player, score } of seats) {
        const place = scoreLayout.of(player);
        score.setVisible(Boolean(place));
        if (place) score.setPosition(place.x + place.width / 2, place.y + place.height / 2);
      }
    });

    // To try things in the console.
    Object.assign(window, { split, hunt, scoreLayout, things });
  }
}

export const game = new Phaser.Game({
  type: Phaser.WEBGL,
  backgroundColor: seaColor,
  antialiasGL: false,
  parent: document.querySelector('main'),
  scale: { mode: Phaser.Scale.RESIZE },
  plugins: { scene: [{ key: 'couchcam', plugin: SplitScreenPlugin, mapping: 'splitScreen' }] },
  scene: Level,
});
