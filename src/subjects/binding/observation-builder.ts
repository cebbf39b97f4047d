import {
  type Damage,
  type Guess,
  type Observation,
  type Returned,
  UNWRITTEN,
  type Value,
} from '../../model/observation.ts';
import { type Call, outputName } from '../../model/program.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput, type Role } from '../../model/routines/roles.ts';
import { some } from '../../support/words.ts';
import { firstOf } from './to-wire.ts';

/** After these, the size that an object was built with no longer holds. */
const REMAKES = /^(graph|mesh)(Init|Exit|Free|Load|GeomLoad)/;

export function unanswered(reason: string): Observation {
  return { kind: 'unsupported', reason, wasSent: true };
}

/** Gathers the results of one case, and checks their types and lengths. */
export class ObservationBuilder {
  readonly #guessed: Guess[] = [];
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

  isLeftOut({ ifSucceeded }: Call): boolean {
    return ifSucceeded !== undefined && this.#values[ifSucceeded] !== 0;
  }

  /** For a call that raised. Gives a status that is not success. */
  guess(call: Call, raised: string): Value | undefined {
    const { success } = planOf(call.routine);
    this.#guessed.push({ name: call.result!, success, routine: call.routine, raised });
    return this.take(call, { return: success === 0 ? 1 : 0 });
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

  /** `unmade`: the outputs of the calls that were not sent. */
  returned(failed?: Returned['failed'], unmade: readonly string[] = []): Observation {
    if (!failed && !this.#givesOutput && this.#withheld.length > 0)
      return unanswered(`the binding gives no ${some(this.#withheld, 3, ', ')}`);
    this.#withheld.push(...unmade);
    const guessed = this.#guessed.length > 0 && { guessed: this.#guessed };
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
