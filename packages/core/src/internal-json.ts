// The part of internal.ts that pages use. A bundler that splits code would load all that internal.ts names at once.
export { DEFAULT_LIMITS } from './calls/limits.js'
export { createParser, ExactNumber, parseExact } from './json/parser.js'
export { isRecord, own } from './values/records.js'
