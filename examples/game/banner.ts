import { broodCount, type Game, secondsOfDaylight } from './rules/game.js';

/** For this long, a day's first words are its whole goal. */
const secondsOfDawn = 4;

const banner = document.querySelector('header')!;
const [broods, goal, clock] = ['#broods', '#goal', '#clock'].map((id) =>
  banner.querySelector<HTMLElement>(id)!,
);
const sun = banner.querySelector('progress')!;

/** Fills in the bar over the picture, where it can cover nobody. */
export function showBanner(game: Game): void {
  const done = game.brood - Number(game.phase !== 'cheering' && game.phase !== 'won');
  const secondsLeft = Math.max(0, Math.ceil(secondsOfDaylight - game.seconds));
  setText(broods, '●'.repeat(done) + '○'.repeat(broodCount - done));
  setText(goal, goalOf(game));
  setText(clock, String(secondsLeft));
  sun.value = secondsLeft / secondsOfDaylight;
  goal.classList.toggle('urgent', game.phase !== 'searching' || game.seconds < secondsOfDawn);
  sun.classList.toggle('urgent', sun.value < 0.2);
}

/** A screen reader would announce even the same words again. */
function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function goalOf({ phase, seconds, ducks, ducklings }: Game): string {
  if (phase === 'lost') return 'Night has fallen';
  if (phase === 'cheering' || phase === 'won') return 'All home!';
  if (seconds < secondsOfDawn) return `Bring ${broodCount} broods home by dusk`;
  const count = ducklings.filter(({ state }) => state !== 'safe').length;
  if (phase === 'searching') return `Bring ${count} duckling${count === 1 ? '' : 's'} home`;
  const away = ducks.filter((duck) => !duck.isHome);
  return away.length === 1 ? `Come home, ${away[0].name}!` : 'Everyone to the nest!';
}
