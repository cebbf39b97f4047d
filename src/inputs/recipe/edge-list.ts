/** Collects the edges of a large graph in typed arrays. Lists that grow by `push` would take three times as long. */
export class EdgeList {
  #ends = new Int32Array(1024);
  #length = 0;

  add(from: number, to: number): void {
    if (this.#length === this.#ends.length) {
      const longer = new Int32Array(2 * this.#length);
      longer.set(this.#ends);
      this.#ends = longer;
    }
    this.#ends[this.#length++] = from;
    this.#ends[this.#length++] = to;
  }

  /** For each vertex, its neighbours in ascending order, without repeats. */
  neighbours(vertices: number): number[][] {
    const ends = this.#ends.subarray(0, this.#length);
    const starts = new Int32Array(vertices + 1);
    for (let arc = 0; arc < ends.length; arc++) starts[ends[arc]! + 1]!++;
    for (let vertex = 0; vertex < vertices; vertex++) starts[vertex + 1]! += starts[vertex]!;
    const unsorted = new Int32Array(ends.length);
    const next = starts.slice();
    for (let arc = 0; arc < ends.length; arc++) unsorted[next[ends[arc]!]!++] = ends[arc ^ 1]!;
    // Turning every arc round, vertex by vertex, sorts each list.
    const sorted = new Int32Array(ends.length);
    next.set(starts);
    for (let from = 0; from < vertices; from++) {
      for (let arc = starts[from]!; arc < starts[from + 1]!; arc++) {
        const to = unsorted[arc]!;
        if (next[to] === starts[to] || sorted[next[to]! - 1] !== from) sorted[next[to]!++] = from;
      }
    }
    const lists: number[][] = new Array(vertices);
    for (let vertex = 0; vertex < vertices; vertex++) {
      const list: number[] = new Array(next[vertex]! - starts[vertex]!);
      for (let at = 0; at < list.length; at++) list[at] = sorted[starts[vertex]! + at]!;
      lists[vertex] = list;
    }
    return lists;
  }
}
