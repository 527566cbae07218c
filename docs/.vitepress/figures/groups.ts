import { type Point, SplitScreen } from 'couchcam';
import { type Figure, screen, sideBySide, world } from './figure.js';
import { divider, drawScreen } from './screen.js';
import { colors, dashed, ink, label, type Player, playersAt, shape, tag, token } from './svg.js';

/** World units for a unit of the map. */
const MAP_SCALE = 2;
const positionOf = ({ x, y }: Point) => ({ x: MAP_SCALE * x, y: MAP_SCALE * y });

/** A split screen that follows players on the map. */
function follow(players: Player[], id: string) {
  // A drag can be as fast as it likes, and is never a teleport.
  const split = new SplitScreen({ ...screen, players, positionOf, divider, teleportScreens: 100 });
  const draw = () =>
    drawScreen(
      split.frame,
      players.map((player) => ({ ...player, ...positionOf(player) })),
      id,
    );
  return { split, draw };
}

/** Finds the thresholds by trying: in each direction, the offset on the map at which two players merge, or split. */
function findThreshold(startMerged: boolean): Point[] {
  return Array.from({ length: 72 }, (_, step) => {
    const angle = (step * Math.PI) / 36;
    const at = (distance: number) => ({ x: distance * Math.cos(angle), y: distance * Math.sin(angle) });
    const walker = at(0);
    const players = [at(0), walker];
    const split = new SplitScreen({ ...screen, players, positionOf, transition: 0, teleportScreens: 100 });
    let [near, far] = [1, screen.width];
    while (far - near > 0.25) {
      const middle = (near + far) / 2;
      for (const distance of [startMerged ? 1 : screen.width, middle]) {
        Object.assign(walker, at(distance));
        split.update(1);
      }
      if (isOneGroup(split)) near = middle;
      else far = middle;
    }
    return at(near);
  });
}

const isOneGroup = <Member extends object>(split: SplitScreen<Member>) =>
  split.inspect().players.every(({ group }) => group === 0);

export function hysteresisFigure(): Figure {
  const players = playersAt([130, 140], [170, 105]);
  const { split, draw } = follow(players, 'hysteresis-screen');
  const [merges, splits] = [findThreshold(false), findThreshold(true)];
  return {
    handles: players,
    area: world,
    draw(seconds) {
      split.update(seconds);
      const thresholds = tag(
        'g',
        { transform: `translate(${players[0].x} ${players[0].y})` },
        shape([splits], { fill: colors[2], 'fill-opacity': 0.2, stroke: colors[2], ...dashed }),
        shape([merges], { fill: '#202936', stroke: ink }),
        label({ x: 0, y: merges[9].y - 16 }, 'merge inside'),
        label({ x: 0, y: splits[18].y + 14 }, 'split outside', { fill: colors[2] }),
      );
      const state = isOneGroup(split)
        ? 'Merged, until B leaves the dashed'
        : 'Split, until B enters the solid';
      return {
        parts: sideBySide([thresholds, ...players.map(token)], [draw()]),
        reading: `${state} outline. Between the two, nothing changes.`,
      };
    },
  };
}

export function blendingFigure(): Figure {
  const players = playersAt([45, 100], [215, 200]);
  const { split, draw } = follow(players, 'blending-screen');
  const slider = { name: 'transition, in seconds', min: 0, max: 4, step: 0.25, value: 2 };
  const strength = () => Math.max(0, ...split.frame.dividers.map((seam) => seam.strength));
  return {
    handles: players,
    area: world,
    slider,
    draw(seconds) {
      split.configure({ transition: slider.value });
      const { views } = split.update(seconds);
      const footprints = views.map((view) =>
        shape(
          view.polygons.map((polygon) =>
            polygon
              .map((corner) => view.screenToWorld(corner))
              .map(({ x, y }) => ({ x: x / MAP_SCALE, y: y / MAP_SCALE })),
          ),
          { fill: view.players.length > 1 ? ink : view.players[0].color, 'fill-opacity': 0.25 },
        ),
      );
      const cameras = views.length > 1 ? 'Two cameras' : 'One camera';
      return {
        parts: sideBySide([...footprints, ...players.map(token)], [draw()]),
        reading: `${cameras}. The divider's strength is ${strength().toFixed(2)}.`,
      };
    },
    pose() {
      for (let step = 0; step < 300 && (step === 0 || strength() > 0.7); step++) {
        for (const [index, player] of players.entries()) {
          player.x += index ? -0.34 : 0.34;
          player.y += index ? -0.2 : 0.2;
        }
        split.update(1 / 30);
      }
    },
  };
}
