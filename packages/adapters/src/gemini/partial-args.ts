/** One value of a streamed call's arguments, or one piece of a string. */
export interface PartialArg {
  jsonPath?: string
  stringValue?: string
  numberValue?: number
  boolValue?: boolean
  nullValue?: unknown
  /** More of this string follows. */
  willContinue?: boolean
}

/** Turns Gemini's values by path into JSON text. */
export interface PartialArgs {
  /** The text that a value adds. Throws when the value has no place in the arguments. */
  add(arg: PartialArg): string
  /** Whether a string still waits for more. */
  waiting(): boolean
  /** The text that closes the arguments, and all of them in order if values came out of order. */
  close(): { rest: string; whole?: string }
}

type Key = string | number
type Leaf = { json: string; isString: boolean }
type Branch = Map<Key, Branch | Leaf>

const SEGMENT = /\.([^.[]+)|\[(\d+)\]|\['((?:[^'\\]|\\.)*)'\]|\["((?:[^"\\]|\\.)*)"\]/gy

/** Reads `$.a.b[0]['c d']`. */
function parsePath(path: string): Key[] {
  const matches = [...path.slice(1).matchAll(SEGMENT)]
  const length = matches.reduce((sum, [text]) => sum + text.length, 1)
  const keys = matches.map(([, name, index, single, double]): Key => {
    if (index) return Number(index)
    const quoted =
      double ?? single?.replace(/\\.|"/g, (text) => (text === "\\'" ? "'" : text === '"' ? '\\"' : text))
    return name ?? (JSON.parse(`"${quoted}"`) as string)
  })
  if (path[0] !== '$' || length < path.length || typeof keys[0] !== 'string')
    throw new Error(`The arguments came with a path that cannot be read (${path})`)
  return keys
}

const label = (key: Key): string => (typeof key === 'number' ? '' : `${JSON.stringify(key)}:`)
const opener = (key: Key): string => (typeof key === 'number' ? '[' : '{')
const closer = (key: Key): string => (typeof key === 'number' ? ']' : '}')

function write(node: Branch | Leaf): string {
  if (!(node instanceof Map)) return node.isString ? `"${node.json}"` : node.json
  const first = node.keys().next().value!
  return opener(first) + [...node].map(([key, child]) => label(key) + write(child)).join() + closer(first)
}

function leafOf({ stringValue, numberValue, boolValue, ...rest }: PartialArg): Leaf | undefined {
  if (stringValue != null) return { json: JSON.stringify(stringValue).slice(1, -1), isString: true }
  const value = numberValue ?? boolValue ?? ('nullValue' in rest ? null : undefined)
  return value === undefined ? undefined : { json: JSON.stringify(value), isString: false }
}

/** Text streams as values come, so the gate shows and limits it like any other. */
export function createPartialArgs(): PartialArgs {
  const root: Branch = new Map()
  const unfinished = new Set<Leaf>()
  let last: { path: string; keys: Key[]; leaf: Leaf } | undefined
  let inOrder = true

  /** The text that leaves the last value, as far out as `depth`. */
  const leave = (depth: number): string =>
    last ? (last.leaf.isString ? '"' : '') + last.keys.slice(depth).reverse().map(closer).join('') : ''

  /** Puts a value in the tree. Returns the leaf that holds it, and how many of its keys were there before. */
  function put(path: string, keys: Key[], piece: Leaf): [leaf: Leaf, known: number] {
    let node: Branch | Leaf = root
    let known = 0
    for (const [depth, key] of keys.entries()) {
      const sibling: Key | undefined = node instanceof Map ? (node.keys().next().value ?? key) : undefined
      if (!(node instanceof Map) || typeof sibling !== typeof key) throw twice(path)
      if (typeof key === 'number' && key > node.size)
        throw new Error(`The arguments skip an item before ${path}`)
      if (node.has(key)) known++
      else node.set(key, depth === keys.length - 1 ? piece : new Map())
      node = node.get(key)!
    }
    if (node instanceof Map) throw twice(path)
    if (node === piece) return [node, known]
    const sameKind = node.isString === piece.isString
    if (sameKind && unfinished.has(node)) node.json += piece.json
    else if (sameKind && (piece.json === node.json || !piece.json)) piece.json = ''
    else throw twice(path)
    return [node, known]
  }

  return {
    add(arg) {
      const path = arg.jsonPath ?? ''
      const continues = last?.path === path
      // Protobuf may leave out the empty string that ends a string.
      const piece =
        leafOf(arg) ?? (continues && last!.leaf.isString ? { json: '', isString: true } : undefined)
      if (!piece) throw new Error(`The arguments have no value for ${path}`)
      const keys = continues ? last!.keys : parsePath(path)
      const [leaf, known] = put(path, keys, piece)
      if (arg.willContinue && leaf.isString) unfinished.add(leaf)
      else unfinished.delete(leaf)
      if (leaf === last?.leaf) return piece.json
      if (leaf !== piece && !piece.json) return ''

      let shared = 0
      while (last && shared < keys.length - 1 && last.keys[shared] === keys[shared]) shared++
      inOrder &&= known === shared
      const inner = keys.slice(shared + 1).map((key) => opener(key) + label(key))
      const text = `${last ? `${leave(shared + 1)},` : '{'}${label(keys[shared]!)}${inner.join('')}${leaf.isString ? '"' : ''}`
      last = { path, keys, leaf }
      return text + piece.json
    },
    waiting: () => unfinished.size > 0,
    close: () => ({ rest: leave(0), whole: inOrder ? undefined : write(root) }),
  }
}

const twice = (path: string): Error => new Error(`The arguments give ${path} twice, with different values`)
