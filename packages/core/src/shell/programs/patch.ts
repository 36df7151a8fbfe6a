import type { Word } from '../word.js'
import type { Roles } from './program.js'

const TARGET = /^[^\S\n]*\*\*\* (Add File|Update File|Delete File|Move to):([^\n]*)/gm

/** The paths that a patch in the `*** Begin Patch` format changes. Undefined for any other text. */
export function patchedPaths(patch: unknown): [string, 'write' | 'delete'][] | undefined {
  if (typeof patch !== 'string' || !patch.trimStart().startsWith('*** Begin Patch')) return undefined
  return [...patch.matchAll(TARGET)].map(([, verb, path]) => [
    path!.trim(),
    verb === 'Delete File' ? 'delete' : 'write',
  ])
}

/** Reads `apply_patch`, which takes the patch as its one operand or as a here-document. */
export function patchGrammar(args: Word[], document?: Word): Roles | undefined {
  const [patch = document, other] = args
  const paths = patch?.exact && !other ? patchedPaths(patch.text) : undefined
  return paths?.map(([text, role]) => ({ word: { ...patch!, text, tail: text, origin: patch }, role }))
}
