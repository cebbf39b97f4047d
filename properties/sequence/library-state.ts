import { buildGraph, type Call, type CallOptions, call, type RoutineName } from '../../src/property/index.ts';
import { type TaskName, tasks } from '../tasks/index.ts';
import { standaloneTasks } from '../tasks/standalone.ts';
import { perform } from '../tasks/task.ts';
import { type Change, changes, type Kind, LIFECYCLES } from './lifecycles.ts';
import { draws, type History, jobOf, routineOf, type Step } from './steps.ts';

export interface Rules {
  /** Calls are charged to accounts: one for each task, and one for each object from its init to its exit. */
  readonly metered?: true;
  /** Steps use a cloned generator, and leave the global one of the library under test as it is. */
  readonly sparesGlobal?: boolean;
}

interface OpenObject {
  readonly object: string;
  readonly account: string;
  readonly allocated: boolean;
  ready: boolean;
}

/** The other library uses only default strategies: a crash that only its width has is not known on this target. */
const LENDABLE = {
  same: ['mappingStrategy', 'orderingStrategy', 'overlapStrategy', 'target'],
  other: ['target'],
} as const;

/** The initialised objects of one library. It turns steps into valid calls, which it adds to `program`. */
export class LibraryState {
  /** The step that a leak in each account is blamed on: its task, or the last step to change its object. */
  readonly accounts = new Map<string, Step>();
  readonly #objects = new Map<Kind, OpenObject>();
  readonly #side: Step['library'];
  readonly #history: History;
  readonly #rules: Rules;
  readonly #program: Call[];
  #hasFirst: boolean;

  constructor(side: Step['library'], history: History, rules: Rules, program: Call[]) {
    this.#side = side;
    this.#history = history;
    this.#rules = rules;
    this.#program = program;
    this.#hasFirst = side === 'same';
  }

  take(step: Step, name: string): void {
    if (!this.#hasFirst)
      this.#add([call('randomSeed', { seed: 1 }), ...buildGraph(this.#history.graph, 'other.graph')]);
    this.#hasFirst = true;
    const { action, amount } = step;
    const change = changes[action];
    if (change) this.#change(change, step, name);
    else if (!draws[action]) this.#perform(step, name);
    else if (!this.#sparesGlobal) this.#add(draws[action]({ graph: this.#history.graph, amount }));
  }

  close(): void {
    for (const kind of [...this.#objects.keys()]) this.#end(kind);
  }

  get #sparesGlobal(): boolean {
    return this.#side === 'same' && this.#rules.sparesGlobal === true;
  }

  #change({ kind, leaves, fresh, calls }: Change, step: Step, name: string): OpenObject | undefined {
    if (fresh || leaves === 'exited') this.#end(kind);
    if (leaves === 'exited') return undefined;
    const open = this.#objects.get(kind) ?? this.#begin(kind, step, name);
    this.#add(calls(open.object, { graph: this.#history.secondGraph, amount: step.amount }), open.account);
    this.accounts.set(open.account, step);
    open.ready = leaves === undefined;
    return open;
  }

  #perform(step: Step, name: string): void {
    const job = jobOf(step, this.#history);
    let graph = this.#side === 'same' ? 'graph' : 'other.graph';
    if (step.graph === 'second') graph = this.#ready('second', 'graphBuild', step, name);
    const standalone = standaloneTasks[step.action];
    const lent: Record<string, string> = { graph };
    if (!standalone && (this.#sparesGlobal || this.#objects.has('context')) && takesContainer(step)) {
      const context = this.#ready('context', 'contextRandomClone', step, name);
      const container = this.#begin('container', step, name);
      // The first binding gives the context its threads, which it keeps to its end.
      const { account } = this.#objects.get('context')!;
      this.#add([call('contextBindGraph', { context, graph, container: container.object })], account);
      lent.graph = container.object;
    }
    for (const kind of LENDABLE[this.#side])
      if (this.#objects.get(kind)?.ready) lent[kind] = this.#objects.get(kind)!.object;
    this.accounts.set(`${name}.leak`, step);
    this.#program.push(
      ...perform((standalone ?? tasks[step.action as TaskName])(job), name, lent, this.#options(`${name}.leak`)),
    );
    this.#end('container');
  }

  #ready(kind: Kind, action: RoutineName, step: Step, name: string): string {
    const open = this.#objects.get(kind);
    return (open?.ready ? open : this.#change(changes[action]!, { ...step, action }, name)!).object;
  }

  /** An object in the caller's storage keeps its name, so it is initialised again at the same address. */
  #begin(kind: Kind, step: Step, name: string): OpenObject {
    const { parameter, alloc, init } = LIFECYCLES[kind];
    const allocated = step.storage === 'allocated';
    const object = `${allocated ? name : this.#side}.live.${kind}`;
    const open = { object, account: `${name}.${kind}.leak`, allocated, ready: false };
    if (allocated) this.#add([call(alloc, {}, { result: object })], open.account);
    this.#add([{ routine: init, args: { [parameter]: object } }], open.account);
    this.accounts.set(open.account, { ...step, action: init });
    this.#objects.set(kind, open);
    return open;
  }

  #end(kind: Kind): void {
    const open = this.#objects.get(kind);
    if (!open) return;
    this.#add([{ routine: LIFECYCLES[kind].exit, args: { [LIFECYCLES[kind].parameter]: open.object } }], open.account);
    if (open.allocated) this.#add([call('memFree', { memory: open.object })], open.account);
    this.#objects.delete(kind);
  }

  #add(calls: readonly Call[], account?: string): void {
    for (const one of calls) this.#program.push({ ...one, ...this.#options(account) });
  }

  /** Leaks are not measured in the other library, which has cases of its own. */
  #options(account: string | undefined): CallOptions {
    if (this.#side === 'other') return { library: 'other-if-any' };
    return this.#rules.metered && account ? { heap: account } : {};
  }
}

/** These two draw no random number, and `context/bound-graph` tests them on a container. */
function takesContainer({ action }: Step): boolean {
  return !['graphDump', 'graphInducePart'].includes(routineOf(action));
}
