// Does what `tsc` does, and also makes the result smaller in ways that a game's own minifier can't.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { entries, repository } from '../alias.js';
import { classesAsExpressions, functionsAsArrows, mathFromModule, mathModule } from './forms.js';
import { shrink } from './shrink.js';

const { config } = ts.readConfigFile(join(repository, 'tsconfig.json'), ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, repository);
const program = ts.createProgram(fileNames, { ...options, sourceMap: true });

const problems = ts.getPreEmitDiagnostics(program);
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost(options)));
  process.exit(1);
}

program.emit(undefined, undefined, undefined, false, {
  before: [shrink(program, entries)],
  after: [classesAsExpressions, functionsAsArrows, mathFromModule(join(options.rootDir, 'math.js'))],
});
writeFileSync(join(options.outDir, 'math.js'), mathModule);
