import type { Need, Values } from '../shared/settings.js';

/**
 * Most needs are about other options, and an option that lacks one is left out. Those that are about who is playing
 * right now only disable its control, since players come and go in the reader's game.
 */
export interface OptionNeed extends Need {
  readonly isTemporary?: boolean;
}

const need = (text: string, isMet: Need['isMet']): OptionNeed => ({ text, isMet });
const temporary = (text: string, isMet: Need['isMet']): OptionNeed => ({ text, isMet, isTemporary: true });

/** The numbers, from 1, of the players who have joined. */
export const joinedNumbers = (values: Values): number[] =>
  Array.from({ length: Number(values.players) }, (_, seat) => seat + 1).filter(
    (number) => values[`joined.${number}`],
  );

const isSpotlit = (values: Values): boolean => joinedNumbers(values).includes(Number(values.spotlight));
const shownCount = (values: Values): number =>
  isSpotlit(values) ? 1 : joinedNumbers(values).filter((number) => values[`setWeight.${number}`]).length;

export const isVoronoi = ({ layout }: Values): boolean => layout === 'voronoi' || layout === 'angled';
const isPictureInPicture = ({ layout }: Values): boolean => layout === 'picture-in-picture';
const hasMinimap = ({ insets }: Values): boolean => insets !== 'none';
const hasInsets = (values: Values): boolean => isPictureInPicture(values) || hasMinimap(values);
const hasLandmark = ({ keepInFrame }: Values): boolean => keepInFrame !== 'none';
const hasFollow = (values: Values): boolean =>
  Object.entries(values).some(([name, value]) => name.startsWith('follow.') && value && value !== 'none');
const hasOwnMotion = (values: Values): boolean =>
  hasFollow(values) || hasLandmark(values) || values.bounds !== 'none';

export const needs = {
  twoPlayers: temporary('a second player', (values) => joinedNumbers(values).length > 1),
  twoViews: temporary('two or more players on screen', (values) => shownCount(values) > 1),
  threeViews: temporary('exactly three players on screen', (values) => shownCount(values) === 3),
  twoViewsOr: (name: 'insets' | 'keepInFrame'): OptionNeed =>
    temporary(
      `two or more players on screen, or ${name}`,
      (values) => shownCount(values) > 1 || values[name] !== 'none',
    ),
  noSpotlight: temporary('spotlight at 0', (values) => !isSpotlit(values)),
  joined: temporary('this player having joined', (values) => Boolean(values[`joined.${values.player}`])),
  shown: temporary('a view of this player', (values) =>
    isSpotlit(values) ? values.spotlight === values.player : Boolean(values[`setWeight.${values.player}`]),
  ),

  voronoi: need('the voronoi layout', isVoronoi),
  rectangles: need('a layout of rectangles', (values) => !isVoronoi(values)),
  grid: need('the grid or auto layout', ({ layout }) => layout === 'grid' || layout === 'auto'),
  tiles: need('a layout other than picture-in-picture', (values) => !isPictureInPicture(values)),
  pictureInPicture: need('the picture-in-picture layout', isPictureInPicture),
  insets: need('insets, or the picture-in-picture layout', hasInsets),
  slotsByOrder: need('slots by order', (values) => values.slots === 'order' || isPictureInPicture(values)),
  merge: need('merge', ({ merge }) => Boolean(merge)),
  mergeOrLandmark: need('merge, or keepInFrame', (values) => Boolean(values.merge) || hasLandmark(values)),
  motion: need('reducedMotion off', ({ reducedMotion }) => !reducedMotion),
  rotationOf: need('rotationOf', ({ rotationOf }) => rotationOf !== 'none'),
  lead: need(
    'follow.lookAhead, or anything else that aims a camera away from its player',
    (values) => hasFollow(values) || Boolean(values.merge) || hasLandmark(values),
  ),
  freeCamera: need(
    'something that moves a camera other than with its player, such as follow, merge or voronoi',
    (values) =>
      hasOwnMotion(values) ||
      Boolean(values.merge) ||
      isVoronoi(values) ||
      hasInsets(values) ||
      values.slots === 'position',
  ),
  twoViewsOrFollow: temporary(
    'two or more players on screen, or follow',
    (values) => shownCount(values) > 1 || hasOwnMotion(values),
  ),
  lines: need('a line wider than 0', (values) =>
    Boolean(
      values['divider.width'] ||
      values['divider.farWidth'] ||
      (hasInsets(values) && values['inset.border.width']),
    ),
  ),
  plainDividers: need(
    'divider.colorOf at none',
    (values) => values['divider.colorOf'] === 'none' || hasMinimap(values),
  ),
  some: (name: string): OptionNeed => need(`${name} above 0`, (values) => Number(values[name]) > 0),
  no: (name: string): OptionNeed => need(`${name} off`, (values) => !values[name]),
};
