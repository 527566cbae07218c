import type { Panel } from '../shared/panel.js';
import type { Member } from '../shared/party.js';
import type { Game } from './game.js';
import { needs } from './needs.js';
import { options } from './options.js';

const fieldsOf = (option: string): string[] =>
  Object.keys(options).filter((name) => name.startsWith(`${option}.`));

const folders = {
  Merging: ['merge', 'mergeDistance', 'splitDistance', 'canMerge', 'transition', 'reducedMotion'],
  Voronoi: ['balance', 'maxTurnRate'],
  Rectangles: ['gridOfThree', 'slots', 'main', 'peel'],
  Zoom: ['zoom', 'worldHeight', 'maxZoomOut', 'smallViewZoomOut', 'speedZoomOut'],
  Following: [...fieldsOf('follow'), 'radius', 'bounds', 'keepInFrame', 'teleportScreens'],
  Picture: ['rotation', 'rotationOf', 'yUp', 'pixelPerfect', 'pixelRatio'],
  Dividers: fieldsOf('divider'),
  Insets: ['insets', ...fieldsOf('inset')],
};

/** To a far part of the island's ring road. */
function moveAway(member: Member): void {
  const angle = Math.atan2(member.y, member.x) + 2.4;
  Object.assign(member, { x: 1250 * Math.cos(angle), y: 1250 * Math.sin(angle) });
}

export function addControls(panel: Panel, currentGame: () => Game, restart: () => void): void {
  const { gui } = panel;
  for (const [title, names] of Object.entries(folders)) panel.add(gui.addFolder(title), ...names);

  const one = gui.addFolder('One player');
  const chosen = (): Member => currentGame().party.members[Number(panel.values.player) - 1];
  panel.add(one, 'spotlight', 'player');
  for (const name of ['joined', 'setWeight', 'setZoom'])
    panel.addVarying(one, ({ player }) => `${name}.${player}`);
  panel.addButton(one, { label: 'shake', needs: [needs.joined, needs.shown, needs.motion] }, () =>
    currentGame().split.shake({ player: chosen() }),
  );
  panel.addButton(
    one,
    { label: 'teleport', needs: [needs.joined], hint: 'Moves them far away, and calls teleport.' },
    () => {
      moveAway(chosen());
      currentGame().split.teleport(chosen());
    },
  );
  panel.addButton(
    one,
    { label: 'jump', needs: [needs.joined], hint: 'Moves them far away, and calls nothing.' },
    () => moveAway(chosen()),
  );

  const page = gui.addFolder('This page');
  panel.add(page, 'wander', 'speed', 'overlay');
  panel.addButton(
    page,
    { label: 'replay', hint: 'The bots take the same walk again, so that you can compare settings.' },
    restart,
  );
  panel.addButton(page, { label: 'reset all settings' }, () => panel.reset());
}
