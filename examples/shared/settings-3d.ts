import type { LayoutName } from 'couchcam';
import type { Need, SettingTable, Values } from './settings.js';

const twoPlayers: Need = { text: 'a second player', isMet: ({ players }) => Number(players) > 1 };

/** The options of the library that the panels of the 3D examples have in common, by their own names. */
export const commonSettings = (players: number): SettingTable => ({
  players: { initial: players, range: [1, 8, 1] },
  layout: {
    initial: 'voronoi',
    choices: ['voronoi', 'grid', 'vertical', 'horizontal', 'auto', 'picture-in-picture'],
    needs: [twoPlayers],
  },
  merge: { initial: true, needs: [twoPlayers], hint: 'Whether players who are close share a view.' },
  maxZoomOut: {
    initial: 1,
    range: [1, 3, 0.05],
    needs: [twoPlayers, { text: 'merge', isMet: ({ merge }) => Boolean(merge) }],
    hint: 'How many times as much of the world a view may show, sooner than split.',
  },
  'follow.smoothing': {
    initial: 0,
    range: [0, 1, 0.05],
    hint: 'Seconds by which the camera trails a moving player.',
  },
  'follow.lookAhead': {
    initial: 0,
    range: [0, 1, 0.05],
    hint: 'Seconds by which the camera leads a moving player.',
  },
});

export const commonOptions = (values: Values) => ({
  layout: values.layout as LayoutName,
  merge: Boolean(values.merge),
  maxZoomOut: Number(values.maxZoomOut),
  follow: { smoothing: Number(values['follow.smoothing']), lookAhead: Number(values['follow.lookAhead']) },
  reducedMotion: matchMedia('(prefers-reduced-motion)').matches,
});
