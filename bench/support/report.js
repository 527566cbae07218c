const format = (cell) => (typeof cell === 'number' ? String(Number(cell.toPrecision(3))) : (cell ?? ''));

function verdict({ value, target, floor, ceiling }) {
  if (!Number.isFinite(value) || value < floor || value > ceiling) return 'FAIL';
  if (target === undefined) return floor === undefined && ceiling === undefined ? '' : 'ok';
  return (ceiling === undefined ? value >= target : value <= target) ? 'ok' : 'short of target';
}

/**
 * Prints rows of `{ name, value, target?, floor?, ceiling?, ...other columns }`. A value must be no less than its
 * floor and no more than its ceiling: with `--check`, one that isn't makes the process exit non-zero.
 */
export function report({ title, rows }) {
  const judged = rows.map((row) => ({ ...row, verdict: verdict(row) }));
  const keys = [...new Set([...rows.flatMap(Object.keys), 'verdict'])];
  const lines = [keys, ...judged.map((row) => keys.map((key) => format(row[key])))];
  const widths = keys.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${title}`);
  for (const line of lines)
    console.log(
      line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd(),
    );
  if (process.argv.includes('--check') && judged.some((row) => row.verdict === 'FAIL')) process.exitCode = 1;
}
