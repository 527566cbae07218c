// The cost of a split frame on each engine, beside full-frame rendering and one camera.
import { runChosen } from './choices.js';
import type { Contest } from './engine.js';
import { race } from './race.js';

const goalAtFourPlayers = { target: 2, floor: 1.5 };
const goalForOneView = { target: 1.03, ceiling: 1.15 };

async function splitFrame(contest: Contest, count: number) {
  const times = await race(contest, contest.cases, { seconds: 1 });
  const others = Object.keys(contest.cases).filter((name) => !/^(couchcam|fullFrame|oneCamera)$/.test(name));
  return {
    name: `${count} players, over full-frame`,
    ms: times.milliseconds('couchcam'),
    value: times.ratio('fullFrame', 'couchcam'),
    'cost in cameras': times.ratio('couchcam', 'oneCamera'),
    ...Object.fromEntries(others.map((name) => [`over ${name}`, times.ratio(name, 'couchcam')])),
    ...(count === 4 && goalAtFourPlayers),
  };
}

async function oneView(contest: Contest, count: number) {
  const { couchcam, oneCamera } = contest.cases;
  contest.split.configure({ merge: true, transition: 0 });
  const times = await race(contest, { couchcam, oneCamera }, { seconds: 3, together: true });
  if (contest.split.frame.views.length > 1) throw new Error('The party did not merge');
  return {
    name: `${count === 1 ? '1 player' : `${count} merged`}, cost in cameras`,
    ms: times.milliseconds('couchcam'),
    value: times.ratio('couchcam', 'oneCamera'),
    ...goalForOneView,
  };
}

export default function (words: string[]) {
  console.log('Full-frame draws the whole screen for each player and masks the results.');
  return runChosen(words, {
    usual: { sizes: ['small', 'large'], counts: ['1', '2', '4', '8'] },
    ownWords: ['merged'],
    measure: async (contest, count) => [
      await (count === 1 || words.includes('merged') ? oneView : splitFrame)(contest, count),
    ],
  });
}
