import { COMMAND_ARGUMENT, PATH_ARGUMENT, plainName } from '../policy/arguments.js'
import type { Subject } from '../policy/decide.js'
import { expandBraces } from '../policy/matchers/wildcards.js'
import type { FileEffect } from '../policy/rule.js'
import { from } from '../shell/directories.js'
import { patchedPaths } from '../shell/programs/patch.js'
import { own } from '../values/records.js'
import { effectAt, type Effect, type Project } from './effects.js'
import { globsOfPath } from './places.js'
import { directoryArguments, directoryOf, isInert } from './tool-arguments.js'

/** What a file tool's call does. */
export interface FileCall {
  effects: Effect[]
  /** Every argument is a path or is known to be harmless, so the effects are all that it does. */
  understood: boolean
}

const KINDS: Record<string, FileEffect> = {
  read: 'read',
  search: 'read',
  write: 'write',
  edit: 'write',
  move: 'write',
  delete: 'delete',
}
const MAX_PATHS = 1000
const MORE_PATHS = /^(target|from|to)$/i
/** Such a tool's kind may be `write`, but nobody who allows edits means to allow these. */
const DELETES = /delet|erase|unlink|trash|purge|wipe|remove|(^|[\W_])rm(dir)?($|[\W_])/i
const MOVES = /move|rename|copy|(^|[\W_])(mv|cp)($|[\W_])/i
/** A link can lead out of the project, and a mode can make a file run. */
const DOES_MORE = /link|chmod|chown|permission/i
const EDITOR_COMMAND = /^(view|create|str_replace|insert|undo_edit|write|append|edit)$/
const NAME_PATTERN = /^(glob|globpattern|include|includepattern|filepattern)$/
const OF_SEARCH =
  /^(pattern|query|regex|[abcin]|context|casesensitive|ignorecase|literal|multiline|outputmode|headlimit|maxresults|type|ignore|exclude(patterns?)?|recursive|(max)?depth|head|tail|pages|lines?|linerange)$/
const OF_EDIT =
  /^(append|dryrun|expectedreplacements|overwrite|search|replace|newsource|cellid|celltype|editmode)$/

/** Reads the call of a tool that its kind says works on files. Undefined for any other, or when it names no path. */
export function readFileCall(
  project: Project,
  subject: Subject,
  args: Record<string, unknown>,
): FileCall | undefined {
  const kind = own(KINDS, subject.kind ?? '')
  if (!kind) return undefined
  const name = subject.name ?? subject.toolId
  const access = kind === 'write' && DELETES.test(name) ? 'delete' : kind
  const directories = directoryArguments(args, false)
  const paths: [unknown, FileEffect][] = []
  const patterns: unknown[] = []
  let understood = kind === 'read' || !DOES_MORE.test(name.replace(/unlink/i, ''))
  for (const [argument, value] of Object.entries(args)) {
    const plain = plainName(argument)
    const patched = kind === 'write' && /^(patch|patchtext|input)$/.test(plain) && patchedPaths(value)
    if (directories.includes(argument) || value === null) continue
    if (patched) for (const path of patched) paths.push(path)
    else if (PATH_ARGUMENT.test(argument) || MORE_PATHS.test(argument))
      for (const path of [value].flat()) paths.push([path, access])
    else if (
      kind === 'read' &&
      (NAME_PATTERN.test(plain) || (plain === 'pattern' && !/grep|search/i.test(name)))
    )
      patterns.push(value)
    else if (COMMAND_ARGUMENT.test(argument))
      understood &&= EDITOR_COMMAND.test(`${value}`) && (kind !== 'read' || value === 'view')
    else if (kind === 'read' && OF_SEARCH.test(plain))
      understood &&= plain !== 'pattern' || !/^(~|\.\.)\//.test(`${value}`)
    else
      understood &&=
        isInert(argument, value, 'path') ||
        (access === 'delete' ? plain === 'recursive' : OF_EDIT.test(plain))
  }
  const searchesHere = kind === 'read' && /grep|glob/i.test(name) && 'pattern' in args
  if (!paths.length && searchesHere) paths.push(['.', 'read'])
  if (!paths.length) return undefined

  const deep =
    access === 'delete'
      ? !!args.recursive || /dir|folder/i.test(name)
      : subject.kind === 'move' || MOVES.test(name)
  const globsOf = (text: unknown): (string | undefined)[] =>
    (typeof text === 'string' && text.length < 5000
      ? expandBraces(text)?.flatMap(globsOfPath)
      : undefined) ?? [undefined]
  const directory = directoryOf(args, directories)
  if (paths.length > MAX_PATHS)
    return { understood: false, effects: [effectAt(project, undefined, { access })] }
  const effects = paths.flatMap(([path, effect]) => {
    const globs = globsOf(path).map((glob) => (/^[A-Z]:/.test(glob ?? '') ? glob : from(directory, glob)))
    const picked = patterns
      .flat()
      .flatMap(globsOf)
      .map((pattern) => from(globs[0], pattern))
    return [
      ...globs.map((glob, index) => effectAt(project, glob, { access: effect, deep, implied: index > 0 })),
      ...picked.map((glob) => effectAt(project, glob, { access: effect, implied: true })),
    ]
  })
  return { effects, understood }
}
