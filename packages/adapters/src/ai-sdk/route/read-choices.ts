import { isRecord, isRule, parseChoices, type Policy } from '@callgate/core/internal'

/** The denies and ask rules that can still be read in malformed choices. */
function deniesIn(input: unknown): Policy['choices'] {
  const { defaultMode, modes, rules } = isRecord(input) ? input : {}
  const entries = isRecord(modes) ? Object.entries(modes) : []
  return {
    defaultMode: defaultMode === 'disabled' ? defaultMode : undefined,
    modes: Object.fromEntries(
      entries.filter((entry): entry is [string, 'disabled'] => entry[1] === 'disabled'),
    ),
    rules: Array.isArray(rules) ? rules.filter(isRule).filter((rule) => rule.action !== 'allow') : [],
  }
}

/** A request's choices, as policy. One fault voids every allow in them, but no deny. */
export function readChoices(input: unknown): Pick<Policy, 'choices' | 'choicesUnread'> {
  try {
    return { choices: parseChoices(input ?? {}) }
  } catch (cause) {
    console.warn(
      'The choices in this request are malformed, so no call will run unasked.',
      String(cause).slice(0, 300),
    )
    return { choices: deniesIn(input), choicesUnread: true }
  }
}
