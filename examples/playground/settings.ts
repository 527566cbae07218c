import { derive, type Setting, type SettingTable } from '../shared/settings.js';
import { engines } from './engines.js';
import { needs } from './needs.js';
import { options } from './options.js';
import { presets } from './presets.js';

const mostPlayers = 32;

/** A setting for each player, as in `setWeight.2`. */
const forEachPlayer = (name: string, setting: Setting): SettingTable =>
  Object.fromEntries(
    Array.from({ length: mostPlayers }, (_, seat) => [`${name}.${seat + 1}`, { label: name, ...setting }]),
  );

/** All that the playground's address holds. */
export const settingTable = (prefersLessMotion: () => boolean): SettingTable => ({
  preset: {
    initial: 'none',
    choices: Object.keys(presets),
    resets: Object.values(presets).flatMap(Object.keys),
    hint: 'Options for a kind of game, from couchcam/presets. The controls below start from them.',
  },
  players: { initial: 4, range: [1, mostPlayers, 1], hint: 'How many are playing.' },
  ...Object.fromEntries(
    Object.entries(options).map(([name, option]): [string, Setting] => [
      name,
      {
        ...option,
        initial: (values) => presets[String(values.preset)][name] ?? derive(option.default, values),
      },
    ]),
  ),
  reducedMotion: { ...options.reducedMotion, initial: prefersLessMotion },

  player: {
    initial: 1,
    range: [1, ({ players }) => Number(players), 1],
    needs: [{ text: 'a second player', isMet: ({ players }) => Number(players) > 1 }],
    hint: 'The player to whom the controls below apply.',
  },
  ...forEachPlayer('joined', { initial: true, hint: 'Calls removePlayer, or addPlayer.' }),
  ...forEachPlayer('setWeight', {
    initial: 1,
    range: [0, 4, 0.1],
    zero: 'no view',
    needs: [needs.joined, needs.twoPlayers, needs.noSpotlight],
    hint: 'Their share of the screen.',
  }),
  ...forEachPlayer('setZoom', {
    initial: 1,
    range: [0.25, 3, 0.05],
    needs: [needs.rectangles, needs.joined, needs.shown],
    hint: 'Multiplies the zoom of their view.',
  }),

  wander: { label: 'bots wander', initial: true },
  speed: { label: 'game speed', initial: 1, range: [0, 2, 0.05], zero: 'paused' },
  overlay: { label: 'debug overlay', initial: false, hint: 'Draws what split.inspect() gives.' },
  engine: { initial: 'canvas', choices: Object.keys(engines), hint: 'The engine that the code is for.' },
});
