import type { RigPose } from 'couchcam';
import type { ThreeSplitScreen } from 'couchcam/three';
import { Panel } from '../shared/panel.js';
import { commonOptions, commonSettings } from '../shared/settings-3d.js';
import type { Need, Setting, SettingTable, Values } from '../shared/settings.js';
import type { Game, Walker } from './game.js';

const usual: RigPose = { yaw: 0, fov: 50, projection: 'perspective' };
const rigs: Record<string, RigPose> = {
  high: { ...usual, distance: 10, height: 7 },
  chase: { ...usual, distance: 6, height: 2, fov: 60 },
  isometric: { ...usual, distance: 11, height: 9, yaw: 45, projection: 'orthographic' },
  'top-down': { ...usual, distance: 0, height: 17 },
};

const hasOwnCameras = ({ cameraOf, layout }: Values): boolean => Boolean(cameraOf) && layout !== 'voronoi';
const noOwnCameras: Need = { text: 'cameraOf off', isMet: (values) => !hasOwnCameras(values) };
/** A player's own camera is moved by the game alone, and never merges. */
const forRigs = (setting: Setting): Setting => ({
  ...setting,
  needs: [noOwnCameras, ...(setting.needs ?? [])],
});

const { players, layout, ...others } = commonSettings(4);
const options: SettingTable = {
  players,
  layout,
  ...Object.fromEntries(Object.entries(others).map(([name, setting]) => [name, forRigs(setting)])),
  rig: forRigs({ initial: 'high', choices: Object.keys(rigs), hint: 'Where each camera stands.' }),
  rigOf: forRigs({ initial: false, hint: "Turns each player's rig to the way that they walk." }),
  cameraOf: {
    initial: false,
    needs: [{ text: 'a layout of rectangles', isMet: ({ layout }) => layout !== 'voronoi' }],
    hint: 'Shows each player through a camera that the game moves.',
  },
  resolutionOf: {
    initial: 1,
    range: [0.25, 1, 0.05],
    hint: "Each view's resolution, as a part of the canvas's.",
  },
  composite: {
    initial: false,
    needs: [
      { text: 'the WebGL renderer', isMet: ({ renderer }) => renderer === 'WebGL' },
      { text: 'resolutionOf at 1', isMet: ({ resolutionOf }) => resolutionOf === 1 },
    ],
    hint: 'Sends every view through a texture of its own. The picture should stay the same.',
  },
};

export function createPanel(): Panel {
  const panel = new Panel('Settings', {
    ...options,
    renderer: { initial: 'WebGL', choices: ['WebGL', 'WebGPU'], hint: 'A change starts the page afresh.' },
    wander: { label: 'bots wander', initial: true },
  });
  panel.add(panel.gui, ...Object.keys(options));
  panel.add(panel.gui.addFolder('This page').open(), 'renderer', 'wander');
  return panel;
}

export function applySettings(values: Values, split: ThreeSplitScreen<Walker>, game: Game): void {
  game.resize(Number(values.players));
  game.party.wander = Boolean(values.wander);
  split.configure({
    ...commonOptions(values),
    players: game.walkers,
    rig: rigs[String(values.rig)],
    rigOf: values.rigOf ? ({ camera }) => ({ yaw: (camera.rotation.y * 180) / Math.PI }) : undefined,
    cameraOf: hasOwnCameras(values) ? ({ camera }) => camera : undefined,
    composite: Boolean(values.composite),
    resolutionOf: () => Number(values.resolutionOf),
  });
}
