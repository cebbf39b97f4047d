import { exact, some } from '../support/words.ts';
import { UNWRITTEN } from './observation.ts';
import type { Argument, Call, Program } from './program.ts';
import { cName, routines } from './routines/index.ts';
import type { Routine } from './routines/roles.ts';

const SHOWN = { cells: 24, characters: 240, calls: 12 };

/** The description of a case says these already. */
const SET_UP = ['randomSeed', 'graphBuild', 'meshBuild'];

/** The data in an argument. Undefined for a null pointer, or for the name of an object or an output. */
export function argumentText(argument: Argument | undefined): string | undefined {
  if (typeof argument === 'number') return exact(argument);
  if (typeof argument !== 'object' || argument === null || 'aliasOf' in argument) return undefined;
  if ('text' in argument) return quoted(argument.text);
  if ('initial' in argument) return argumentText(argument.initial);
  return (
    some(
      argument.filter((cell) => cell !== UNWRITTEN),
      SHOWN.cells,
    ) || 'empty'
  );
}

export function quoted(text: string): string {
  return JSON.stringify(text.slice(0, SHOWN.characters)) + (text.length > SHOWN.characters ? '…' : '');
}

/** Each distinct call that passes data, such as `SCOTCH_graphPart(partCount 3)`. */
export function callLines(program: Program): string[] {
  const own = program.filter(({ routine }, at) => !SET_UP.includes(routine) || (routine === 'randomSeed' && at > 0));
  const lines = [...new Set(own.flatMap((call) => callText(call) ?? []))];
  return lines.length > SHOWN.calls
    ? [...lines.slice(0, SHOWN.calls), `… (${lines.length - SHOWN.calls} more)`]
    : lines;
}

export function receivedText({ routine, args }: Call, parameter: string): string | undefined {
  const { parameters }: Routine = routines[routine];
  const argument = args[parameter];
  return parameters[parameter]?.kind === 'text' && typeof argument === 'string'
    ? quoted(argument)
    : argumentText(argument);
}

function callText(call: Call): string | undefined {
  const data = Object.keys(call.args).flatMap((name) => {
    const text = receivedText(call, name);
    return text === undefined ? [] : [`${name} ${text}`];
  });
  return data.length > 0 ? `${cName(call.routine)}(${data.join(', ')})` : undefined;
}
