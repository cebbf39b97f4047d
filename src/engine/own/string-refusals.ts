import { whyIncomplete } from '../../inputs/strategy/completeness.ts';
import { startStrategy } from '../../model/calls.ts';
import { cName } from '../../model/routines/index.ts';
import { STRING_PARSERS, type StringFamily } from '../../model/strategy.ts';
import { directLibraryOf, type Subject } from '../../subjects/common/subject.ts';
import { groupedBy } from '../../support/grouped.ts';
import { UserError } from '../../support/user-error.ts';

const LONGEST_MESSAGE = 200;

/** For each family that was asked about: why a subject cannot be given the string, or undefined if it can. */
export type StringRefusals = ReadonlyMap<StringFamily, string | undefined>;

/** Asks the subject's own parsers. A family that parses the string must also find it complete. */
export async function stringRefusals(
  subject: Subject,
  source: string,
  families: readonly StringFamily[],
  timeout: number,
): Promise<StringRefusals> {
  const refusals = new Map<StringFamily, string | undefined>();
  const parsing = directLibraryOf(subject) ?? subject;
  for (const family of new Set(families)) {
    let refusal: string | undefined;
    for (const target of parsing.targets.keys())
      refusal ??= await parserRefusal(parsing, target, source, family, timeout);
    const flaw = whyIncomplete(source, family);
    refusals.set(family, refusal ?? (flaw && `the string is no complete ${family} strategy: ${flaw}`));
  }
  return refusals;
}

/** Throws if no case could be run with the string. */
export function requireTaken(source: string, bySubject: readonly StringRefusals[]): void {
  const reasons = bySubject.flatMap((refusals) => [...refusals.values()]);
  if (reasons.includes(undefined)) return;
  const fitting = (Object.keys(STRING_PARSERS) as StringFamily[]).filter(
    (family) => !bySubject.some((refusals) => refusals.has(family)) && !whyIncomplete(source, family),
  );
  const lines = groupedBy(reasons, String).map(([reason]) => `\n  ${reason}`);
  const needs = fitting.every((family) => family.startsWith('parallel')) ? 'an mpi: target' : 'other properties';
  throw new UserError(
    `No selected property can take the string of --strategy${lines.length > 0 ? ':' : '.'}${lines.join('')}`,
    fitting.length > 0
      ? `It may be a string for ${fitting.join(' or ')}, which needs ${needs}.`
      : 'Mend the string, or give --strategy default. Put it in single quotes, so that the shell leaves it alone.',
  );
}

async function parserRefusal(subject: Subject, target: number, source: string, family: StringFamily, timeout: number) {
  const calls = startStrategy(family, { kind: 'string', source });
  const program = family.startsWith('parallel') ? calls.map((call) => ({ ...call, rank: 0 })) : calls;
  // Some releases corrupt their memory when they refuse a string, so each try has a process of its own.
  const session = subject.open();
  const observation = await session.execute(program, target, timeout).finally(() => session.close());
  if (observation.kind === 'unsupported') return observation.reason;
  const [said] = (observation.messages ?? []).flatMap((message) => message.trim().split('\n'));
  // A parser that dies without a complaint is for the search to report.
  if (observation.kind === 'returned' ? !observation.failed : !said) return undefined;
  const message = said ? `: ${said.slice(0, LONGEST_MESSAGE)}` : '';
  return `${cName(STRING_PARSERS[family])} refuses the string${message}`;
}
