import { readOptions, type Option } from './options.js'
import { entryOf, type Entry } from './programs/index.js'
import type { Word } from './word.js'

/** A program or one of its subcommands, as a command gives it. */
export interface Level {
  entry: Entry
  /** The words after its name. */
  args: Word[]
  /** The known options between the program's name and this one's. */
  before: Option[]
  /** An unknown option came first, so this word may only be that option's value. */
  unsure: boolean
}

/** The known program that a command starts, then each known subcommand: `git`, `stash`, `list`. */
export function levelsOf(words: Word[]): Level[] {
  const entry = entryOf(words[0]!)
  if (!entry) return []
  let level: Level = { entry, args: words.slice(1), before: [], unsure: false }
  const levels = [level]
  const before: Option[] = []
  let unsure = false
  for (let index = 1; index < words.length && level.entry.subcommands.size; index++) {
    const word = words[index]!
    const below = word.exact && level.entry.subcommands.get(word.text)
    if (below) {
      levels.push((level = { entry: below, args: words.slice(index + 1), before: [...before], unsure }))
    } else if (/^[-+]/.test(word.text) || !word.exact) {
      const read = word.text.startsWith('-') ? readOptions(level.entry, words, index) : undefined
      unsure ||= !read
      before.push(...(read?.options ?? []))
      index += (read?.length ?? 1) - 1
    } else if (!unsure || !/^-[^=]*$/.test(words[index - 1]!.text)) break
  }
  return levels
}
