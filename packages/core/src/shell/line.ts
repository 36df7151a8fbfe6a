import type { Span } from '../policy/rule.js'
import type { Directories } from './directories.js'
import type { PathUse } from './paths.js'
import type { Risk } from './risks.js'
import type { Effect } from './syntax.js'
import type { Usage } from './usage.js'
import type { Word } from './word.js'

/** One program that a line starts. */
export interface Command {
  /** The `NAME=value` words before it, apart from harmless ones. */
  assignments: Word[]
  /** Its name, then its arguments. */
  words: Word[]
  risks: Risk[]
  usage: Usage
  directories: Directories
  /** A pipe, a file or a here-document is its standard input. */
  fed: boolean
  isLauncher: boolean
  /** It is a launcher that adds nothing to what it starts. */
  transparent: boolean
  /** It is a shell that runs a script file. */
  runsFile: boolean
  /** The command whose arguments these words are, as `timeout` is in `timeout 5 ls`. */
  launcher: Command | undefined
  launched: Command[]
  /** Some launcher that is not transparent stands between it and the line. */
  indirect: boolean
}

/** A part of a line that no command rule can cover. */
export interface Hazard extends Span {
  effect: Effect
  /** It is one of the line's redirections, and no more. */
  redirects?: boolean
}

/** A file that the shell itself opens, or tests in `[[ ]]`. */
export interface Redirection extends Span {
  path: PathUse
  directories: Directories
}

/** Everything that a line of Bash does, wherever in it that is written. */
export interface Line {
  commands: Command[]
  hazards: Hazard[]
  redirections: Redirection[]
  /** It could run a command that is not among `commands`. */
  hidesCommands: boolean
  /** It expands a variable that could hold a secret. */
  readsEnvironment: boolean
  /** It changes folder in a way that `directories` does not follow. */
  losesDirectory: boolean
}
