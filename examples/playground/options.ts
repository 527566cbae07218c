import type { Derived, Setting, Value, Values } from '../shared/settings.js';
import { isVoronoi, needs, type OptionNeed } from './needs.js';

/** An option of the library, as a control shows it. */
export interface Option extends Omit<Setting, 'initial' | 'needs'> {
  /** What the library does when it is left out. */
  readonly default: Derived<Value>;
  readonly needs?: readonly OptionNeed[];
  /** Whether it depends on the game's units or axes. */
  readonly isInWorld?: boolean;
  readonly is2D?: boolean;
}

const { twoViews, twoViewsOr, merge, rectangles, voronoi, insets, tiles, some, no } = needs;
const playerCount = ({ players }: Values): number => Number(players);
const optional = (...names: string[]) => ({ default: 'none', choices: ['none', ...names] });

const byAxis = (name: string, optionFor: (axis: string) => Option): Record<string, Option> => ({
  [`follow.${name}.x`]: optionFor('x'),
  [`follow.${name}.y`]: optionFor('y'),
});

/** Each is named by its path in the options. A default may depend on the options above it. */
export const options: Readonly<Record<string, Option>> = {
  rotationOf: {
    ...optional('headingOf'),
    hint: "Turns each player's own camera. Here it turns with bots, but not with people.",
  },
  layout: {
    default: ({ rotationOf }) => (rotationOf === 'none' ? 'voronoi' : 'grid'),
    choices: [
      'voronoi',
      'angled',
      'vertical',
      'horizontal',
      'grid',
      'auto',
      'picture-in-picture',
      'filmstrip',
    ],
    needs: [twoViews],
    hint: 'How the screen is divided. angled is another name for voronoi, and filmstrip is a custom layout.',
  },
  balance: {
    default: 1,
    range: [0, 1, 0.05],
    needs: [voronoi, twoViews],
    hint: 'At 1, views have fair areas. At 0, each pixel belongs to the nearest player.',
  },
  transition: {
    default: 0.5,
    range: [0, 3, 0.05],
    zero: 'cut',
    hint: 'Seconds for a change of layout. It also sets the speed of merges and splits.',
  },
  reducedMotion: { default: false, hint: 'Slows slides and turns, and stops shakes.' },

  mergeDistance: {
    default: 0,
    range: [0, 800, 10],
    zero: 'by fit',
    isInWorld: true,
    needs: [merge, twoViews],
    hint: 'Players merge when they are closer than this, in world units.',
  },
  splitDistance: {
    default: ({ mergeDistance }) => Math.round((Number(mergeDistance) * 4) / 3),
    range: [({ mergeDistance }) => Number(mergeDistance), 1200, 10],
    zero: 'by fit',
    isInWorld: true,
    needs: [merge, some('mergeDistance'), twoViews],
    hint: 'Players split when they are farther apart than this, in world units.',
  },
  merge: {
    default: (values) => isVoronoi(values) || Number(values.mergeDistance) > 0,
    needs: [twoViews],
    hint: 'Whether players who are close share a view.',
  },
  canMerge: {
    ...optional('areTeammates'),
    needs: [merge, twoViews],
    hint: 'Says who may share a view. Here odd numbers play against even ones.',
  },

  gridOfThree: {
    default: 'equal',
    choices: ['equal', 'large-first', 'spare'],
    needs: [needs.grid, needs.threeViews],
    hint: 'How a grid shows three views.',
  },
  slots: {
    default: ({ layout }) => (layout === 'auto' ? 'position' : 'order'),
    choices: ['order', 'position'],
    needs: [rectangles, tiles, twoViews],
    hint: 'Whether rectangles go to players by their order, or by where they are in the world.',
  },
  main: {
    default: 1,
    range: [1, playerCount, 1],
    needs: [rectangles, needs.slotsByOrder, twoViews],
    hint: 'The player who comes first, or who fills the screen in picture-in-picture.',
  },
  peel: {
    default: true,
    needs: [rectangles, tiles, merge, needs.motion, some('transition'), twoViews],
    hint: 'Whether a player who leaves the party peels out of its view. If not, a divider slides in.',
  },
  spotlight: {
    default: 0,
    range: [0, playerCount, 1],
    zero: 'nobody',
    needs: [needs.twoPlayers],
    hint: 'A player who takes the whole screen.',
  },

  worldHeight: {
    default: 0,
    range: [0, 3000, 100],
    zero: 'by zoom',
    is2D: true,
    hint: "In place of zoom: the world units that the screen's height shows.",
  },
  zoom: {
    default: 1,
    range: [0.25, 3, 0.05],
    is2D: true,
    needs: [no('worldHeight')],
    hint: 'Pixels for a world unit.',
  },
  maxZoomOut: {
    default: 1,
    range: [1, 4, 0.05],
    needs: [needs.mergeOrLandmark, twoViewsOr('keepInFrame')],
    hint: 'How many times as much of the world a view may show, sooner than split.',
  },
  smallViewZoomOut: {
    default: 0,
    range: [0, 1, 0.05],
    needs: [twoViews],
    hint: 'At 1, each view shows as much of the world as the whole screen would.',
  },
  speedZoomOut: {
    default: 1,
    range: [1, 6, 0.1],
    needs: [needs.lead],
    hint: 'How many times as much of the world a view may show, to make room for follow.lookAhead.',
  },
  rotation: {
    default: 0,
    range: [-180, 180, 5],
    is2D: true,
    hint: 'Degrees by which the shared camera is turned.',
  },
  yUp: { default: false, is2D: true, hint: "Whether the world's y axis points up the screen." },
  pixelPerfect: { default: false, is2D: true, hint: 'For pixel art: cameras fall on whole pixels.' },
  pixelRatio: {
    default: 0,
    range: [0, 2, 0.25],
    zero: "the display's",
    hint: 'Canvas pixels for a screen unit.',
  },
  teleportScreens: {
    default: 1,
    range: [0.1, 4, 0.1],
    needs: [needs.freeCamera, needs.twoViewsOrFollow],
    hint: 'A move of more than this many screens counts as a teleport. Try it with the jump button, under One player.',
  },

  ...byAxis('smoothing', () => ({
    default: 0,
    range: [0, 2, 0.01],
    hint: 'Seconds by which the camera trails a moving player.',
  })),
  ...byAxis('lookAhead', (axis) => ({
    default: 0,
    range: [0, 1.5, 0.01],
    needs: [no(`follow.oneWay.${axis}`)],
    hint: 'Seconds by which the camera leads a moving player.',
  })),
  ...byAxis('deadZone', () => ({
    default: 0,
    range: [0, 300, 10],
    isInWorld: true,
    hint: 'World units that a player may move to either side before the camera does.',
  })),
  ...byAxis('offset', () => ({
    default: 0,
    range: [-300, 300, 10],
    isInWorld: true,
    hint: 'From the player to the point that the camera aims at, in world units.',
  })),
  ...byAxis('oneWay', () => ({
    default: 0,
    range: [-1, 1, 1],
    zero: 'both ways',
    isInWorld: true,
    hint: 'The only way that the camera scrolls along this axis.',
  })),
  'follow.grounded': {
    ...optional('auto'),
    hint: "For platformers: the camera holds its height until the player's own has stopped changing.",
  },
  'follow.turnSmoothing': {
    default: 0,
    range: [0, 1, 0.01],
    needs: [needs.rotationOf],
    hint: "Seconds by which the camera trails a player's turn.",
  },
  radius: {
    default: 0,
    range: [0, 200, 5],
    isInWorld: true,
    needs: [needs.freeCamera, needs.twoViewsOrFollow],
    hint: 'World units round a player that stay in view with them.',
  },
  bounds: {
    ...optional('level', 'roomOf'),
    hint: "No view shows what is outside the level, or its player's room.",
  },
  keepInFrame: {
    ...optional('landmark'),
    hint: 'Things that nearby views keep in frame. Here it is a pink ball.',
  },

  insets: { ...optional('minimap'), hint: 'Views of anything else, over any layout.' },
  'divider.width': {
    default: 4,
    range: [0, 20, 1],
    needs: [twoViewsOr('insets')],
    hint: 'The width of the lines between views, in screen units.',
  },
  'divider.farWidth': {
    default: (values) => values['divider.width'],
    range: [0, 40, 1],
    needs: [tiles, twoViews],
    hint: 'Their width between players who are far apart.',
  },
  'divider.color': {
    default: '#000000',
    needs: [needs.lines, needs.plainDividers, twoViewsOr('insets')],
    hint: 'Their colour. The default is black with a white core.',
  },
  'divider.colorOf': {
    ...optional('colorOf'),
    needs: [needs.lines, twoViews],
    hint: 'Colours each half of a divider for the player on that side.',
  },
  maxTurnRate: {
    default: 120,
    range: [15, 720, 15],
    needs: [voronoi, twoViews],
    hint: 'Degrees a second by which a divider may turn.',
  },

  ...insetOptions({
    corner: {
      default: 'top-right',
      choices: ['top-left', 'top-right', 'bottom-left', 'bottom-right'],
      hint: 'Where insets line up.',
    },
    size: { default: 0.25, range: [0.1, 0.6, 0.01], hint: "An inset's height, as a part of the screen's." },
    aspect: { default: 0, range: [0, 2.5, 0.25], zero: "the screen's", hint: 'Its width over its height.' },
    scale: {
      default: 1,
      range: [0.1, 2, 0.05],
      needs: [needs.pictureInPicture, twoViews],
      hint: "The size of its picture, relative to the main view's.",
    },
    margin: {
      default: 16,
      range: [0, 60, 1],
      hint: 'Screen units between it and the edge, or the next inset.',
    },
    cornerRadius: { default: 0, range: [0, 100, 1], hint: 'The radius of its corners, in screen units.' },
    opacity: { default: 1, range: [0.1, 1, 0.05], hint: 'Under 1, the view beneath shows through it.' },
    avoidPlayers: { default: true, hint: 'Whether it moves away sooner than cover a player.' },
    'border.width': {
      default: (values) => values['divider.width'],
      range: [0, 20, 1],
      hint: "The width of its border. The default is the dividers'.",
    },
    'border.color': {
      default: (values) => values['divider.color'],
      needs: [some('inset.border.width')],
      hint: "The colour of its border. The default is the dividers'.",
    },
  }),
};

function insetOptions(fields: Record<string, Option>): Record<string, Option> {
  const entries = Object.entries(fields).map(([field, option]) => [
    `inset.${field}`,
    { ...option, needs: [insets, twoViewsOr('insets'), ...(option.needs ?? [])] },
  ]);
  return Object.fromEntries(entries);
}
