import type { Call } from '../calls/call.js'
import { echoMasker, MASK, maskArguments, maskText, sensitiveNames } from '../calls/mask.js'
import { isRecord } from '../values/records.js'

/** What may name a member in broken text: a word before a colon, or a quoted one before another quote. */
const MEMBER = /(?<![^\s"'{,])([^\s"'{,:]+)(["']?\s*:\s*|["']\s+(?=["']))/g

const namesIn = (data: unknown): string[] =>
  typeof data === 'object' && data
    ? Object.entries(data).flatMap(([name, value]) => [name, ...namesIn(value)])
    : []

/** The names that are known to be harmless. Any other may be a sensitive one, misspelt. */
function plainNames(call: Call): Set<string> {
  const names = new Set(namesIn([maskArguments(call).args, call.schema]))
  for (const name of Object.keys({ ...call.fields, ...JSON.parse(call.sourceText ?? '{}') })) names.add(name)
  for (const name of sensitiveNames(call)) names.delete(name)
  return names
}

function objectOf(draft: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(draft)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

function suspectNames(call: Call, args: object = {}): string[] {
  const plain = plainNames(call)
  return Object.keys(args).filter((name) => !plain.has(name))
}

const lastWord = (name: string): string => name.split(/[\s"'{,:]/).findLast(Boolean) ?? name
const indentOf = (line: string): number => line.search(/\S|$/)

/** Broken text does not say where a value ends, so one is hidden up to the next line that starts something harmless. */
function maskBroken(call: Call, draft: string): string {
  const sensitive = new Set(sensitiveNames(call).map(lastWord))
  const plain = new Set([...plainNames(call)].map(lastWord))

  function isSuspect({ 1: name, 2: after, index, input }: RegExpExecArray): boolean {
    if (sensitive.has(name!)) return true
    // A colon in running text, as in "https://", follows no name.
    const isName = /["']/.test(after!) || /(^|[{,])\s*$/.test(input.slice(Math.max(0, index - 80), index))
    return isName && !plain.has(name!)
  }

  let hiddenIndent: number | undefined
  return draft
    .split('\n')
    .flatMap((line) => {
      const members = [...line.matchAll(MEMBER)]
      if (hiddenIndent !== undefined) {
        const startsMember = !!members[0] && members[0].index <= indentOf(line) + 1
        const resumes = startsMember ? indentOf(line) <= hiddenIndent : line.trimEnd() === '}'
        if (!resumes) return []
      }
      const suspect = members.find(isSuspect)
      hiddenIndent = suspect && indentOf(line)
      if (!suspect) return line
      return `${line.slice(0, suspect.index + suspect[0].length)}"${MASK}"${line.trimEnd().endsWith(',') ? ',' : ''}`
    })
    .join('\n')
}

/** A draft is shared and saved, so it holds no secret, under its own name or under one that the tool does not know. */
export function maskDraft(call: Call, draft: string): string {
  if (call.prompt || !sensitiveNames(call).length) return draft
  return maskText(draft, suspectNames(call, objectOf(draft))) ?? maskBroken(call, draft)
}

/** Makes the function that masks what `maskDraft` hid, wherever some data repeats it. */
export function draftEchoMasker(call: Call, draft: string): ReturnType<typeof echoMasker> {
  const args = objectOf(draft)
  const names = sensitiveNames(call).length ? suspectNames(call, args) : []
  return echoMasker({ args, fields: Object.fromEntries(names.map((name) => [name, { sensitive: true }])) })
}
