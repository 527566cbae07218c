const format = (cell) => (typeof cell === 'number' ? String(Number(cell.toPrecision(3))) : (cell ?? ''));

function verdict({ value, target, floor, ceiling }) {
  if (!Number.isFinite(value) || value < floor || value > ceiling) return 'FAIL';
  if (target === undefined) return floor === undefined && ceiling === undefined ? '' : 'ok';
  return (ceiling === undefined ? value >= target : value <= target) ? 'ok' : 'short of target';
}

/** Whether a row's value is under its floor or over its ceiling. */
export const fails = ({ rows }) => rows.some((row) => verdict(row) === 'FAIL');

/** Writes rows of `{ name, value, target?, floor?, ceiling?, ...other columns }` as a table in Markdown. */
export function tabulate({ title, rows }) {
  const judged = rows.map((row) => ({ ...row, verdict: verdict(row) }));
  const keys = [...new Set([...rows.flatMap(Object.keys), 'verdict'])];
  const lines = [keys, ...judged.map((row) => keys.map((key) => format(row[key])))];
  const widths = keys.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  const write = (line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |\n`;
  return `${title}\n\n${lines.map(write).join('')}`;
}
