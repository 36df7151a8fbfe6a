import { spacedName } from '../policy/arguments.js'
import type { Subject } from '../policy/decide.js'
import type { FileEffect } from '../policy/rule.js'
import { own } from '../values/records.js'

/** What a file tool's kind and name say of one call. */
export interface FileTool {
  /** What it does to the paths that it names. */
  access: FileEffect
  /** All that is under those paths is taken too. */
  deep: boolean
  /** It may do more than its access says. */
  doesMore: boolean
  /** With no path, it searches or lists the folder that it runs in. */
  readsHere: boolean
  /** Its name says that it moves or copies files, so a `from` and a `to` are paths, and not accounts or addresses. */
  isForFiles: boolean
  /** What its `pattern` is matched against. */
  searches: 'contents' | 'names' | 'either'
}

const KINDS: Record<string, FileEffect> = {
  read: 'read',
  search: 'read',
  write: 'write',
  edit: 'write',
  move: 'write',
  delete: 'delete',
}

/** Such a tool's kind may be `write`, but nobody who allows edits means to allow these. */
const DELETES = /delet|erase|unlink|trash|purge|wipe|remove|\brm(dir)?\b/
const MOVES = /move|rename|copy|\b(mv|cp)\b/
/** A link can lead out of the project, and a mode can make a file run. */
const DOES_MORE = /(?<!un)link|chmod|chown|permission/
const FOR_FILES =
  /\b(move|rename|copy) (files?|dir|directory|folder|paths?)$|^(write|edit|move|rename|copy|mv|cp)$/
const READS_HERE = /grep|glob|^(ls|rg|find)$|^(search|find|list) (files?|dir|directory)\b/
const EDITOR = /editor|^str replace based/

const VERB_ARGUMENT = /^(command|type|operation|action)$/
const VERBS: Record<FileEffect, RegExp> = {
  read: /^view$/,
  write: /^(view|create|str_replace|insert|undo_edit|write|append|edit|create_file|update_file)$/,
  delete: /^delete(_file)?$/,
}

/** Whether an argument only picks one of the ways in which a tool has an effect, as an editor's `command` does. */
export const isVerb = (name: string, value: unknown, access: FileEffect): boolean =>
  VERB_ARGUMENT.test(name) && typeof value === 'string' && VERBS[access].test(value)

function accessOf(kind: FileEffect, name: string, args: Record<string, unknown>): FileEffect {
  if (kind !== 'write') return kind
  if (DELETES.test(name) || Object.entries(args).some((entry) => isVerb(...entry, 'delete'))) return 'delete'
  // Any other tool could ignore a `command` that the model made up, and write.
  return EDITOR.test(name) && args.command === 'view' ? 'read' : 'write'
}

/** What is known of a call's tool. Undefined when its kind is not one that works on files. */
export function fileToolOf(subject: Subject, args: Record<string, unknown>): FileTool | undefined {
  const kind = own(KINDS, subject.kind ?? '')
  if (!kind) return undefined
  const name = spacedName(subject.name ?? subject.toolId)
  const access = accessOf(kind, name, args)
  const moves = subject.kind === 'move'
  return {
    access,
    deep: access === 'delete' ? !!args.recursive || /dir|folder/.test(name) : moves || MOVES.test(name),
    doesMore: kind !== 'read' && DOES_MORE.test(name),
    readsHere: kind === 'read' && READS_HERE.test(name) && (name !== 'find' || 'pattern' in args),
    isForFiles: moves || FOR_FILES.test(name),
    searches: /grep|content|^rg$/.test(name) ? 'contents' : /search/.test(name) ? 'either' : 'names',
  }
}
