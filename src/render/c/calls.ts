import { cancelCleanUp, cleanUpOf } from '../../model/clean-up.ts';
import type { Call, Program } from '../../model/program.ts';
import { cName, type RoutineName, routines, wrappedBy } from '../../model/routines/index.ts';
import type { Role, Routine } from '../../model/routines/roles.ts';
import { CArguments, cellType, type Scope } from './arguments.ts';
import { type Form, NeedsGuards } from './form.ts';
import type { Variables } from './variables.ts';
import { bridge, bridgeName } from './wrapper.ts';

/** A program as the body of a C function. */
export class CCalls implements Scope {
  readonly form: Form;
  readonly variables: Variables;
  readonly sizes = new Map<string, number>();
  mayBeSkipped = false;
  readonly objects = new Map<string, string>();
  readonly structures = new Map<string, string>();
  readonly inputs = new Map<string, string>();
  /** Of routines that `scotch.h` does not declare, and the bridges to Fortran wrappers. */
  readonly prototypes = new Set<string>();
  readonly lines: string[] = [];
  /** For the variable of each output, how many calls it takes to have its last value. */
  readonly settledAfter = new Map<string, number>();
  /** The C condition under which each pending clean-up call is made. */
  readonly #conditions = new Map<Call, string | undefined>();

  constructor(program: Program, variables: Variables, form: Form) {
    this.form = form;
    this.variables = variables;
    const cleanUps: Call[] = [];
    const cleanUpAll = () =>
      cleanUps.toReversed().flatMap((call) => when(this.#conditions.get(call), this.#statements(call)));
    let mayHaveStopped = false;
    for (const [at, call] of program.entries()) {
      const { freedBy, returns, success = 0 }: Routine = routines[call.routine];
      const condition = this.#conditionOf(call);
      this.mayBeSkipped = mayHaveStopped || condition !== undefined;
      const statements = this.#statements(call);
      // Such a routine keeps the arrays that it is given, and a later call fills them.
      this.#settle(freedBy ? program.length : at + 1);
      mayHaveStopped ||= call.stopUnless !== undefined;
      const result = call.result === undefined ? undefined : this.variables.outputs.get(call.result)?.name;
      if (call.stopUnless !== undefined)
        statements.push(...when(`${result} != ${call.stopUnless}`, [...cleanUpAll(), 'return;']));
      this.lines.push(...when(condition, statements));
      cancelCleanUp(cleanUps, call);
      if (!freedBy) continue;
      cleanUps.push(cleanUpOf(call));
      this.#conditions.set(cleanUps.at(-1)!, result && returns === 'status' ? `${result} == ${success}` : condition);
    }
    this.lines.push(...cleanUpAll());
  }

  invoke(routine: RoutineName, call: Call, args: readonly string[]): string {
    const entry: Routine = routines[routine];
    const name = cName(routine);
    const returns = returnType(entry, call);
    const roles = Object.values(entry.parameters);
    const types = roles.map((role) => parameterType(role, call)).join(', ') || 'void';
    const wrapped = wrappedBy(routine);
    if (wrapped) {
      if (this.form.name === 'plain') throw new NeedsGuards();
      this.prototypes.add(bridge(wrapped, entry.returns === 'text' ? 'const char *' : returns));
      return `${bridgeName(wrapped)}(${args.join(', ')})`;
    }
    if (entry.layer && entry.layer !== 'parallel' && routine !== 'free')
      this.prototypes.add(`${returns} ${name}(${types});`);
    if (!call.library && !call.ifExported) return `${name}(${args.join(', ')})`;
    const address = call.library ? `other("${name}")` : lookUp(name);
    return `((${returns} (*)(${types}))${address})(${args.join(', ')})`;
  }

  #settle(calls: number): void {
    for (const { name } of this.variables.outputs.values())
      if (!this.settledAfter.has(name)) this.settledAfter.set(name, calls);
  }

  #conditionOf({ ifSucceeded, library, ifExported, routine }: Call): string | undefined {
    const conditions = [
      ifSucceeded !== undefined &&
        `${this.variables.outputs.has(ifSucceeded) ? this.variables.number(ifSucceeded) : 'UNWRITTEN'} == 0`,
      library === 'other-if-any' && 'otherPath',
      ifExported && !wrappedBy(routine) && lookUp(cName(routine)),
    ];
    return conditions.filter(Boolean).join(' && ') || undefined;
  }

  #statements(call: Call): string[] {
    const entry: Routine = routines[call.routine];
    const passing = new CArguments(call, this);
    const args = Object.entries(entry.parameters).map(([parameter, role]) => passing.pass(parameter, role));
    passing.finish(entry.parameters);
    const account = call.heap === undefined ? undefined : this.#account(call.heap);
    return [
      ...(call.threads && call.rank !== undefined ? [`setenv("SCOTCH_PTHREAD_NUMBER", "${call.threads}", 1);`] : []),
      ...passing.before,
      ...(account ? [`${account} -= heapInUse();`] : []),
      ...passing.opening,
      ...(call.failingAllocation ? [`allocationsLeft = ${call.failingAllocation};`] : []),
      ...this.#kept(call, entry, this.invoke(call.routine, call, args)),
      ...(call.failingAllocation ? ['allocationsLeft = 0;'] : []),
      ...passing.closing,
      ...(account ? [`${account} += heapInUse();`] : []),
      ...passing.after,
      ...((entry.rewritesInputs || call.rewritesInputs) && this.form.name === 'guarded' ? ['acceptInputs();'] : []),
      ...Object.entries(call.snapshot ?? {}).flatMap(([copy, name]) => this.#snapshot(call, copy, name)),
    ];
  }

  #kept({ result, routine }: Call, { returns, success = 0 }: Routine, invocation: string): string[] {
    const { variables } = this;
    if (result === undefined && returns !== 'status') return [`${invocation};`];
    if (result === undefined) return [`require(${invocation} == ${success}, "${cName(routine)} fails");`];
    if (returns === 'text') return [`${variables.declareOutput(result, 'text', 'const char *')} = ${invocation};`];
    if (typeof returns !== 'object')
      return [`${variables.declareOutput(result, 'number', 'long long')} = ${invocation};`];
    const object = variables.declare('void *', result);
    this.objects.set(result, object);
    return [
      `${object} = ${invocation};`,
      `${variables.declareOutput(result, 'number', 'long long')} = ${object} != NULL;`,
    ];
  }

  #snapshot(call: Call, copy: string, output: string): string[] {
    const { form, variables, mayBeSkipped } = this;
    const from = variables.output(output);
    const { name, kind, cellType: type = kind === 'text' ? 'const char *' : 'long long' } = from;
    if (kind === 'number' || kind === 'text') return [`${variables.declareOutput(copy, kind, type)} = ${name};`];
    const site = { variables, mayBeSkipped, statements: [] };
    variables.keep(
      copy,
      form[kind === 'cell' ? 'single' : 'array'](site, copy, cellType('num', call), { copyOf: from }),
    );
    return site.statements;
  }

  #account(name: string): string {
    return this.variables.outputs.get(name)?.name ?? this.variables.declareOutput(name, 'number', 'long long');
  }
}

function when(condition: string | undefined, statements: readonly string[]): string[] {
  return condition ? [`if (${condition}) {`, ...statements.map((line) => `  ${line}`), '}'] : [...statements];
}

function returnType({ returns }: Routine, call: Call): string {
  if (typeof returns === 'object') return 'void *';
  return { status: 'int', int: 'int', index: 'int', void: 'void', text: 'char *', num: cellType('num', call) }[returns];
}

function parameterType(role: Role, call: Call): string {
  if (role.kind === 'value') return cellType(role.cell, call);
  return role.kind === 'input' || role.kind === 'text' ? 'const void *' : 'void *';
}

/** Only Scotch's own routines have a suffix. */
function lookUp(name: string): string {
  return `dlsym(RTLD_DEFAULT, "${name}"${name.startsWith('SCOTCH_') ? ' SUFFIX' : ''})`;
}
