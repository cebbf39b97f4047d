import {
  buildGraph,
  CALLS,
  call,
  choiceInput,
  defineProperty,
  type Edge,
  edgeCount,
  type Graph,
  graphFromEdges,
  graphInput,
  loadsByEdge,
  nameInput,
  numberInput,
  vertexCount,
  withLoadsByEdge,
} from '../../src/property/index.ts';
import { type TaskName, taskNames, tasks } from '../tasks/index.ts';
import { type Job, perform } from '../tasks/task.ts';
import { sameAfterReset } from './same-after-reset.ts';

/** Jobs so like the first that a routine which cached results could confuse them with it. */
const LOOK_ALIKES = {
  'other edges': (job) => ({ ...job, graph: rewired(job.graph) }),
  'other loads': (job) => ({ ...job, graph: { ...job.graph, vertexLoads: job.graph.neighbours.map(() => 3) } }),
  'other amount': (job) => ({ ...job, amount: job.amount + 1 }),
  'more vertices': (job) => ({ ...job, graph: pathOf(2 * vertexCount(job.graph) + 1) }),
} satisfies Record<string, (job: Job) => Job>;

export interface Rivalry extends Job {
  readonly task: TaskName;
  readonly rival: keyof typeof LOOK_ALIKES;
}

export const lookAlike = defineProperty<Rivalry>({
  id: 'sequence/look-alike',
  summary: 'A routine gives the same result again after a call on similar input, in the same graph object.',
  routine: 'randomReset',
  runs: 500,
  inputs: {
    graph: graphInput({ largest: 20 }),
    task: nameInput(taskNames),
    amount: numberInput(1, 6),
    rival: choiceInput(['other edges', ...(Object.keys(LOOK_ALIKES) as Rivalry['rival'][])]),
  },
  shown: { amount: null, calls: CALLS },
  calls: (inputs) =>
    Object.entries(jobsOf(inputs)).flatMap(([name, job]) => {
      const graph = name === 'unlike' ? 'elsewhere' : 'graph';
      return [
        ...buildGraph(job.graph, graph),
        call('randomReset'),
        ...perform(tasks[inputs.task](job), name, { graph }),
        call('graphExit', { graph }),
      ];
    }),
  clauses: { 'same-after-reset': sameAfterReset(({ task }) => task) },
});

/** In the order of their calls. The unlike job comes second, to evict whatever the first one cached. */
export function jobsOf({ graph, amount, rival }: Rivalry): Record<string, Job> {
  const job = { graph, amount };
  const unlike = { graph: pathOf(vertexCount(graph) === 2 ? 3 : 2), amount: 1 };
  return { before: job, unlike, alike: LOOK_ALIKES[rival](job), after: job };
}

/** As many edges, between the vertices whose numbers are closest. */
function rewired(graph: Graph): Graph {
  const size = vertexCount(graph);
  const wanted = edgeCount(graph);
  const edges: Edge[] = [];
  for (let apart = 1; edges.length < wanted; apart++)
    for (let from = 0; from + apart < size && edges.length < wanted; from++) edges.push([from, from + apart]);
  const other = { ...graph, neighbours: graphFromEdges(size, edges).neighbours };
  return graph.edgeLoads ? withLoadsByEdge(other, loadsByEdge(graph)) : other;
}

function pathOf(size: number): Graph {
  return graphFromEdges(
    size,
    Array.from({ length: size - 1 }, (_, from) => [from, from + 1]),
  );
}
