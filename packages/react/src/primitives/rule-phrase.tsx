'use client'
import type { Match, Rule } from '@callgate/core'
import type { ReactElement, ReactNode } from 'react'
import { useStrings } from '../provider/context.js'
import { ruleStrings, type RuleCondition } from '../strings/rules.js'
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

/** Such a tool's kind is `write`, but nobody who allows "writes" means to allow these. */
const REMOVES = /delet|erase|unlink|trash|purge|wipe|move|rename|(^|[\W_])(rm|mv)/i

function conditionOf([argument, match]: [string, Match]): RuleCondition {
  const [type, text]: [RuleCondition['type'], string] =
    'command' in match
      ? ['command', match.command]
      : 'host' in match
        ? ['host', match.host]
        : 'path' in match
          ? ['path', asFolder(match.path)]
          : ['equals', String(JSON.stringify(match.equals))]
  return { argument: <Code text={argument} />, type, value: <Code text={text} /> }
}

/** What some rules cover, as a noun phrase: "`git status`", "writes in `src/`", "every `search` call". */
export function RulePhrase({ rules = [], toolName, kind }: RulePhraseProps): ReactElement {
  const strings = useStrings(ruleStrings)

  function phrase(rule?: Rule): ReactNode {
    const name = toolName ?? rule?.tool ?? ''
    const tool = <Code text={name} />
    const conditions = Object.entries(rule?.match ?? {}).map(conditionOf)
    const [only] = conditions
    if (!only) return strings.ruleAnyCall(tool)
    if (conditions.length > 1) return strings.ruleConditions(conditions)
    if (only.type === 'command') return strings.ruleCommand(only.value)
    if (only.type === 'host') return strings.ruleHost(only.value)
    if (only.type === 'equals') return strings.ruleEquals(only)
    return strings.rulePath({ folder: only.value, tool, kind: REMOVES.test(name) ? undefined : kind })
  }

  return <>{rules.length > 1 ? strings.ruleList(rules.map(phrase)) : phrase(rules[0])}</>
}
