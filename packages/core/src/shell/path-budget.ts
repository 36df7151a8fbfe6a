/** Bounds the time that checking one call's paths can take. Once it is spent, paths count as unknown. */
export interface PathBudget {
  /** Pays for checking some paths or globs, and says whether there was enough. */
  spend(globs: readonly (string | undefined)[]): boolean
}

/** Enough for some three thousand ordinary paths. */
const TOTAL = 150_000
const COST_OF_PATH = 20
/** A wildcard is held against each protected pattern, character by character. */
const WILDCARD_FACTOR = 8

/** Makes the budget for one call. */
export function createPathBudget(): PathBudget {
  let left = TOTAL
  return {
    spend(globs) {
      for (const glob of globs) {
        if (left < 0) break
        left -= (COST_OF_PATH + (glob?.length ?? 0)) * (/[*?[]/.test(glob ?? '') ? WILDCARD_FACTOR : 1)
      }
      return left >= 0
    },
  }
}
