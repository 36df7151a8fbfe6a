import type { PlannedCall } from './events.js'

export interface Reply {
  text: string
  calls?: PlannedCall[]
}

/** Yields each reply that makes calls, gets their results back, and returns its last words. */
export type Script = Iterator<Reply, string | undefined, string[]>

/** Scripts by the keywords that start them. */
export type Scripts = [RegExp, (prompt: string) => Script][]

export const call = (text: string, name: string, ...each: object[]): Reply => ({
  text,
  calls: each.map((args) => ({ name, args })),
})

export const say = (value: string): Script => ({ next: () => ({ done: true, value }) })

/** A result without the gate's note that the person edited the arguments. */
export const lastResult = (result = ''): string => result.split('\n').at(-1)!

/** The script whose keyword comes first in some words. */
export const firstNamed = (scripts: Scripts, words: string): Scripts[number][1] | undefined =>
  scripts
    .filter(([keyword]) => keyword.test(words))
    .sort(([a], [b]) => words.search(a) - words.search(b))[0]?.[1]
