import { uncalledRoutines } from '../../properties/uncalled.ts';
import { list } from '../commands/list.ts';
import { listText } from '../render/text/list.ts';
import { paragraphs } from '../render/text/parts.ts';
import { routineParagraphs } from '../render/text/routine-list.ts';
import suite from '../suite.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { colorsFor, print } from './print.ts';

export function listCommand({ only = [], routines }: { only?: readonly string[]; routines?: boolean }): ExitStatus {
  const uncalled = only.length === 0 ? uncalledRoutines : undefined;
  print(
    routines
      ? paragraphs(routineParagraphs()).trimStart()
      : listText(list(only, { suite }), uncalled, colorsFor(process.stdout)),
  );
  return EXIT.clean;
}
