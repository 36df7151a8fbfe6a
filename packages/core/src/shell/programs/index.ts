import { programOf, type Word } from '../word.js'
import { FILE_PROGRAMS } from './files.js'
import { GIT_PROGRAMS } from './git.js'
import { LAUNCHERS } from './launchers.js'
import type { Program } from './program.js'
import { SERVICES } from './services.js'
import { TOOLCHAINS } from './toolchains.js'

/** What is known of a program or a subcommand, with the subcommands below it. */
export interface Entry extends Program {
  subcommands: Map<string, Entry>
}

function buildTree(): Map<string, Entry> {
  const top: Entry = { subcommands: new Map() }
  const below = ({ subcommands }: Entry, name: string): Entry =>
    subcommands.get(name) ?? subcommands.set(name, { subcommands: new Map() }).get(name)!
  const tables = [FILE_PROGRAMS, GIT_PROGRAMS, LAUNCHERS, TOOLCHAINS, SERVICES]
  for (const [key, program] of tables.flatMap((table) => Object.entries(table))) {
    let entries = [top]
    for (const names of key.split(' '))
      entries = entries.flatMap((entry) => names.split(',').map((name) => below(entry, name)))
    for (const entry of entries) Object.assign(entry, program)
  }
  return top.subcommands
}

let tree: Map<string, Entry> | undefined

/** What is known of the program that a word names. */
export function entryOf(name: Word): Entry | undefined {
  tree ??= buildTree()
  return tree.get(programOf(name).replace(/^(python|pip|mkfs)(\d[\d.]*|\.\w+)$/, '$1'))
}
