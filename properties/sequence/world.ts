import { type RoutineName, buildGraph, type Call, type CallOptions, call } from '../../src/property/index.ts';
import { chores } from '../tasks/chores.ts';
import { type TaskName, tasks } from '../tasks/index.ts';
import { perform } from '../tasks/task.ts';
import { type Change, changes, type Kind, LIVES } from './lives.ts';
import { draws, type History, jobOf, routineOf, type Step } from './steps.ts';

export interface Rules {
  /** Calls are charged to accounts: one for each task, and one for each life of an object. */
  readonly metered?: true;
  /** Steps keep off the global generator of the library under test, and use a cloned one. */
  readonly sparesGlobal?: boolean;
}

interface Living {
  readonly object: string;
  readonly account: string;
  readonly allocated: boolean;
  ready: boolean;
}

/** The other library keeps to its default strategies: a method may crash in one width only, and be known only there. */
const LENDABLE = {
  same: ['mappingStrategy', 'orderingStrategy', 'overlapStrategy', 'target'],
  other: ['target'],
} as const;

/** The live objects of one library. It turns steps into valid calls, which it adds to `program`. */
export class World {
  /** The step that answers for each account: its task, or the last to change its object. */
  readonly accounts = new Map<string, Step>();
  readonly #living = new Map<Kind, Living>();
  readonly #side: Step['library'];
  readonly #history: History;
  readonly #rules: Rules;
  readonly #program: Call[];
  #hasFirst: boolean;

  constructor(side: Step['library'], history: History, rules: Rules, program: Call[]) {
    [this.#side, this.#history, this.#rules, this.#program] = [side, history, rules, program];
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
    for (const kind of [...this.#living.keys()]) this.#end(kind);
  }

  get #sparesGlobal(): boolean {
    return this.#side === 'same' && this.#rules.sparesGlobal === true;
  }

  #change({ kind, leaves, fresh, calls }: Change, step: Step, name: string): Living | undefined {
    if (fresh || leaves === 'exited') this.#end(kind);
    if (leaves === 'exited') return undefined;
    const living = this.#living.get(kind) ?? this.#begin(kind, step, name);
    this.#add(calls(living.object, { graph: this.#history.secondGraph, amount: step.amount }), living.account);
    this.accounts.set(living.account, step);
    living.ready = leaves === undefined;
    return living;
  }

  #perform(step: Step, name: string): void {
    const job = jobOf(step, this.#history);
    let graph = this.#side === 'same' ? 'graph' : 'other.graph';
    if (step.graph === 'second') graph = this.#ready('second', 'graphBuild', step, name);
    const chore = chores[step.action];
    const lent: Record<string, string> = { graph };
    if (!chore && (this.#sparesGlobal || this.#living.has('context')) && takesContainer(step)) {
      const context = this.#ready('context', 'contextRandomClone', step, name);
      const container = this.#begin('container', step, name);
      // The first binding gives the context its threads, which it keeps to its end.
      const { account } = this.#living.get('context')!;
      this.#add([call('contextBindGraph', { context, graph, container: container.object })], account);
      lent.graph = container.object;
    }
    for (const kind of LENDABLE[this.#side])
      if (this.#living.get(kind)?.ready) lent[kind] = this.#living.get(kind)!.object;
    this.accounts.set(`${name}.leak`, step);
    this.#program.push(
      ...perform((chore ?? tasks[step.action as TaskName])(job), name, lent, this.#options(`${name}.leak`)),
    );
    this.#end('container');
  }

  #ready(kind: Kind, action: RoutineName, step: Step, name: string): string {
    const living = this.#living.get(kind);
    return (living?.ready ? living : this.#change(changes[action]!, { ...step, action }, name)!).object;
  }

  /** An object of the caller's own is initialised again in the same place. */
  #begin(kind: Kind, step: Step, name: string): Living {
    const { parameter, alloc, init } = LIVES[kind];
    const allocated = step.storage === 'allocated';
    const object = `${allocated ? name : this.#side}.live.${kind}`;
    const living = { object, account: `${name}.${kind}.leak`, allocated, ready: false };
    if (allocated) this.#add([call(alloc, {}, { result: object })], living.account);
    this.#add([{ routine: init, args: { [parameter]: object } }], living.account);
    this.accounts.set(living.account, { ...step, action: init });
    this.#living.set(kind, living);
    return living;
  }

  #end(kind: Kind): void {
    const living = this.#living.get(kind);
    if (!living) return;
    this.#add([{ routine: LIVES[kind].exit, args: { [LIVES[kind].parameter]: living.object } }], living.account);
    if (living.allocated) this.#add([call('memFree', { memory: living.object })], living.account);
    this.#living.delete(kind);
  }

  #add(calls: readonly Call[], account?: string): void {
    for (const one of calls) this.#program.push({ ...one, ...this.#options(account) });
  }

  /** A leak in the other library is for its own cases to find. */
  #options(account: string | undefined): CallOptions {
    if (this.#side === 'other') return { library: 'other-if-any' };
    return this.#rules.metered && account ? { heap: account } : {};
  }
}

/** These two draw no random number, and what they make of a container is the matter of `context/bound-graph`. */
function takesContainer({ action }: Step): boolean {
  return !['graphDump', 'graphInducePart'].includes(routineOf(action));
}
