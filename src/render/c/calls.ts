import { cancelCleanUp, cleanUpOf } from '../../model/clean-up.ts';
import type { Call, Program } from '../../model/program.ts';
import { cName, type RoutineName, routines } from '../../model/routines/index.ts';
import type { Role, Routine } from '../../model/routines/roles.ts';
import { CArguments, cellType, type Scope } from './arguments.ts';
import { cString } from './text.ts';
import type { Variables } from './variables.ts';

/** A program as the body of a C function. */
export class CCalls implements Scope {
  readonly variables: Variables;
  readonly objects = new Map<string, string>();
  readonly inputs = new Map<string, string>();
  /** Of routines that `scotch.h` does not declare. */
  readonly prototypes = new Set<string>();
  readonly lines: string[] = [];
  /** The C condition under which each pending clean-up call is made. */
  readonly #conditions = new Map<Call, string | undefined>();

  constructor(program: Program, variables: Variables) {
    this.variables = variables;
    const cleanUps: Call[] = [];
    const cleanUpAll = () =>
      cleanUps.toReversed().flatMap((call) => when(this.#conditions.get(call), this.#statements(call)));
    for (const call of program) {
      const { freedBy, returns, success = 0 }: Routine = routines[call.routine];
      const condition = this.#conditionOf(call);
      const statements = this.#statements(call);
      const result = call.result === undefined ? undefined : this.variables.outputs.get(call.result)?.name;
      if (call.stopUnless !== undefined)
        statements.push(...when(`${result} != ${call.stopUnless}`, [...cleanUpAll(), 'return;']));
      this.lines.push(...(statements.length > 1 && this.lines.at(-1) ? [''] : []), ...when(condition, statements));
      cancelCleanUp(cleanUps, call);
      if (!freedBy) continue;
      cleanUps.push(cleanUpOf(call));
      this.#conditions.set(cleanUps.at(-1)!, result && returns === 'status' ? `${result} == ${success}` : condition);
    }
    this.lines.push('', ...cleanUpAll());
  }

  invoke(routine: RoutineName, call: Call, args: readonly string[]): string {
    const entry: Routine = routines[routine];
    const name = cName(routine);
    const returns = returnType(entry, call);
    const roles = Object.values(entry.parameters);
    const types = roles.map((role) => parameterType(role, call)).join(', ') || 'void';
    if (entry.layer?.startsWith('metis') && routine !== 'free') this.prototypes.add(`${returns} ${name}(${types});`);
    if (!call.library && !call.ifExported) return `${name}(${args.join(', ')})`;
    const address = call.library ? `other("${name}")` : lookUp(name);
    return `((${returns} (*)(${types}))${address})(${args.join(', ')})`;
  }

  #conditionOf({ ifSucceeded, library, ifExported, routine }: Call): string | undefined {
    const conditions = [
      ifSucceeded !== undefined &&
        `${this.variables.outputs.has(ifSucceeded) ? this.variables.number(ifSucceeded) : 'UNWRITTEN'} == 0`,
      library === 'other-if-any' && 'otherPath',
      ifExported && lookUp(cName(routine)),
    ];
    return conditions.filter(Boolean).join(' && ') || undefined;
  }

  #statements(call: Call): string[] {
    const entry: Routine = routines[call.routine];
    const passing = new CArguments(call, this);
    const args = Object.entries(entry.parameters).map(([parameter, role]) => passing.pass(parameter, role));
    passing.finish();
    const account = call.heap === undefined ? undefined : this.#account(call.heap);
    return [
      ...passing.before,
      ...(account ? [`${account} -= heapInUse();`] : []),
      ...passing.opening,
      ...this.#kept(call, entry, this.invoke(call.routine, call, args)),
      ...passing.closing,
      ...(account ? [`${account} += heapInUse();`] : []),
      ...passing.after,
      ...(entry.rewritesInputs ? ['acceptInputs();'] : []),
      ...Object.entries(call.snapshot ?? {}).map(([copy, name]) => this.#snapshot(call, copy, name)),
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

  #snapshot(call: Call, copy: string, output: string): string {
    const { name, kind } = this.variables.output(output);
    if (kind === 'number' || kind === 'text')
      return `${this.variables.declareOutput(copy, kind, `__typeof__(${name})`)} = ${name};`;
    const type = cellType('num', call);
    return `${this.variables.declareOutput(copy, kind, `${type} *`)} = COPY(${type}, ${cString(copy)}, ${name});`;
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
