import { type CustomLayout, SplitScreen, type SplitScreenOptions } from 'couchcam';
import { divider, drawScreen } from './screen.js';
import { picture, type Player, playersAt } from './svg.js';

const size = { width: 320, height: 180 };
const apart = (count: number) =>
  playersAt([0, 0], [900, 330], [170, 1040], [1310, 1250], [-640, 590]).slice(0, count);

const sidebar: CustomLayout<Player> = ([first, ...rest], { width, height }) => {
  const [edge, row] = [0.6 * width, height / rest.length];
  Object.assign(first, { x: 0, y: 0, width: edge, height });
  rest.forEach((slot, k) => Object.assign(slot, { x: edge, y: k * row, width: width - edge, height: row }));
};

function settled(players: Player[], options: Partial<SplitScreenOptions<Player>> = {}): string {
  const frame = new SplitScreen({ ...size, divider, players, ...options }).update(0);
  return picture(size.width, size.height, drawScreen(frame, players, 'screen'));
}

const inset = { size: 0.3, margin: 8, cornerRadius: 6, border: { width: 2 } };
const minimap = { follow: { x: 450, y: 165 }, zoom: 0.06, size: 0.3, corner: 'bottom-left' } as const;

/** The pictures of the page on layouts, by file name. */
export const layoutPictures = {
  voronoi: settled(apart(4)),
  angled: settled(apart(2), { layout: 'angled' }),
  vertical: settled(apart(2), { layout: 'vertical' }),
  horizontal: settled(apart(2), { layout: 'horizontal' }),
  grid: settled(apart(4), { layout: 'grid' }),
  auto: settled(playersAt([0, 1000], [130, 0]), { layout: 'auto' }),
  'picture-in-picture': settled(apart(3), { layout: 'picture-in-picture', inset }),
  custom: settled(apart(4), { layout: sidebar }),
  merged: settled(playersAt([0, 0], [44, -20], [20, 28], [1200, 500])),
  'three-equal': settled(apart(3), { layout: 'grid' }),
  'three-large-first': settled(apart(3), { layout: 'grid', gridOfThree: 'large-first' }),
  'three-spare': settled(apart(3), { layout: 'grid', gridOfThree: 'spare' }),
  minimap: settled(apart(2), { inset, insets: [minimap] }),
};
