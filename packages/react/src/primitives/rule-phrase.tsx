'use client'
import type { Match, Rule } from '@callgate/core'
import { useContext, type ReactElement, type ReactNode } from 'react'
import { GateContext, useStrings } from '../provider/context.js'
import { useTopic } from '../provider/use-feed.js'
import { grantStrings } from '../strings/grants.js'
import { ruleStrings, type RuleCondition } from '../strings/rules.js'
import { Code } from './code.js'

interface RulePhraseProps {
  /** With none, the phrase is for the whole tool. */
  rules?: readonly Rule[]
  /** The name to show for a rule on the whole tool. Defaults to the rule's tool id. */
  toolName?: string
  kind?: string
  /** It stands in the settings: under its tool's name, and perhaps beside the rules of other projects. */
  listed?: boolean
}

type Test = Parameters<(typeof grantStrings)['ruleTest']>[0]

const asFolder = (path: string): string =>
  /[/\\]$/.test(path) ? path : path + (path.includes('\\') ? '\\' : '/')

/** Such a tool's kind is `write`, but nobody who allows "writes" means to allow these. */
const REMOVES = /delet|erase|unlink|trash|purge|wipe|move|rename|(^|[\W_])(rm|mv)/i

function testOf([argument, match]: [string, Match], closed?: boolean): Test {
  const [given, value] = Object.entries(match)[0] as [Test['type'], string]
  const type = given === 'command' && !closed ? 'prefix' : given
  const text = type === 'equals' ? JSON.stringify(value) : type === 'path' ? asFolder(value) : value
  return { argument: <Code text={argument} />, type, value: <Code text={String(text)} /> }
}

/** A test in the terms of `ruleConditions`, if it has them. */
const asCondition = ({ type, ...test }: Test): RuleCondition | undefined =>
  type === 'prefix'
    ? { ...test, type: 'command' }
    : type === 'equals' || type === 'path' || type === 'host'
      ? { ...test, type }
      : undefined

/** What some rules cover, as a noun phrase: "`git status`", "edits in this project", "every `search` call". */
export function RulePhrase({ rules = [], toolName, kind, listed }: RulePhraseProps): ReactElement {
  const strings = useStrings(ruleStrings)
  const more = useStrings(grantStrings)
  // "Writes in src/" would promise too much where another tool writes too.
  const hasRivals = useTopic(
    useContext(GateContext).feed && kind && !listed ? 'settings' : undefined,
    (feed) => {
      const [only, other] = feed.getSettings().tools.filter((tool) => tool.kind === kind)
      return !!other || only?.registered === false
    },
  )
  const list = (items: ReactNode[]): ReactNode => (items.length > 1 ? strings.ruleList(items) : items[0])

  function phrase(rule?: Rule): ReactNode {
    const name = toolName ?? rule?.tool ?? ''
    const tool = <Code text={name} />
    const tests = Object.entries(rule?.match ?? {}).map((entry) => testOf(entry, rule?.closed))
    const { effect, folder, path } = rule?.workspace ?? {}
    if (effect) {
      const onFiles = more.ruleEffect({
        effect,
        folder: folder && <Code text={asFolder(folder)} />,
        path: path && <Code text={path} />,
        tool: rule!.tool === '*' || listed ? undefined : tool,
      })
      return tests.length ? (
        <>
          {onFiles} ({more.ruleWhere(list(tests.map(more.ruleTest)))})
        </>
      ) : (
        onFiles
      )
    }
    const [only, second] = tests
    if (!only) return strings.ruleAnyCall(tool)
    if (!second) {
      if (only.type === 'command' || only.type === 'prefix') return strings.ruleCommand(only.value)
      if (only.type === 'host') return strings.ruleHost(only.value)
      if (only.type === 'equals') return strings.ruleEquals({ ...only })
      if (only.type === 'path')
        return strings.rulePath({
          folder: only.value,
          tool,
          kind: hasRivals || REMOVES.test(name) ? undefined : kind,
        })
    }
    const conditions = tests.map(asCondition)
    return conditions.every((condition) => !!condition)
      ? strings.ruleConditions(conditions)
      : more.ruleWhere(list(tests.map(more.ruleTest)))
  }

  // A folder or a path already says where the rule holds.
  const isProjectWide = ({ workspace }: Rule): boolean =>
    !!workspace && (!!listed || !(workspace.folder ?? workspace.path))
  const wide = rules.filter(isProjectWide)
  const root = listed && wide[0] && <Code text={wide[0].workspace!.root} />
  const phrases = [
    ...(wide.length ? [more.ruleInProject({ what: list(wide.map(phrase)), root })] : []),
    ...rules.filter((rule) => !isProjectWide(rule)).map(phrase),
  ]
  return <>{rules.length ? list(phrases) : phrase()}</>
}
