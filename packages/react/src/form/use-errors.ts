'use client'
import type { Issue } from '@callgate/core'
import { useState } from 'react'
import { isWrittenAlike, valueAt } from './draft.js'
import { allFields, type Field } from './plan.js'
import { placeIssue, problemOf, type Words } from './problems.js'

/** Errors by the id of their field. */
export type ErrorTable = Map<string, string[]>

/** The form's own errors, for the fields of a completed draft. A secret is judged only once it is typed. */
export function findProblems(
  root: Field,
  secrets: ReadonlyMap<string, string>,
  words: Words,
  isReply: boolean,
): ErrorTable {
  const table: ErrorTable = new Map()
  for (const field of allFields(root)) {
    if (field.control === 'secret' && !secrets.get(field.id) && field.value !== undefined) continue
    const problem = problemOf(field, words, isReply)
    if (problem) table.set(field.id, [problem])
  }
  return table
}

/** Adds the gate's issues to `own`, each for as long as the value that it is about stays the same. */
export function useIssues(
  issues: readonly Issue[] | undefined,
  root: Field,
  own: ErrorTable,
  words: Words,
): ErrorTable {
  const [refused, setRefused] = useState({ issues, value: root.value })
  if (refused.issues !== issues && (issues?.length || refused.issues?.length))
    setRefused({ issues, value: root.value })

  const table = new Map(own)
  for (const issue of issues ?? []) {
    if (!isWrittenAlike(valueAt(root.value, issue.path), valueAt(refused.value, issue.path))) continue
    const [id, text] = placeIssue(root, issue, words)
    // The form's own words are plainer than a validator's.
    if (!own.has(id)) table.set(id, [...(table.get(id) ?? []), text])
  }
  return table
}
