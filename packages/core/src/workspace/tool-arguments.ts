import { isPayload, plainName, spacedName } from '../policy/arguments.js'
import type { Subject } from '../policy/decide.js'
import { from } from '../shell/directories.js'
import { isRecord } from '../values/records.js'
import { globsOfPath } from './places.js'

/** A test for a name that is one of these, whatever its case and separators. */
function oneOf(names: string): (name: string) => boolean {
  const all = new Set(names.split(/\s+/).map(plainName))
  return (name) => all.has(plainName(name))
}

const isDirectory = oneOf('cwd workdir working_dir working_directory working_folder exec_dir')
const isCommandDirectory = oneOf('dir directory dir_path')
const isRemark = oneOf(
  `thought intention summary task_progress security_risk requires_approval require_user_approval encoding
    timeout_s timeout_sec timeout_secs timeout_seconds`,
)
/** These do nothing while they are off. */
const isSwitch = oneOf(
  'is_input restart reset dangerously_disable_sandbox with_escalated_permissions follow_symlinks recursive',
)

/** The arguments that leave each kind of call's effects as its command or its paths say. */
const HARMLESS = {
  command: oneOf('login tty pty blocking prefix_rule wait_ms_before_async'),
  read: oneOf(
    `pattern query regex type ignore exclude excludes exclude_pattern exclude_patterns recursive output_mode pages
      line_range line_ranges read_range should_read_entire_file sort_by -A -B -C -i -n -o context case_sensitive
      case_insensitive ignore_case is_regex is_regexp literal fixed_strings multiline match_per_line names_only
      respect_git_ignore use_default_excludes`,
  ),
  write: oneOf(
    `instruction instructions code code_edit search replace append overwrite dry_run allow_multiple use_regex
      ignore_case new_source cell_id cell_type edit_mode`,
  ),
  delete: oneOf('recursive'),
}
/** A number with such a name says how much is read, or where in a file an edit goes. */
const MEASURE = /\b(lines?|offset|limit|depth|head|tail|results|matches|replacements)\b/
/** Values that only repeat what a command tool does anyway. */
const USUAL: Record<string, RegExp> = {
  shell: /^(\/(usr\/)?bin\/)?(ba|z)?sh$/,
  type: /^exec$/,
  sandbox_permissions: /^use_default$/,
}

/** Whether an argument leaves a call's effects as its command or its paths say. */
export function isInert(name: string, value: unknown, beside: keyof typeof HARMLESS): boolean {
  if (value === null || isRemark(name) || HARMLESS[beside](name)) return true
  if (isSwitch(name)) return value === false || value === 'false'
  if (beside !== 'command')
    return isPayload(name, value, ['path']) || (typeof value === 'number' && MEASURE.test(spacedName(name)))
  if (name === 'env') return isRecord(value) && !Object.keys(value).length
  return Object.hasOwn(USUAL, name)
    ? typeof value === 'string' && USUAL[name]!.test(value)
    : isPayload(name, value, ['command'])
}

/** Where a call runs. */
export interface Start {
  /** The arguments that say so. */
  names: string[]
  /** A glob from the root. Undefined when that cannot be told. */
  folder: string | undefined
}

/** Finds where a call runs. To a file tool, a `dir` is one of its paths. */
export function startOf({ args, parameters }: Subject, isCommand: boolean): Start {
  const entries = Object.entries(args as object).filter(
    ([name]) => isDirectory(name) || (isCommand && isCommandDirectory(name)),
  )
  const names = entries.map(([name]) => name)
  const [given, other] = entries.filter(([, value]) => value !== null)
  if (!given) return { names, folder: '.' }
  const [name, value] = given
  // A model can add an argument that the tool ignores, and `../a` would then lead elsewhere.
  const declared = isRecord(parameters) ? parameters.properties : undefined
  const isHeeded = !isRecord(declared) || Object.hasOwn(declared, name)
  const isKnown = isHeeded && !other && typeof value === 'string'
  return { names, folder: isKnown ? from('.', globsOfPath(value)[0]) : undefined }
}
