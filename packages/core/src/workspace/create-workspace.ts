import { isCommandArgument, isPayload } from '../policy/arguments.js'
import { rulesOf, type Policy, type Subject, type Workspace } from '../policy/decide.js'
import { parsePath } from '../policy/matchers/path.js'
import { from } from '../shell/directories.js'
import { isRecord } from '../values/records.js'
import { readCommandCall } from './command-call.js'
import { touchesOf, type Project } from './effects.js'
import { protectedIn, readFileCall } from './file-call.js'
import type { Finding } from './finding.js'
import { judgeCommand } from './judge-command.js'
import { judgeFiles } from './judge-files.js'
import { globsOfPath, locate, textOf } from './places.js'
import { createProtection } from './protection.js'
import { startOf } from './tool-arguments.js'

/** What `createWorkspace` takes. */
export interface WorkspaceOptions {
  /** The project's folder, as an absolute path. Relative paths start here. */
  root: string
  /** Globs for more paths that always ask, beside secrets and `.git`. One with no slash holds in every folder. */
  protect?: readonly string[]
}

function readProject({ root: given, protect = [], ...unknown }: WorkspaceOptions): Project {
  const [misspelt] = Object.keys(unknown)
  if (misspelt) throw new TypeError(`createWorkspace has no option "${misspelt}". It takes root and protect.`)
  const root = typeof given === 'string' ? parsePath(given) : undefined
  if (!root?.root || root.root.includes('..'))
    throw new TypeError(
      `The workspace's root must be an absolute path, such as "/srv/app", but is ${JSON.stringify(given)}.`,
    )
  return { name: root.root + root.names.join('/'), root, isProtected: createProtection(root, protect) }
}

function examine(project: Project, subject: Subject, policy: Policy): Finding | undefined {
  const { args, kind } = subject
  if (!isRecord(args)) return undefined
  const files = readFileCall(project, subject, args)
  if (files) return judgeFiles(project, files, subject, policy)
  const isShell = kind === 'shell' || kind === 'execute'
  const names = Object.keys(args)
  const ruled = (): string | undefined =>
    rulesOf(subject, policy, 'allow')
      .flatMap(({ match = {} }) => Object.keys(match).filter((name) => 'command' in match[name]!))
      .find((name) => Object.hasOwn(args, name))
  const argument = (isShell && names.find(isCommandArgument)) || ruled()
  if (argument !== undefined)
    return judgeCommand(project, readCommandCall(project, subject, argument), subject, policy, isShell)
  const marked = protectedIn(project, args)
  return marked.length ? { touches: touchesOf(marked), needsHuman: true, suggest: () => [] } : undefined
}

/** A sensitive argument's paths and words must reach neither a card nor a grant. */
function withoutSecrets(
  finding: Finding | undefined,
  { args, sensitive = [] }: Subject,
): Finding | undefined {
  const tells = (name: string): boolean =>
    !isPayload(name, (args as Record<string, unknown>)[name], ['command', 'path'])
  if (!finding || !sensitive.some((name) => name in (args as object) && tells(name))) return finding
  return { ...finding, touches: undefined, uncovered: undefined, suggest: () => [] }
}

/** Stands for a path that no matcher can judge. */
const UNKNOWN_PATH = '$?'

function spell(project: Project, subject: Subject, path: string, pattern: string, argument: string): string {
  const start = startOf(subject, false)
  const folder = start.names.includes(argument) ? '.' : start.folder
  const [glob, other] = globsOfPath(path)
  const isRelative = glob?.startsWith('.')
  const place = other === undefined ? locate(project.root, isRelative ? from(folder, glob) : glob) : undefined
  if (place?.inside)
    return `${parsePath(pattern)?.root ? project.name.replace(/\/$/, '') : '.'}/${textOf(place)}`
  if (folder === '.' || (glob && !isRelative)) return path
  return place ? textOf(place) : UNKNOWN_PATH
}

/**
 * Judges calls by what they do to a project's files: `createGate({ workspace: createWorkspace({ root }) })`.
 * It allows nothing by itself. Its grants cross tools, and protected paths ask whatever was granted.
 */
export function createWorkspace(options: WorkspaceOptions): Workspace {
  const project = readProject({ ...options })
  const find = (subject: Subject, policy: Policy): Finding | undefined =>
    withoutSecrets(examine(project, subject, policy), subject)
  return {
    root: project.name,
    survey: find,
    suggest: (subject, policy) => find(subject, policy)?.suggest(),
    spell: (...given) => spell(project, ...given),
  }
}
