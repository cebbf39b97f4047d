import { type DefectFilters, defects } from '../commands/defects.ts';
import { defectListText } from '../render/text/defects.ts';
import { readableJson } from '../support/json.ts';
import { requireWritable } from '../support/write-file.ts';
import { EXIT, type ExitStatus } from './exit.ts';
import { writeReport } from './present.ts';
import { colorsFor, print } from './print.ts';
import { withProgress } from './progress.ts';

type DefectFlags = Omit<DefectFilters, 'targets'> & { readonly target?: readonly string[]; readonly json?: string };

export async function defectsCommand(
  { target, json, ...filters }: DefectFlags,
  signal: AbortSignal,
): Promise<ExitStatus> {
  if (json && json !== '-') requireWritable(json, 'file', '--json');
  const list = await withProgress(signal, (context) => defects({ ...filters, targets: target }, context));
  const stream = json === '-' ? process.stderr : process.stdout;
  print(defectListText(list, colorsFor(stream), stream.columns), stream);
  if (json) writeReport(json, readableJson(list));
  return EXIT.clean;
}
