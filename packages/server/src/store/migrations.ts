import { CALLS_AND_GRANTS } from './schema/calls-and-grants.js'
import { QUESTIONS_AND_AUDIT } from './schema/questions-and-audit.js'
import { SHARED_WRITES } from './schema/shared-writes.js'

/**
 * The schema, one entry per version. A released entry never changes: add another.
 * JSON is kept as text, since jsonb refuses NUL and lone surrogates, and reorders keys.
 */
export const MIGRATIONS: readonly string[] = [CALLS_AND_GRANTS, QUESTIONS_AND_AUDIT, SHARED_WRITES]
