#!/usr/bin/env node
import { CommanderError } from 'commander';
import { inert } from '../render/style.ts';
import { onStop } from '../support/signals.ts';
import { errorText } from './common/error-text.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { colorsFor } from './print.ts';
import { buildProgram } from './program.ts';

const interruption = onStop();

// A reader such as `head` may close the pipe early. The run still ends normally, with its own status.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

// Node's own status for an uncaught error is 1, which would read as a finding.
process.on('uncaughtException', (error) => process.exit(explain(error)));

try {
  await buildProgram(interruption, (status) => {
    process.exitCode = status;
  }).parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

function explain(error: unknown): ExitStatus {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.clean : EXIT.unusable;
  if (interruption.aborted) {
    process.stderr.write('Interrupted.\n');
    return EXIT.interrupted;
  }
  const label = colorsFor(process.stderr).red('error:');
  process.stderr.write(`${label} ${inert(errorText(error))}\n`);
  return EXIT.unusable;
}
