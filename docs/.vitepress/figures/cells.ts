import { bisector, clipPolygon, intersectSegment, type Polygon, SplitScreen, voronoiCells } from 'couchcam';
import { type Figure, screen, sideBySide, size, whole, world } from './figure.js';
import { dashed, ink, line, type Player, playersAt, shape, token } from './svg.js';

const corners: Polygon = [
  { x: 0, y: 0 },
  { x: size.width, y: 0 },
  { x: size.width, y: size.height },
  { x: 0, y: size.height },
];

const tint = (polygons: readonly Polygon[], { color }: Player) =>
  shape(polygons, { fill: color, 'fill-opacity': 0.3, stroke: ink, 'stroke-width': 2 });

function percentOf({ width, height }: typeof size, polygons: readonly Polygon[]): string {
  const twiceAreas = polygons.flatMap((polygon) =>
    polygon.map(({ x, y }, index) => x * polygon.at(index - 1)!.y - y * polygon.at(index - 1)!.x),
  );
  const area = Math.abs(twiceAreas.reduce((sum, part) => sum + part, 0)) / 2;
  return `${Math.round((100 * area) / (width * height))}%`;
}

export function bisectorFigure(): Figure {
  const players = playersAt([190, 90], [430, 180]);
  const [a, b] = players;
  const probe = { x: 250, y: 230, name: '?', color: ink };
  const distanceTo = ({ x, y }: Player) => Math.round(Math.hypot(x - probe.x, y - probe.y));
  return {
    handles: [a, b, probe],
    area: whole,
    draw: () => ({
      parts: [
        ...voronoiCells(players, whole).map((cell, index) => tint([cell], players[index])),
        line(a, b, dashed),
        ...players.map((player) => line(probe, player, { stroke: player.color })),
        ...[a, b, probe].map(token),
      ],
      reading: `The point is ${distanceTo(a)} from A and ${distanceTo(b)} from B. On the divider, the two are equal.`,
    }),
  };
}

export function clippingFigure(): Figure {
  const players = playersAt([290, 130], [520, 70], [90, 60], [400, 245], [170, 250]);
  const [first, ...others] = players;
  const slider = { name: 'Cuts', min: 0, max: others.length, step: 1, value: 3 };
  return {
    handles: players,
    area: whole,
    slider,
    draw() {
      let cell = corners;
      const marks = [];
      const rivals = others.slice(0, slider.value);
      for (const rival of rivals) {
        const cut = bisector(first, rival);
        if (!cut) continue;
        cell = clipPolygon(cell, cut);
        const ends = corners.flatMap((corner, k) => intersectSegment(cut, corners.at(k - 1)!, corner) ?? []);
        marks.push(
          shape([ends], { stroke: rival.color, 'stroke-width': 2, fill: 'none' }),
          line(first, rival, { ...dashed, stroke: rival.color, opacity: 0.6 }),
        );
      }
      const names = rivals.map(({ name }) => name).join(', ') || 'nobody';
      return {
        parts: [...marks, tint([cell], first), ...players.map(token)],
        reading: `A's cell is ${percentOf(size, [cell])} of the screen, when clipped against ${names}.`,
      };
    },
  };
}

export function fairAreasFigure(): Figure {
  const players = playersAt([40, 80], [100, 115], [150, 60], [80, 170], [200, 235]);
  const slider = { name: 'balance', min: 0, max: 1, step: 0.05, value: 1 };
  // Far enough apart that the plain diagram fills the screen.
  const positionOf = ({ x, y }: Player) => ({ x: 100 * x, y: 100 * y });
  return {
    handles: players,
    area: world,
    slider,
    draw() {
      const split = new SplitScreen({ ...screen, players, positionOf, merge: false, balance: slider.value });
      const frame = split.update(0);
      const views = players.flatMap((player) => {
        const view = frame.viewOf(player)!;
        return [tint(view.polygons, player), token({ ...player, ...view.worldToScreen(positionOf(player)) })];
      });
      const shareOf = (player: Player) => percentOf(screen, frame.viewOf(player)!.polygons);
      return {
        parts: sideBySide(players.map(token), views),
        reading: `Shares of the screen: ${players.map((player) => `${player.name} ${shareOf(player)}`).join(', ')}`,
      };
    },
  };
}
