/** A `.grf` of a grid that is 100 wide, and then one pair of vertices that are joined to nothing else. */
export function gridWithPair(vertices: number): string {
  const inGrid = vertices - 2;
  const rows = Array.from({ length: inGrid }, (_, vertex) => {
    const sideways = [vertex % 100 > 0 ? vertex - 1 : -1, vertex % 100 < 99 ? vertex + 1 : -1];
    return [vertex - 100, ...sideways, vertex + 100].filter((next) => next >= 0 && next < inGrid);
  });
  rows.push([inGrid + 1], [inGrid]);
  const arcs = rows.reduce((total, around) => total + around.length, 0);
  return `0\n${vertices} ${arcs}\n0 000\n${rows.map((around) => [around.length, ...around].join(' ')).join('\n')}\n`;
}
