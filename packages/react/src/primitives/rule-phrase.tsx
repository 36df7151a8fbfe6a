'use client'
import type { Match, Rule } from '@callgate/core'
import type { ReactElement, ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { ruleStrings } from '../strings/rules.js'
import { Code } from './code.js'

interface RulePhraseProps {
  /** With none, the phrase is for the whole tool. */
  rules?: readonly Rule[]
  /** The name to show for a rule on the whole tool. Defaults to the rule's tool id. */
  toolName?: string
  kind?: string
}

const asFolder = (path: string): string =>
  /[/\\]$/.test(path) ? path : path + (path.includes('\\') ? '\\' : '/')

/** What some rules cover, as a noun phrase: "`git status`", "writes in `src/`", "every `search` call". */
export function RulePhrase({ rules = [], toolName, kind }: RulePhraseProps): ReactElement {
  const strings = useStrings(ruleStrings)

  function condition([argument, match]: [string, Match]): ReactNode {
    if ('command' in match) return strings.ruleCommand(<Code text={match.command} />)
    if ('host' in match) return strings.ruleHost(<Code text={match.host} />)
    if ('path' in match) return strings.rulePath({ folder: <Code text={asFolder(match.path)} />, kind })
    const value = <Code text={String(JSON.stringify(match.equals))} />
    return strings.ruleEquals({ argument: <Code text={argument} />, value })
  }

  function phrase(rule?: Rule): ReactNode {
    const conditions = Object.entries(rule?.match ?? {}).map(condition)
    if (conditions.length > 1) return strings.ruleConditions(conditions)
    return conditions[0] ?? strings.ruleAnyCall(<Code text={toolName ?? rule?.tool ?? ''} />)
  }

  return <>{rules.length > 1 ? strings.ruleList(rules.map(phrase)) : phrase(rules[0])}</>
}
