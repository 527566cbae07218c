// The cost of a split frame on each engine, beside one camera and the loops that a game would write for itself.
// `+merged` times a merged party, and `+quick` leaves out the plain loop and full-frame rendering.
import { runChosen, type Table } from './choices.js';
import type { Contest } from './engine.js';
import { race } from './race.js';
import { countWork } from './work.js';

const goalsAtFourPlayers: Record<string, object> = {
  Voronoi: { target: 1.15, ceiling: 1.3 },
  grid: { target: 1, ceiling: 1.05 },
};
const goalForOneView = { target: 1.03, ceiling: 1.15 };

async function splitFrame(contest: Contest, players: number, isQuick: boolean) {
  const { couchcam, plainLoop, tunedLoop, fullFrame, oneCamera } = contest.cases;
  const cases: Record<string, () => void> = {
    Voronoi: couchcam,
    grid: couchcam,
    'tuned loop': tunedLoop,
    ...(!isQuick && { 'plain loop': plainLoop, 'full-frame': fullFrame }),
    'one camera': oneCamera,
  };
  const prepare = (name: string) => {
    contest.split.configure({ layout: name === 'grid' ? 'grid' : 'voronoi', transition: 0 });
    // Every case gets a frame in which to take over from the last.
    cases[name]();
  };
  const times = await race(contest, cases, { seconds: 1, prepare });
  const work = countWork(contest, cases, prepare);
  return Object.keys(cases).map((name) => ({
    name,
    players,
    ms: times.milliseconds(name),
    cameras: times.ratio(name, 'one camera'),
    value: times.ratio(name, 'tuned loop'),
    ...work[name],
    // A 2D context has no mask but a clip, so the goals are not for it.
    ...(players === 4 && !('clip' in contest.context) && goalsAtFourPlayers[name]),
  }));
}

async function oneView(contest: Contest, players: number) {
  const { couchcam, oneCamera } = contest.cases;
  contest.split.configure({ merge: true, transition: 0 });
  const times = await race(contest, { couchcam, oneCamera }, { seconds: 3, together: true });
  if (contest.split.frame.views.length > 1) throw new Error('The party did not merge');
  const value = times.ratio('couchcam', 'oneCamera');
  return [
    {
      name: 'one view',
      players,
      ms: times.milliseconds('couchcam'),
      cameras: value,
      value,
      ...goalForOneView,
    },
  ];
}

export default function (words: string[], onTable?: (table: Table) => unknown) {
  console.log('value: the cost over that of the tuned loop, or for one view over that of one camera');
  return runChosen(words, {
    usual: { sizes: ['small', 'large'], counts: ['4'] },
    measure: (contest, count) =>
      count === 1 || words.includes('+merged')
        ? oneView(contest, count)
        : splitFrame(contest, count, words.includes('+quick')),
    onTable,
  });
}
