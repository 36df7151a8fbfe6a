// Loaded when a reply first needs checking, so that a gate does not carry the validator.
import { findIssues } from './check-schema.js'
import type { Issue } from './issue.js'

/** What is wrong with a reply's content, or undefined. Throws when the schema is broken. */
export function checkReply(schema: object, content: unknown): Issue[] | undefined {
  if (content === undefined) return [{ path: [], message: 'The reply has no content.' }]
  return findIssues(schema, content, JSON.stringify(content).length)
}
