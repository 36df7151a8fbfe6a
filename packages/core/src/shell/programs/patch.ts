import { DIFF_HEADER } from '../../policy/arguments.js'
import type { Word } from '../word.js'
import type { Roles } from './program.js'

/** The paths that a patch changes. */
type Changes = [path: string, access: 'write' | 'delete'][]

const TARGET = /^[^\S\n]*\*\*\* (Add File|Update File|Delete File|Move to):([^\n]*)/gm

/** Reads a patch in the `*** Begin Patch` format. Undefined for any other text. */
export function patchedPaths(patch: unknown): Changes | undefined {
  if (typeof patch !== 'string' || !patch.trimStart().startsWith('*** Begin Patch')) return undefined
  return [...patch.matchAll(TARGET)].map(([, verb, path]) => [
    path!.trim(),
    verb === 'Delete File' ? 'delete' : 'write',
  ])
}

const FILE_PAIR = /^--- ([\w./@+-]+)(?:\t.*)?\r?\n\+\+\+ ([\w./@+-]+)(?:\t.*)?\r?$/gm
const GIT_HEADER = /^diff --git a\/(\S+) b\/\1\r?\n(new file mode 100644\r?\n)?(index .*\r?\n)?(?=--- )/gm

/** Reads a unified diff that only adds and edits files. Undefined for any other text. */
export function diffedPaths(diff: unknown): Changes | undefined {
  if (typeof diff !== 'string') return undefined
  const pairs = [...diff.matchAll(FILE_PAIR)]
  const rest = diff.replace(GIT_HEADER, '').replace(FILE_PAIR, '')
  if (!pairs.length || DIFF_HEADER.test(rest) || pairs.some(([, , after]) => after === '/dev/null'))
    return undefined
  // A tool may or may not drop the `a/` and `b/`.
  const paths = pairs
    .flatMap((pair) => pair.slice(1))
    .flatMap((path) => (path === '/dev/null' ? [] : [path.replace(/^[ab]\//, ''), path]))
  return [...new Set(paths)].map((path) => [path, 'write'])
}

/** Reads `apply_patch`, which takes the patch as its one operand or as a here-document. */
export function patchGrammar(args: Word[], document?: Word): Roles | undefined {
  const [patch = document, other] = args
  const paths = patch?.exact && !other ? patchedPaths(patch.text) : undefined
  return paths?.map(([text, role]) => ({ word: { ...patch!, text, tail: text, origin: patch }, role }))
}
