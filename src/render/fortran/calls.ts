import { cleanUpOf } from '../../model/clean-up.ts';
import type { Linkage } from '../../model/linkage.ts';
import type { Call, Program } from '../../model/program.ts';
import { type Slot, slotsOf, TEXT_ROOM } from '../../model/routines/fortran.ts';
import { type CRoutineName, cName, routines, wrappedBy } from '../../model/routines/index.ts';
import type { Routine } from '../../model/routines/roles.ts';
import { statusesLost } from '../../model/wrapping.ts';
import { Arguments, type Both, type Passed } from './arguments.ts';
import { symbolOf } from './interfaces.ts';
import { Scope } from './scope.ts';
import { indented } from './text.ts';

/** A program as a subroutine that makes its calls, in C or through the wrapper, and adds the outputs to `seen`. */
export class FortranCalls {
  /** The C routines that it calls. */
  readonly inC = new Set<CRoutineName>();
  readonly lines: string[];
  readonly #scope = new Scope();
  readonly #linkage: Linkage | undefined;

  constructor(name: string, program: Program, linkage: Linkage | undefined) {
    this.#linkage = linkage;
    const calls = program
      .filter(({ ifExported, routine }) => !ifExported || wrappedBy(routine))
      .flatMap((call) => this.#guarded(call));
    // Nothing is freed, but the second run must find the library as the first did.
    const restoring = program.filter(({ routine }) => (routines[routine] as Routine).cleanUpArguments).slice(0, 1);
    const restores = restoring.flatMap((call) => this.#statements(cleanUpOf(call)));
    const notes = [...this.#scope.outputs]
      .filter(([output]) => !statusesLost(program).includes(output))
      .map(([output, { name, isText }]) => {
        const label = `'${output.replace(/[^\w.]/g, '_')}:'`;
        return `if (allocated(${name})) ${isText ? `seen = seen // ${label} // ${name} // nl` : `call note(${label}, ${name})`}`;
      });
    const body = ['calls: block', ...indented(calls), 'end block calls', ...restores, ...notes];
    this.lines = [
      `subroutine ${name}(wrapped)`,
      ...indented(['logical, intent(in) :: wrapped', ...this.#scope.declarations, ...body]),
      'end subroutine',
    ];
  }

  #guarded(call: Call): string[] {
    const { ifSucceeded, stopUnless, result, snapshot = {} } = call;
    const scope = this.#scope;
    const statements = this.#statements(call);
    for (const [copy, name] of Object.entries(snapshot))
      statements.push(`${scope.output(copy, 'long')} = ${scope.read(name)}`);
    if (stopUnless !== undefined) statements.push(`if (${scope.read(result!)}(1) /= ${stopUnless}) exit calls`);
    return ifSucceeded === undefined
      ? statements
      : [`if (${scope.read(ifSucceeded)}(1) == 0) then`, ...indented(statements), 'end if'];
  }

  #statements(call: Call): string[] {
    const wrapped = wrappedBy(call.routine);
    const routine = wrapped ?? (call.routine as CRoutineName);
    const entry: Routine = routines[routine];
    const args = new Arguments(call, routine, this.#scope);
    const passed = Object.entries(entry.parameters).map(([name, role]) => ({ name, ...args.pass(name, role) }));
    for (const used of [routine, ...args.asks]) this.inC.add(used);
    const keep = this.#keeping(call, entry);
    const named = passed.flatMap(({ name, c }) => (c.argument ? [`${name}=${c.argument}`] : []));
    const invocation = `c_${routine}(${named.join(', ')})`;
    const inC = around(
      passed.map(({ c }) => c),
      keep(entry.returns === 'text' ? `textAt(${invocation})` : invocation),
    );
    const both = wrapped && [
      'if (wrapped) then',
      ...indented(this.#throughWrapper(call, wrapped, passed, args, keep)),
      'else',
      ...indented(inC),
      'end if',
    ];
    return [...args.before, ...(both ?? inC), ...args.after];
  }

  /** Gives the statement that takes what the call returns. */
  #keeping({ result, routine }: Call, { returns, success = 0 }: Routine): (value: string) => string {
    if (returns === 'void') return (invocation) => `call ${invocation}`;
    if (result === undefined && returns === 'status')
      return (value) => `call require(${value} == ${success}, '${cName(routine)} fails')`;
    const name = this.#scope.output(result ?? 'unread', returns === 'text' ? 'text' : 'long');
    return (value) => `${name} = ${returns === 'text' ? value : `[${value}]`}`;
  }

  #throughWrapper(
    call: Call,
    routine: CRoutineName,
    passed: readonly Both[],
    args: Arguments,
    keep: (value: string) => string,
  ): string[] {
    const scope = this.#scope;
    const pass = (slot: Slot): Passed => {
      if (slot.kind === 'parameter') {
        const { argument } = passed[slot.at]!.fortran;
        return slot.name === 'process' ? { argument: `int(${argument}, num)` } : passed[slot.at]!.fortran;
      }
      if (slot.kind === 'result') {
        const name = scope.declare(`integer(${{ int: 'c_int', num: 'num', index: 'idx' }[slot.cell]})`, 'result');
        return { before: `${name} = UNWRITTEN`, argument: name, after: keep(name) };
      }
      if (slot.kind === 'characters') {
        const name = scope.declare(`character(${TEXT_ROOM})`, 'name');
        return { argument: name, after: keep(`${name}(:index(${name}, c_null_char) - 1)`) };
      }
      // The compiler passes the hidden lengths.
      return slot.kind === 'hidden' ? {} : { argument: slot.kind === 'room' ? String(TEXT_ROOM) : args.origin! };
    };
    const own = slotsOf(routine).map(pass);
    return around(
      own,
      `call ${symbolOf(call.routine, this.#linkage)}(${own.flatMap(({ argument }) => argument ?? []).join(', ')})`,
    );
  }
}

function around(passed: readonly Passed[], statement: string): string[] {
  return [...passed.flatMap(({ before }) => before ?? []), statement, ...passed.flatMap(({ after }) => after ?? [])];
}
