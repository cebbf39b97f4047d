import { uncalledRoutines } from '../../properties/uncalled.ts';
import { list } from '../commands/list.ts';
import { listText } from '../render/text/list.ts';
import { paragraphs } from '../render/text/parts.ts';
import { routineParagraphs } from '../render/text/routine-list.ts';
import { withSuite } from './common/suite.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { colorsFor, print } from './print.ts';

interface ListFlags {
  readonly only?: readonly string[];
  readonly routines?: boolean;
  readonly properties?: readonly string[];
}

export async function listCommand({ only = [], routines, properties }: ListFlags): Promise<ExitStatus> {
  const uncalled = only.length === 0 ? uncalledRoutines : undefined;
  print(
    routines
      ? paragraphs(routineParagraphs()).trimStart()
      : listText(await withSuite(properties, (suite) => list(only, { suite })), uncalled, colorsFor(process.stdout)),
  );
  return EXIT.clean;
}
