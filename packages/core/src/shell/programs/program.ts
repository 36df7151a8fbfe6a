import type { Word } from '../word.js'
import type { Finder } from './finders.js'

/**
 * What a word is to its program.
 *
 * - `text`: a payload or a search term, which cannot change what the program does
 * - `read`, `write`, `delete`: a path
 * - `use`: a path or a test's name, given to a program whose effects are not known
 * - `dir`: the folder to work in
 * - `names`: a pattern that picks files by name, at any depth
 * - `spec`: Git's revision or path pattern
 * - `named`: a grant must spell it out
 */
export type Role = 'text' | 'read' | 'write' | 'delete' | 'use' | 'dir' | 'names' | 'spec' | 'named'

/** A program's arguments with their roles, as its own grammar gives them. */
export type Roles = { word: Word; role: Role; deep?: boolean; implied?: boolean }[]

/** How a program starts another. */
export interface Launcher {
  /** How many operands come before the command. */
  operands?: number
  /** It joins the remaining words and hands them to a shell. */
  script?: boolean
  /** It adds nothing to what the command does. */
  transparent?: boolean
  /** The command runs on another machine, or under another root. */
  elsewhere?: boolean
}

/** All that is known of a program, or of one of its subcommands. Whatever is left out narrows a grant. */
export interface Program {
  /**
   * Its known options. `-q` is harmless, and `-#` stands for `-5`. `-n=` takes a value that is `text`, and
   * `-f=read` one with that role; `-j=number` may take a number. With `!`, as in `--fix!` or `-b!=`, the
   * option changes what the program does, so a grant names it.
   */
  options?: string
  /** The roles of its operands in order, of which the last repeats. Without this, all that follows is `named`. */
  operands?: Role[]
  /** The options that give what its first operand otherwise would, as `grep -e` does. */
  instead?: string
  /** The options with which it goes into folders. */
  recursive?: string
  /** Its last operand is the file or folder that the others go to. */
  destination?: boolean
  /** Its paths tell all that it does. */
  plain?: boolean
  /** With no path, it reads the working directory. */
  here?: boolean
  /** It has no options: every word is an operand. */
  raw?: boolean
  /** What it reads from its standard input is only a payload. */
  input?: boolean
  /** Its first operand may be a tool of the project, as in `yarn jest` and `php vendor/bin/phpunit`. */
  delegates?: boolean
  /** No grant is offered for it. */
  once?: boolean
  /** It says nothing of what it will do until it has an operand. */
  needsOperand?: boolean
  /** Reads a grammar that `options` cannot describe. Undefined when the arguments are not understood. */
  grammar?(args: Word[], document?: Word): Roles | undefined
  /** `unread`: it runs commands, by a grammar that is not read here. */
  launches?: Launcher | 'unread'
  /** The words that make it write or destroy. A prefix rule covers one only by naming it. */
  changes?: Finder
  /** The words that make it run something that the line does not show. */
  runs?: Finder
}

/** Programs by name, or by name and subcommand. `a,b c,d` stands for `a c`, `a d`, `b c` and `b d`. */
export type Programs = Record<string, Program>

/** Spells single-letter options: `letters('ab')` is `-a -b`. */
export const letters = (all: string, suffix = ''): string =>
  [...all].map((letter) => `-${letter}${suffix}`).join(' ')
