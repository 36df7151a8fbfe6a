import type { Rule } from './rule.js'

/** The glob matcher, once it has loaded. Until then no glob can be judged, so calls ask. */
export let fitsGlob: typeof import('./matchers/glob.js').fitsGlob | undefined

/** Takes the glob matcher from someone who has imported it. */
export const setGlobMatcher = (matcher: typeof fitsGlob): void => void (fitsGlob = matcher)

/** Whether a match needs the glob matcher. A folder written with wildcards does. */
export const isGlobMatch = (type: string, pattern: unknown): boolean =>
  type === 'glob' || (type === 'path' && /[*?]|\{.*,/.test(pattern as string))

const hasGlob = (rule?: Rule): boolean =>
  Object.values(rule?.match ?? {}).some((match) => isGlobMatch(...Object.entries(match)[0]!))

/** Loads the glob matcher if these rules need it. It is larger than all the rest of policy. */
export function loadGlobs(rules: readonly (Rule | undefined)[]): Promise<unknown> | undefined {
  if (fitsGlob || !rules.some(hasGlob)) return undefined
  return import('./matchers/glob.js').then((loaded) => setGlobMatcher(loaded.fitsGlob))
}
