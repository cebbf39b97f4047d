import { type GraphReport, routinesThat, VERDICT_STATUSES } from '../../model/verdict.ts';
import { wrapped } from '../../support/wrap.ts';
import { type Colors, inertLine } from '../style.ts';
import { causeDetails, causeName, STATUS_WORDS, verdictRows } from '../verdicts.ts';

const STATUS_COLUMNS = 9;
const USUAL_COLUMNS = 120;

/** What each routine does with one of the user's graphs. The worst comes last, where a terminal leaves it in view. */
export function verdictLines(graph: GraphReport, colors: Colors, columns = USUAL_COLUMNS): string[] {
  const paint = { fails: colors.red, flaky: colors.magenta, sound: colors.green, 'not-run': colors.dim };
  const indent = ' '.repeat(STATUS_COLUMNS);
  const rows = verdictRows(graph).toReversed();
  const lines = rows.flatMap(({ status, routines, targets, reason, causes }) => {
    const where = targets.length > 0 ? `on ${targets.join(', ')}: ` : '';
    const names = status === 'not-run' ? routines.map((routine) => routine.replace('SCOTCH_', '')) : routines;
    const [first, ...rest] = wrapped(inertLine(where + names.join(', ')), columns - STATUS_COLUMNS - 2);
    const why = [
      ...(reason ? [reason] : []),
      ...causes.flatMap((cause) => [causeName(cause), ...causeDetails(cause).map((line) => `  ${line}`)]),
    ];
    return [
      `  ${paint[status](STATUS_WORDS[status].padEnd(STATUS_COLUMNS))}${first}`,
      ...rest.map((line) => `  ${indent}${line}`),
      ...why.map((line) => `  ${indent}  ${inertLine(line)}`),
    ];
  });
  return [`${colors.bold(inertLine(graph.file))}: ${inertLine(graph.summary)}`, ...lines];
}

/** The same in few lines: each cause of a failure, and counts of the other routines. */
export function verdictSummary(graph: GraphReport, colors: Colors): string[] {
  const counts = VERDICT_STATUSES.flatMap((status) => {
    const { length } = routinesThat(graph, status);
    return length > 0 ? [`${STATUS_WORDS[status]} ${length}`] : [];
  });
  const troubled = verdictRows(graph).filter(({ causes }) => causes.length > 0);
  return [
    `${colors.bold(inertLine(graph.file))}: ${inertLine(graph.summary)}. Routines: ${counts.join(', ')} (--verbose names them)`,
    ...troubled.map(
      ({ status, routines, causes }) =>
        `  ${STATUS_WORDS[status].padEnd(STATUS_COLUMNS)}${inertLine(`${routines.join(', ')}: ${causes.map(causeName).join('; ')}`)}`,
    ),
  ];
}
