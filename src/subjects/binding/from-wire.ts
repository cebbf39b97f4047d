import { type Damage, type Observation, type Returned, UNWRITTEN, type Value } from '../../model/observation.ts';
import { type Call, outputName } from '../../model/program.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput, type Role } from '../../model/routines/roles.ts';
import { some } from '../../support/words.ts';
import type { Reply } from './protocol.ts';
import { firstOf, type Wired } from './to-wire.ts';

/** After these, the size that an object was built with no longer holds. */
const REMAKES = /^(graph|mesh)(Init|Exit|Free|Load|GeomLoad)/;

/** Turns a reply into an observation. `invalid` makes the error for an invalid reply. */
export function fromWire(
  { sources, calls, features }: Wired,
  reply: Reply,
  invalid: (what: string) => Error,
): Observation {
  const { results, error, unsupported } = reply;
  if (typeof unsupported === 'string') return unanswered(`the adapter says: ${unsupported}`);
  const raised = typeof error === 'string';
  if (!results)
    throw invalid(`sent a reply without "results"${raised ? `, which must say how far it got before: ${error}` : ''}`);
  const seen = new ObservationBuilder(invalid);
  const hasReferences = features.includes('references');
  for (let at = 0; at < sources.length; at++) {
    const call = sources[at]!;
    const { returns, success } = planOf(call.routine);
    const lacking = hasReferences && Object.values(calls[at]!.args).find((argument) => isLacking(argument, results));
    if (lacking) return unanswered(`the binding gives no ${(lacking as Reference).output}`);
    const isLast = at === sources.length - 1;
    if (at === results.length && !raised)
      throw invalid(`sent ${results.length} results for ${sources.length} calls, and no "error"`);
    if (at === results.length && (call.result === undefined || returns !== 'status'))
      return seen.returned({ routine: call.routine, status: 1, raised: error! });
    // Where a clause judges the status, an exception is a binding's way to say that it is not 0.
    const result = at === results.length ? { return: success === 0 ? 1 : 0 } : (results[at] ?? {});
    const returned = seen.take(call, result);
    if (at === results.length) seen.guessed = { name: call.result!, success };
    if (call.result === undefined && returns === 'status' && returned !== success)
      return seen.returned({ routine: call.routine, status: Number(returned) });
    if (call.stopUnless !== undefined && returned !== call.stopUnless) return seen.returned();
    if (at === results.length && !isLast)
      return unanswered(`${call.routine} raises, where the case goes on with its status`);
  }
  if (raised && results.length >= sources.length)
    return seen.returned({ routine: sources.at(-1)!.routine, status: 1, raised: error });
  if (results.length > sources.length) throw invalid(`sent ${results.length} results for ${sources.length} calls`);
  return seen.returned();
}

function unanswered(reason: string): Observation {
  return { kind: 'unsupported', reason, wasSent: true };
}

interface Reference {
  readonly call: number;
  readonly output: string;
}

/** Whether an argument refers to an output that was not given. The case is then unsupported, and no finding. */
function isLacking(argument: unknown, results: NonNullable<Reply['results']>): boolean {
  const { call, output } = (argument ?? {}) as Reference;
  return call !== undefined && output !== 'return' && results[call]?.[output] === undefined;
}

class ObservationBuilder {
  guessed: Returned['guessed'];
  #givesOutput = false;
  readonly #values: Record<string, Value> = {};
  readonly #withheld: string[] = [];
  readonly #damage: Damage[] = [];
  /** How many vertices or nodes each object was built with. */
  readonly #sizes = new Map<unknown, number>();
  readonly #invalid: (what: string) => Error;

  constructor(invalid: (what: string) => Error) {
    this.#invalid = invalid;
  }

  /** Gives what the call returned. */
  take(call: Call, result: Readonly<Record<string, unknown>>): Value | undefined {
    const { parameters, returns, success } = planOf(call.routine);
    const { args, routine } = call;
    for (const role of parameters)
      if (role.kind === 'object' && (role !== parameters[0] || REMAKES.test(routine)))
        this.#sizes.delete(args[role.name] ?? role.name);
    if (routine === 'graphBuild') this.#sizes.set(args.graph ?? 'graph', Number(args.vertexCount));
    if (routine === 'meshBuild') this.#sizes.set(args.mesh ?? 'mesh', Number(args.nodeCount));
    for (const role of parameters) {
      const parameter = role.name;
      if (!isOutput(role) || args[parameter] === null) continue;
      const name = outputName(call, parameter);
      if (role.kind === 'view') this.#withheld.push(`${name}.place`);
      if (result[parameter] === undefined || (result[parameter] === null && role.kind !== 'view'))
        this.#withheld.push(name);
      else this.#values[name] = this.#output(call, parameter, role, result[parameter]);
      this.#givesOutput ||= name in this.#values;
    }
    this.#givesOutput ||= call.result !== undefined && result.return !== undefined;
    const returned = (result.return ?? (returns === 'status' ? success : undefined)) as Value | undefined;
    if (returned !== undefined && typeof returned !== (returns === 'text' ? 'string' : 'number'))
      throw this.#wrongType(call, 'return', returned);
    if (call.result !== undefined && returned === undefined) this.#withheld.push(call.result);
    else if (call.result !== undefined) this.#values[call.result] = returned!;
    return returned;
  }

  returned(failed?: Returned['failed']): Observation {
    if (!failed && !this.#givesOutput && this.#withheld.length > 0)
      return unanswered(`the binding gives no ${some(this.#withheld, 3, ', ')}`);
    const guessed = this.guessed && { guessed: this.guessed };
    const withheld = this.#withheld.length > 0 && { withheld: this.#withheld };
    return {
      kind: 'returned',
      values: this.#values,
      damage: this.#damage,
      ...withheld,
      ...guessed,
      ...(failed && { failed }),
    };
  }

  /** An array that is too short has unwritten cells, and one that is too long was overrun. */
  #output(call: Call, parameter: string, role: Role, given: unknown): Value {
    const shape = role.kind === 'stream' ? 'string' : 'length' in role && role.length ? 'array' : 'number';
    const isCell = (cell: unknown) =>
      'cell' in role && role.cell === 'double' ? typeof cell === 'number' : Number.isInteger(cell);
    if (given === null || (shape === 'number' ? isCell(given) : typeof given === shape)) return given as Value;
    if (shape !== 'array' || !Array.isArray(given) || given.some((cell) => cell !== null && !isCell(cell)))
      throw this.#wrongType(call, parameter, given);
    // An adapter is not told of a length that the case sets, so it may keep to the usual one.
    const usual = this.#lengthOf(call, role) ?? given.length;
    const set = call.lengths?.[parameter];
    const length = role.kind === 'output' && typeof set === 'number' ? set : usual;
    if (given.length > Math.max(length, usual))
      this.#damage.push({
        kind: 'overrun',
        routine: call.routine,
        buffer: parameter,
        cell: length,
        length,
        value: given[length],
      });
    if (given.length === length && !given.includes(null)) return given;
    return Array.from({ length }, (_, at): number => given[at] ?? UNWRITTEN);
  }

  #lengthOf({ args }: Call, role: Role): number | undefined {
    const length = role.kind === 'output' ? role.length : undefined;
    if (length?.measure === 'sum') {
      const sum = length.of.reduce((total, count) => total + Number(firstOf(args[count])), 0);
      return Number.isNaN(sum) ? undefined : sum;
    }
    if (length?.measure !== 'vertices' && length?.measure !== 'nodes') return undefined;
    const size = this.#sizes.get(args[length.of] ?? length.of);
    return size === undefined ? undefined : size * (length.times ?? 1) + (length.plus ?? 0);
  }

  #wrongType({ routine }: Call, output: string, given: unknown): Error {
    return this.#invalid(
      `gave ${JSON.stringify(given).slice(0, 60)} as "${output}" of ${routine}, which is not its type`,
    );
  }
}
