import type { Changes, CustomLayout } from 'couchcam';
import type { CanvasSplitScreen, CanvasSplitScreenOptions } from 'couchcam/canvas';
import GUI from 'lil-gui';
import type { Member, Party } from '../shared/party.js';
import { islandRadius } from './island.js';

type Options = Changes<CanvasSplitScreenOptions<Member>>;

const prefersLessMotion = matchMedia('(prefers-reduced-motion)');

/** In menus and sliders, 0 or 'default' leaves an option out. */
const choices = {
  layout: 'voronoi',
  balance: 1,
  transition: 0.5,
  merge: 'default',
  mergeDistance: 0,
  zoom: 1,
  worldHeight: 0,
  yUp: false,
  pixelRatio: 0,
  maxTurnRate: 0,
  reducedMotion: prefersLessMotion.matches,
  teleportScreens: 1,
  follow: { smoothing: 0, lookAhead: 0, deadZone: { x: 0, y: 0 }, offset: { x: 0, y: 0 } },
  radius: 0,
  maxZoomOut: 1,
  smallViewZoomOut: 0,
  rotation: 0,
  pixelPerfect: false,
  gridOfThree: 'equal',
  slots: 'default',
  peel: true,
  main: 1,
  spotlight: 0,
  divider: { width: 5, farWidth: 5, color: '#141a22' },
  inset: {
    corner: 'top-right',
    size: 0.25,
    margin: 16,
    cornerRadius: 12,
    opacity: 1,
    avoidPlayers: true,
    aspect: 1.4,
    border: { width: 4, color: '#141a22' },
  },
};

/** What is not itself an option of the split screen. */
const game = {
  count: 4,
  timeScale: 1,
  overlay: false,
  hysteresis: 80,
  minimap: false,
  teams: false,
  bounded: false,
  framesMiddle: false,
  facesHeading: false,
  coloredDividers: false,
};

/** A custom layout: the first view on top, and the others in a strip under it. */
const filmstrip: CustomLayout<Member> = ([first, ...others], { width, height }) => {
  const y = others.length > 0 ? Math.round(0.65 * height) : height;
  Object.assign(first, { x: 0, y: 0, width, height: y });
  const edge = (index: number): number => Math.round((index * width) / others.length);
  for (const [index, slot] of others.entries()) {
    Object.assign(slot, { x: edge(index), y, width: edge(index + 1) - edge(index), height: height - y });
  }
};

const middle = { x: 0, y: 0 };
const minimap = { follow: middle, zoom: 0.06 };
const island = {
  x: -islandRadius - 60,
  y: -islandRadius - 60,
  width: 2 * islandRadius + 120,
  height: 2 * islandRadius + 120,
};
const sameTeam = (a: Member, b: Member): boolean => Number(a.name) % 2 === Number(b.name) % 2;

function optionsFor(members: Member[]): Options {
  const { layout, merge, mergeDistance, zoom, worldHeight, maxTurnRate, slots, main, spotlight } = choices;
  const numbered = (number: number): Member | undefined =>
    members.find(({ name }) => name === String(number));
  const byDistance = mergeDistance > 0 && merge !== 'off';
  return {
    ...choices,
    layout: layout === 'custom' ? filmstrip : layout,
    players: members,
    merge: merge === 'default' ? undefined : merge === 'on',
    mergeDistance: byDistance ? mergeDistance : undefined,
    splitDistance: byDistance ? mergeDistance + game.hysteresis : undefined,
    zoom: worldHeight ? undefined : zoom,
    worldHeight: worldHeight ? Math.max(worldHeight, 100) : undefined,
    pixelRatio: choices.pixelRatio || undefined,
    maxTurnRate: maxTurnRate || undefined,
    slots: slots === 'default' ? undefined : slots,
    main: numbered(main),
    spotlight: numbered(spotlight),
    insets: game.minimap ? [minimap] : [],
    canMerge: game.teams ? sameTeam : undefined,
    bounds: game.bounded ? island : undefined,
    keepInFrame: game.framesMiddle ? [middle] : [],
    rotationOf: game.facesHeading
      ? ({ bot, heading }) => (bot ? (heading * 180) / Math.PI + 90 : undefined)
      : undefined,
    divider: { ...choices.divider, colorOf: game.coloredDividers ? ({ color }) => color : undefined },
  } as Options;
}

export function addControls(split: CanvasSplitScreen<Member>, party: Party): { game: typeof game } {
  const gui = new GUI({ title: 'couchcam', closeFolders: true });
  const layouts = [
    'voronoi',
    'angled',
    'vertical',
    'horizontal',
    'grid',
    'auto',
    'picture-in-picture',
    'custom',
  ];
  gui.add(game, 'count', 1, 32, 1).name('players');
  gui.add(choices, 'layout', layouts);
  gui.add(choices, 'balance', 0, 1, 0.05);
  gui.add(party, 'wander').name('bots wander');
  gui.add(game, 'timeScale', 0, 2, 0.05).name('game speed');
  gui.add(game, 'overlay').name('debug overlay');

  const one = {
    number: 1,
    weight: 1,
    zoom: 1,
    shake() {
      if (!away.has(chosen())) split.shake({ player: chosen() });
    },
    teleport() {
      const angle = 2 * Math.PI * Math.random();
      Object.assign(chosen(), { x: 1250 * Math.cos(angle), y: 1250 * Math.sin(angle) });
      if (!away.has(chosen())) split.teleport(chosen());
    },
    toggle() {
      if (!away.delete(chosen())) away.add(chosen());
    },
  };
  const away = new WeakSet<Member>();
  const weights = new WeakMap<Member, number>();
  const zooms = new WeakMap<Member, number>();
  const chosen = (): Member => party.members[Math.min(one.number, party.members.length) - 1];
  const players = gui.addFolder('One player');
  players.add(one, 'number', 1, 32, 1).name('who');
  const weight = players.add(one, 'weight', 0, 4, 0.1).onChange(() => weights.set(chosen(), one.weight));
  const zoom = players
    .add(one, 'zoom', 0.25, 3, 0.05)
    .name('zoom (rectangles)')
    .onChange(() => zooms.set(chosen(), one.zoom));
  players.add(one, 'teleport');
  players.add(one, 'shake');
  players.add(one, 'toggle').name('leave or rejoin');
  players.add(choices, 'main', 1, 32, 1);
  players.add(choices, 'spotlight', 0, 32, 1).name('spotlight (0: off)');

  const merging = gui.addFolder('Merging');
  merging.add(choices, 'merge', ['default', 'on', 'off']);
  merging.add(choices, 'mergeDistance', 0, 800, 10).name('distance (0: by fit)');
  merging.add(game, 'hysteresis', 0, 400, 10).name('split this far past');
  merging.add(choices, 'transition', 0, 3, 0.05);
  merging.add(game, 'teams').name('odd against even');

  const camera = gui.addFolder('Camera');
  camera.add(choices, 'zoom', 0.25, 3, 0.05);
  camera.add(choices, 'worldHeight', 0, 3000, 100).name('worldHeight (0: off)');
  camera.add(choices, 'maxZoomOut', 1, 4, 0.1);
  camera.add(choices, 'smallViewZoomOut', 0, 1, 0.05);
  camera.add(choices, 'rotation', -180, 180, 5);
  camera.add(game, 'facesHeading').name('turn with bots (rectangles)');
  camera.add(choices, 'pixelPerfect');
  camera.add(choices, 'yUp');
  camera.add(choices, 'pixelRatio', 0, 2, 0.25).name('pixelRatio (0: auto)');
  camera.add(choices, 'teleportScreens', 0.1, 4, 0.1);

  const following = gui.addFolder('Following');
  following.add(choices.follow, 'smoothing', 0, 2, 0.05);
  following.add(choices.follow, 'lookAhead', 0, 1.5, 0.05);
  for (const axis of ['x', 'y'] as const) {
    following.add(choices.follow.deadZone, axis, 0, 300, 10).name(`deadZone ${axis}`);
    following.add(choices.follow.offset, axis, -300, 300, 10).name(`offset ${axis}`);
  }
  following.add(choices, 'radius', 0, 200, 5);
  following.add(game, 'bounded').name('bounds: the island');
  following.add(game, 'framesMiddle').name('keep The Green in frame');

  const dividers = gui.addFolder('Dividers');
  dividers.add(choices.divider, 'width', 0, 20, 1);
  dividers.add(choices.divider, 'farWidth', 0, 40, 1);
  dividers.addColor(choices.divider, 'color');
  dividers.add(game, 'coloredDividers').name("players' colours");
  dividers.add(choices, 'maxTurnRate', 0, 720, 15).name('turn rate (0: default)');
  const reducedMotion = dividers.add(choices, 'reducedMotion');

  const rectangles = gui.addFolder('Rectangles');
  rectangles.add(choices, 'gridOfThree', ['equal', 'large-first', 'spare']);
  rectangles.add(choices, 'slots', ['default', 'order', 'position']);
  rectangles.add(choices, 'peel');

  const insets = gui.addFolder('Insets');
  insets.add(game, 'minimap').name('minimap');
  insets.add(choices.inset, 'corner', ['top-left', 'top-right', 'bottom-left', 'bottom-right']);
  insets.add(choices.inset, 'size', 0.1, 0.6, 0.01);
  insets.add(choices.inset, 'aspect', 0.5, 2.5, 0.1);
  insets.add(choices.inset.border, 'width', 0, 20, 1).name('border width');
  insets.addColor(choices.inset.border, 'color').name('border color');
  insets.add(choices.inset, 'margin', 0, 60, 1);
  insets.add(choices.inset, 'cornerRadius', 0, 100, 1);
  insets.add(choices.inset, 'opacity', 0, 1, 0.05);
  insets.add(choices.inset, 'avoidPlayers');

  const apply = (): void => {
    party.resize(game.count);
    const present = party.members.filter((member) => !away.has(member));
    split.configure(optionsFor(present));
    for (const member of present) {
      split.setWeight(member, weights.get(member) ?? 1);
      split.setZoom(member, zooms.get(member) ?? 1);
    }
    one.zoom = zooms.get(chosen()) ?? 1;
    zoom.updateDisplay();
    one.weight = weights.get(chosen()) ?? 1;
    weight.updateDisplay();
  };
  gui.onChange(apply);
  prefersLessMotion.addEventListener('change', ({ matches }) => reducedMotion.setValue(matches));
  // The keys go back to steering once a number has been typed or dragged.
  gui.onFinishChange(() => (document.activeElement as HTMLElement).blur());
  if (innerWidth < 700) gui.close();
  apply();
  return { game };
}
