import { type Command, InvalidArgumentError, Option } from 'commander';
import { EXPOSURES } from '../model/exposure.ts';
import type { ExitStatus } from './exit.ts';
import { collect, nonEmpty, once } from './values.ts';

export function addDefects(program: Command, signal: AbortSignal, finish: (status: ExitStatus) => void): void {
  const exposure = new Option('--exposure <level>', 'only those of this exposure').choices(EXPOSURES);
  program
    .command('defects')
    .description('list the known defects, the worst first')
    .option('--target <spec>', 'only those whose replay fails there; repeatable', collect)
    .option('--routine <glob>', 'only those of these routines, such as "graphOrder*"', once(word))
    .addOption(exposure.argParser(once(exposure.parseArg as (text: string) => string)))
    .option('--release <version>', 'only those that the records give to this release, such as 7.0.4', once(word))
    .option('--json <file>', 'write the list as JSON; - is standard output', nonEmpty)
    .action(async (options) => finish(await (await import('./defects.ts')).defectsCommand(options, signal)));
}

function word(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text.trim();
}
