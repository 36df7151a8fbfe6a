import { Fragment, type ReactNode } from 'react'

const join = (parts: ReactNode[]): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && (index === parts.length - 1 ? ' and ' : ', ')}
      {part}
    </Fragment>
  ))

/** One condition of a rule that has several. */
export interface RuleCondition {
  argument: ReactNode
  type: 'equals' | 'command' | 'path' | 'host'
  value: ReactNode
}

const VERBS = { equals: 'is', command: 'starts with', path: 'is in', host: 'is on' }

/** Words a rule as a noun phrase, to follow "Always allow" or "Allowed by your rule". */
export const ruleStrings = {
  ruleCommand: (command: ReactNode): ReactNode => command,
  ruleHost: (host: ReactNode): ReactNode => host,
  /** `kind` is the tool's kind, such as `read` or `write`. It is absent for a tool that deletes or moves. */
  rulePath: ({ folder, tool, kind }: { folder: ReactNode; tool: ReactNode; kind?: string }): ReactNode => (
    <>
      {kind === 'write' ? 'writes' : kind === 'read' ? 'reads' : <>{tool} calls</>} in {folder}
    </>
  ),
  ruleEquals: ({ argument, value }: { argument: ReactNode; value: ReactNode }): ReactNode => (
    <>
      calls where {argument} is {value}
    </>
  ),
  ruleAnyCall: (tool: ReactNode): ReactNode => <>every {tool} call</>,
  /** The conditions of one rule, which must all hold. */
  ruleConditions: (conditions: RuleCondition[]): ReactNode => (
    <>
      calls where{' '}
      {join(
        conditions.map(({ argument, type, value }) => (
          <>
            {argument} {VERBS[type]} {value}
          </>
        )),
      )}
    </>
  ),
  /** Several rules. */
  ruleList: (rules: ReactNode[]): ReactNode => join(rules),
}
