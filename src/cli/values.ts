import { type Command, InvalidArgumentError } from 'commander';
import type { Shard } from '../model/report.ts';
import { inert } from '../render/style.ts';

const UNIT_SECONDS: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 };
const MOST_SHARDS = 100_000;
const LONGEST_SECONDS = 30 * 24 * 3600;

export function wholeNumberIn([min, max]: readonly [number, number]): (text: string) => number {
  return (text) => {
    const value = /^\s*\d[\d_]*\s*$/.test(text) ? Number(text.replaceAll('_', '')) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** `90s`, `5m`, `1h30m`, `500ms`; a bare number is seconds. */
export function parseSeconds(text: string): number {
  const written = text
    .trim()
    // A space may stand beside a unit. Between two digits it is a typo, which must not turn "1 2" into 12.
    .replace(/(?<=[a-z])\s+(?=\d)|(?<=\d)\s+(?=[a-z])/g, '')
    .replace(/min$/, 'm')
    .replace(/^[\d.]+$/, '$&s');
  const parts = [...written.matchAll(/(\d+(?:\.\d+)?)(ms|s|m|h)/g)];
  const seconds = parts.reduce((total, [, amount, unit]) => total + Number(amount) * UNIT_SECONDS[unit!]!, 0);
  if (parts.map(([part]) => part).join('') === written && seconds > 0 && seconds <= LONGEST_SECONDS) return seconds;
  throw new InvalidArgumentError('Give a time such as 90s, 5m or 1h30m, above zero and up to 30 days.');
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InvalidArgumentError(`Give I/N, such as 2/8, with I from 1 to N, and N up to ${MOST_SHARDS}.`);
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function nonEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('Give a path.');
  return text;
}

/** Refuses a second value, which would otherwise replace the first without a warning. */
export function once<Value>(parse: (text: string) => Value): (text: string, earlier: Value | undefined) => Value {
  return (text, earlier) => {
    if (earlier === undefined) return parse(text);
    throw new InvalidArgumentError(`It was already given as ${earlier}. Give it once, and make a run for each.`);
  };
}

export const onePath = once(nonEmpty);

/** If a path option is given twice, the last value is used, as scripts may expect. Warns that the first is not. */
export function warnOfDroppedPaths(command: Command): void {
  for (const option of command.options.filter(({ parseArg }) => parseArg === nonEmpty)) {
    let earlier: string | undefined;
    command.on(`option:${option.name()}`, (path: string) => {
      if (earlier !== undefined && earlier !== path)
        process.stderr.write(
          inert(`warning: ${option.long} ${earlier} is not used, since ${path} is given after it.\n`),
        );
      earlier = path;
    });
  }
}
