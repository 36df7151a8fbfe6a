import { from, type Directories } from '../shell/directories.js'
import type { Command, Line, Redirection } from '../shell/line.js'
import { lineOf, MAX_LENGTH, readLine } from '../shell/read-line.js'
import { usageOfAssignments, type PathUse } from '../shell/usage.js'
import { programOf } from '../shell/word.js'
import { effectAt, type Effect, type Project } from './effects.js'
import { directoryArguments, directoryOf, isInert } from './tool-arguments.js'

/** One command of a line, or one of its redirections, with all that it does to paths. */
export type Step = { effects: Effect[] } & (
  | { command: Command; redirection?: undefined; /** Its effects are all that it does. */ plain: boolean }
  | { redirection: Redirection; command?: undefined }
)

/** What a command tool's call does. */
export interface CommandCall {
  /** The argument that holds the line. */
  argument: string
  text: string
  line: Line
  steps: Step[]
  /** The other arguments that are accounted for. */
  checked: string[]
  /** It has no argument beyond those, such as an environment. */
  understood: boolean
}

/** Past this, the rest of a line's paths count as unknown. */
const MAX_EFFECTS = 3000

/** Stands for a value that is no command line. Nothing can be told of it. */
const UNREADABLE = '$?'

/** An argument as one line of Bash. A `command` may be a list of words, and `commands` a list of lines. */
function lineIn(name: string, value: unknown): string {
  if (typeof value === 'string') return value
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string')) return UNREADABLE
  if (!name.endsWith('s')) return value.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')
  // Joined, the lines must mean what each means alone, whether or not they share a shell.
  const text = value.join('\n')
  const isJoinable =
    text.length <= MAX_LENGTH && value.every((one) => !/\\$|exit/.test(one) && !readLine(one).hidesCommands)
  return isJoinable ? text : UNREADABLE
}

/** `timeout 5 ls` does what `ls` does. A `find` that starts a command still has paths of its own. */
const onlyLaunches = ({ transparent, words }: Command): boolean =>
  transparent && programOf(words[0]!) !== 'find'

const pathsOf = (command: Command): PathUse[] => [
  ...usageOfAssignments(command.assignments),
  ...(onlyLaunches(command) ? [] : command.usage.paths),
]

/** Reads the line in one of a call's arguments. */
export function readCommandCall(
  project: Project,
  args: Record<string, unknown>,
  argument: string,
): CommandCall {
  const text = lineIn(argument, args[argument])
  const line = lineOf(text)
  const directories = directoryArguments(args, true)
  const others = Object.keys(args).filter((name) => name !== argument)
  const checked = others.filter((name) => directories.includes(name) || isInert(name, args[name], 'command'))
  const start = directoryOf(args, directories)

  let count = 0
  function effectsOf(paths: Omit<PathUse, 'words'>[], folders: Directories): Effect[] {
    count += paths.length * folders.length
    if (count > MAX_EFFECTS) return [effectAt(project, undefined, { access: 'read' })]
    const known = line.losesDirectory || !folders.length ? [undefined] : folders
    return known.flatMap((folder) =>
      paths.map((path) => effectAt(project, from(from(start, folder), path.glob), path)),
    )
  }

  const steps: Step[] = [
    ...line.commands.map((command): Step => {
      const { usage, indirect, assignments } = command
      const addsNothing = usage.plain || onlyLaunches(command)
      return {
        command,
        plain: addsNothing && !indirect && !assignments.length,
        effects: effectsOf([{ glob: '.', access: 'enter' }, ...pathsOf(command)], command.directories),
      }
    }),
    ...line.redirections.map((redirection): Step => ({
      redirection,
      effects: effectsOf([redirection.path], redirection.directories),
    })),
  ]
  return { argument, text, line, steps, checked, understood: checked.length === others.length }
}
