import type { Level } from './levels.js'
import type { Effect } from './syntax.js'
import type { Word } from './word.js'

/** A word that makes a command do more than its name says. A rule covers it only by naming it. */
export interface Risk {
  word: Word
  effect: Effect
}

/** The words that make, or could expand so as to make, a command write, destroy or launch. */
export const risksOf = (levels: Level[]): Risk[] =>
  levels.flatMap(({ entry, args }) =>
    (['changes', 'runs'] as const).flatMap((effect) =>
      (entry[effect]?.(args) ?? []).map((word) => ({ word, effect })),
    ),
  )
