import { Fragment, type ReactNode } from 'react'

const join = (parts: ReactNode[], word: string): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && (index === parts.length - 1 ? ` ${word} ` : ', ')}
      {part}
    </Fragment>
  ))

/** Words a rule as a noun phrase, to follow "Always allow" or "Allowed by your rule". */
export const ruleStrings = {
  ruleCommand: (command: ReactNode): ReactNode => command,
  ruleHost: (host: ReactNode): ReactNode => host,
  /** `kind` is the tool's kind, such as `read` or `write`. */
  rulePath: ({ folder, kind }: { folder: ReactNode; kind?: string }): ReactNode => (
    <>
      {kind === 'write' ? 'writes' : kind === 'read' ? 'reads' : 'calls'} in {folder}
    </>
  ),
  ruleEquals: ({ argument, value }: { argument: ReactNode; value: ReactNode }): ReactNode => (
    <>
      calls where {argument} is {value}
    </>
  ),
  ruleAnyCall: (tool: ReactNode): ReactNode => <>every {tool} call</>,
  /** The conditions of one rule, which must all hold. */
  ruleConditions: (conditions: ReactNode[]): ReactNode => join(conditions, 'and only'),
  /** Several rules. */
  ruleList: (rules: ReactNode[]): ReactNode => join(rules, 'and'),
}
