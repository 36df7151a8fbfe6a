import type { Program, Role } from './programs/program.js'
import { originOf, type Word } from './word.js'

/** One known option, as a command gives it. */
export interface Option {
  name: string
  /** A grant must name it. */
  named: boolean
  role?: Role
  value?: Word
}

interface Spec {
  named: boolean
  role?: Role | 'number'
}

const specs = new Map<string, Map<string, Spec>>()

function specsOf({ options = '' }: Program): Map<string, Spec> {
  if (!specs.has(options)) {
    const entries = options.match(/\S+/g)?.map((token): [string, Spec] => {
      const [, name, mark, role] = /^([^!=]+)(!?)(?:=(.*))?$/.exec(token)!
      return [name!, { named: !!mark, role: (role === '' ? 'text' : role) as Spec['role'] }]
    })
    specs.set(options, new Map(entries))
  }
  return specs.get(options)!
}

/** Whether a program's option is known to take the next word as its value. */
export function takesValue(program: Program | undefined, option: Word): boolean {
  const role = program && option.exact && specsOf(program).get(option.text)?.role
  return !!role && role !== 'number'
}

/** What is left of a word after the option that starts it. */
const rest = (word: Word, from: number): Word => ({
  ...word,
  text: word.text.slice(from),
  globs: word.globs?.map((glob) => glob.slice(from)),
  origin: originOf(word),
})

/**
 * Reads the word at an index as options, as `getopt` does, and says how many words they take. Undefined when
 * one of them is not known.
 */
export function readOptions(
  program: Program,
  words: Word[],
  index: number,
): { options: Option[]; length: number } | undefined {
  const known = specsOf(program)
  const word = words[index]!
  const next = words[index + 1]
  if (word.splits) return undefined
  if (word.exact && /^-\d+$/.test(word.text) && known.has('-#')) return { options: [], length: 1 }

  const long = word.text.split('=', 1)[0]!
  const isWhole = long.startsWith('--') || (long.length !== 2 && known.has(long))
  const names = isWhole ? [long] : [...word.text.slice(1)].map((letter) => `-${letter}`)
  const options: Option[] = []
  for (const [position, name] of names.entries()) {
    const spec = known.get(name)
    if (!spec) return undefined
    const { named } = spec
    const role = spec.role === 'number' ? 'text' : spec.role
    const attached = isWhole
      ? word.text !== long
      : position < names.length - 1 || (!word.exact && spec.role === 'number')
    if (!role) {
      // `--check=false` is not `--check`, and `--cov=/etc` names a path.
      const value = isWhole && attached ? rest(word, long.length + 1) : undefined
      options.push({ name, named, value, role: value && (named ? 'named' : 'text') })
    } else if (attached) {
      const value = rest(word, isWhole ? long.length + 1 : position + 2)
      if (spec.role === 'number' && !/^\d*$/.test(value.text)) return undefined
      return { options: [...options, { name, named, role, value }], length: 1 }
    } else if (spec.role === 'number' && !/^\d+$/.test(next?.text ?? '')) {
      options.push({ name, named })
    } else {
      if (!word.exact || !next || next.splits) return undefined
      return { options: [...options, { name, named, role, value: next }], length: 2 }
    }
  }
  return word.exact || options.at(-1)?.value ? { options, length: 1 } : undefined
}
