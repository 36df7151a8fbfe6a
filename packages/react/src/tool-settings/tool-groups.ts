import type { Grant, Rule, ToolInfo } from '@callgate/core'
import type { Settings } from '../provider/feed.js'

/** A rule, and whose it is: the host's, or the person's for some scope. */
export interface RuleEntry {
  rule: Rule
  source: 'host' | Grant['scope']
}

/** A tool, with the choices that concern it. */
export interface ToolEntry {
  tool: ToolInfo
  rules: RuleEntry[]
  /** The scope of the person's latest choice of mode, if they made one. */
  chosen?: Grant['scope']
}

const crossesTools = ({ tool, workspace }: Rule): boolean => tool === '*' && !!workspace?.effect

/** The host's and the person's rules that hold across tools. */
export const projectEntries = ({ rules, grants }: Settings): RuleEntry[] =>
  [
    ...rules.map((rule): RuleEntry => ({ rule, source: 'host' })),
    ...grants.flatMap(({ rule, scope }) => (rule ? { rule, source: scope } : [])),
  ].filter(({ rule }) => crossesTools(rule))

/** Every tool that the gate knows or that a rule names, so that no rule is out of reach. */
export function toolEntries({ tools, rules, grants, defaultMode }: Settings): ToolEntry[] {
  const entries = new Map<string, ToolEntry>(tools.map((tool) => [tool.id, { tool, rules: [] }]))
  function addRule(entry: RuleEntry): void {
    if (crossesTools(entry.rule)) return
    const id = entry.rule.tool
    if (!entries.has(id))
      entries.set(id, { tool: { id, name: id, mode: defaultMode, registered: false }, rules: [] })
    entries.get(id)!.rules.push(entry)
  }
  for (const rule of rules) addRule({ rule, source: 'host' })
  for (const grant of [...grants].sort((a, b) => a.at - b.at)) {
    if (grant.rule) addRule({ rule: grant.rule, source: grant.scope })
    else if (grant.tool !== null && entries.has(grant.tool)) entries.get(grant.tool)!.chosen = grant.scope
  }
  return [...entries.values()]
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

/** The entries that hold every word of a query: in a name, a description, a provider or a rule. */
export function search(entries: ToolEntry[], query: string): ToolEntry[] {
  const words = fold(query).split(/\s+/)
  return entries.filter(({ tool, rules }) => {
    const matches = rules.flatMap(({ rule }) => Object.values(rule.match ?? {}))
    const patterns = matches.flatMap((match) => Object.values(match).map(textOf))
    const text = fold(
      [tool.id, tool.name, tool.title, tool.description, tool.providerName, ...patterns].join(' '),
    )
    return words.every((word) => text.includes(word))
  })
}

/** Entries by provider: the host's own first, then in order of registration. */
export function byProvider(entries: ToolEntry[]): [provider: string, entries: ToolEntry[]][] {
  const groups = new Map<string, ToolEntry[]>([['', []]])
  for (const entry of entries) {
    const provider = entry.tool.providerName ?? ''
    if (!groups.has(provider)) groups.set(provider, [])
    groups.get(provider)!.push(entry)
  }
  return [...groups].filter(([, group]) => group.length > 0)
}
