// What a model streams. The same size always gives the same text.

/** Characters in one delta, and deltas in one frame. */
export const DELTA_LENGTH = 16
export const DELTAS_PER_FRAME = 50

/** Lines of source code, with the quotes, tabs and backslashes that JSON has to escape. */
export function sourceLines(count) {
  const shapes = [
    (n) => `export function handle${n}(request, options = {}) {`,
    (n) => `\tconst name = request.headers.get("x-name-${n}") ?? 'guest'`,
    (n) => `\tif (!/^\\w+$/.test(name)) throw new Error("Line ${n}: that is not a name")`,
    (n) => `\treturn respond({ name, attempt: ${n % 7}, ...options }) // café ${n}`,
    () => '}',
  ]
  return Array.from({ length: count }, (_, n) => shapes[n % shapes.length](n))
}

/** A file to write, as about `size` characters of JSON: one long string. */
export const fileArguments = (size) =>
  JSON.stringify({ path: 'src/handlers.js', content: sourceLines(Math.round(size / 53.5)).join('\n') })

/** Rows to insert, as about `size` characters of JSON: many small values. */
export const rowArguments = (size) =>
  JSON.stringify({
    table: 'orders',
    rows: Array.from({ length: Math.round(size / 100) }, (_, n) => ({
      id: n,
      name: `Customer ${n}`,
      total: ((n * 7919) % 100_000) / 100,
      paid: n % 3 > 0,
      tags: ['web', n % 2 ? 'new' : 'repeat'],
      note: null,
    })),
  })

/** The two shapes of arguments, by name. */
export const SHAPES = { file: fileArguments, rows: rowArguments }

/** Cuts text into deltas. Each is a string of its own, as it would be off the wire. */
export function toDeltas(text) {
  const deltas = []
  for (let at = 0; at < text.length; at += DELTA_LENGTH) deltas.push(text.slice(at, at + DELTA_LENGTH))
  return JSON.parse(JSON.stringify(deltas))
}

/** One call's events. */
export const toEvents = (deltas, name = 'write', ref = 'call') => [
  { type: 'start', ref, id: ref, name },
  ...deltas.map((text) => ({ type: 'delta', ref, text })),
  { type: 'end', ref },
]
