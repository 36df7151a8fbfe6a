import { setGlobMatcher } from './load-globs.js'
import { fitsGlob } from './matchers/glob.js'

/** For a server that calls `decide` with no gate, and cannot wait for the glob matcher to load. */
export const loadGlobsNow = (): void => setGlobMatcher(fitsGlob)
