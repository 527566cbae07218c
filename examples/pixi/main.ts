import { HudLayout } from 'couchcam';
import { PixiSplitScreen } from 'couchcam/pixi';
import { Application, Container, Rectangle, Sprite, Text, Texture, TilingSprite } from 'pixi.js';
import { followLayoutMenu, GemHunt, scorePlace, splitStyle } from '../shared/gem-hunt.js';
import {
  bounds,
  groundTiles,
  isSolidAt,
  pictures,
  scenery,
  seaColor,
  tileSize,
} from '../shared/gem-island.js';

const app = new Application();
const hunt = new GemHunt(3);
const sprite = (picture: string, more = {}) =>
  new Sprite({ texture: Texture.from(pictures[picture]), anchor: 0.5, ...more });

function buildGround(): Container {
  const { source } = Texture.from(pictures.ground);
  source.scaleMode = 'nearest';
  const ground = new Container({
    isRenderGroup: true,
    cullableChildren: false,
    eventMode: 'none',
    x: bounds.x,
    y: bounds.y,
  });
  const textures = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (index) => new Texture({ source, frame: new Rectangle(index * tileSize, 0, tileSize, tileSize) }),
  );
  for (const [row, tiles] of groundTiles.entries()) {
    for (const [column, index] of tiles.entries())
      ground.addChild(new Sprite({ texture: textures[index], x: column * tileSize, y: row * tileSize }));
  }
  return ground;
}

async function start(): Promise<void> {
  const main = document.querySelector('main')!;
  await app.init({
    resizeTo: main,
    resolution: devicePixelRatio,
    autoDensity: true,
    background: seaColor,
  });
  main.append(app.canvas);

  const world = app.stage.addChild(new Container());
  world.addChild(buildGround());
  const things = scenery.map(({ x, y, picture }) => {
    const thing = world.addChild(
      sprite(picture, { x, y, cullable: true, eventMode: 'static', cursor: 'pointer' }),
    );
    // Otherwise its clear corners would take the clicks on what stands behind them.
    thing.hitArea = { contains: (x, y) => isSolidAt(pictures[picture], x, y) };
    thing.on('pointerdown', () => thing.scale.set(thing.scale.x === 1 ? 1.7 : 1));
    return thing;
  });
  const seats = hunt.hunters.map((hunter) => {
    const [gem, arrow, player] = ['gem', 'arrow', 'player'].map((name) =>
      world.addChild(sprite(name, { tint: hunter.member.color })),
    );
    const style = {
      fill: hunter.member.color,
      fontSize: 26,
      fontWeight: 'bold',
      stroke: { color: '#1d2530', width: 5 },
    } as const;
    return {
      hunter,
      gem,
      arrow,
      player,
      score: new Text({ style, anchor: 0.5, eventMode: 'static', cursor: 'pointer' }),
    };
  });
  const clouds = world.addChild(
    new TilingSprite({ texture: Texture.from(pictures.clouds), eventMode: 'none' }),
  );

  // What comes after the world on the stage is the HUD.
  const hud = app.stage.addChild(new Container());
  hud.addChild(...seats.map(({ score }) => score));

  const split = new PixiSplitScreen(app, world, {
    players: seats.map(({ player }) => player),
    bounds,
    ...splitStyle,
    beforeView(view) {
      const { x, y, width, height } = view.worldBounds;
      const shift = view.parallax(1.4);
      Object.assign(clouds, { x, y, width, height }).tilePosition.set(shift.x - x, shift.y - y);
    },
  });
  for (const { gem, arrow, player } of seats)
    for (const thing of [gem, arrow]) split.showOnlyTo(thing, player);

  followLayoutMenu(split);

  const scoreLayout = new HudLayout<Sprite>(scorePlace);
  let spotlight: Sprite | null = null;
  for (const { player, score } of seats)
    score.on('pointerdown', () => split.configure({ spotlight: (spotlight = spotlight ? null : player) }));

  app.ticker.add(({ deltaMS }) => {
    const finders = hunt.step(deltaMS / 1000);
    for (const { hunter, gem, arrow, player, score } of seats) {
      const { x, y, heading } = hunter.member;
      player.updateTransform({ x, y, rotation: heading });
      arrow.updateTransform({ x, y, rotation: hunter.bearing });
      gem.position.copyFrom(hunter.gem);
      score.text = hunter.score;
      if (finders.includes(hunter)) split.shake({ player });
    }
    scoreLayout.update(split.frame, deltaMS / 1000);
    for (const { player, score } of seats) {
      const place = scoreLayout.of(player);
      score.visible = Boolean(place);
      if (place) score.position.set(place.x + place.width / 2, place.y + place.height / 2);
    }
  });

  // To try things in the console.
  Object.assign(window, { split, hunt, scoreLayout, things });
}

void start();
