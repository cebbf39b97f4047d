const LINE_WIDTH = 110;

/** JSON for people: whatever fits on a line stays on one, so that a graph does not take a line for each number. */
export function readableJson(value: unknown): string {
  return `${layOut(JSON.parse(JSON.stringify(value)), '')}\n`;
}

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value) && isNumeric(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const parts = Array.isArray(value)
    ? value.map((item) => layOut(item, inner))
    : Object.entries(value).map(([key, field]) => `${JSON.stringify(key)}: ${layOut(field, inner)}`);
  const line = parts.join(', ');
  if (indent !== '' && indent.length + line.length < LINE_WIDTH && !line.includes('\n'))
    return `${open}${line}${close}`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || (Array.isArray(value) && value.every(isNumeric));
}
