'use client'
import type { Receipt, Rule } from '@callgate/core'
import { useId, useRef, useState, type ReactElement } from 'react'
import { useStrings } from '../provider/context.js'
import { useGate } from '../provider/hooks.js'
import { grantSettingsStrings } from '../strings/grant-settings.js'
import { Refusal } from './refusal.js'
import { RuleItem } from './rule-item.js'
import type { RuleEntry } from './tool-groups.js'

interface ProjectRulesProps {
  rules: RuleEntry[]
  readOnly: boolean
  /** `wasLast` says that this section is about to go. */
  onRevoked(wasLast: boolean): void
}

/** A workspace's grants that cross tools, which belong under no one tool. */
export function ProjectRules({ rules, readOnly, onRevoked }: ProjectRulesProps): ReactElement {
  const gate = useGate()
  const strings = useStrings(grantSettingsStrings)
  const id = useId()
  const listRef = useRef<HTMLUListElement>(null)
  const [receipt, setReceipt] = useState<Receipt>()

  async function revoke(rule: Rule): Promise<void> {
    // The button that was pressed is about to go, and would take the focus with it.
    listRef.current?.focus()
    setReceipt(undefined)
    const answer = await gate.revoke(rule)
    setReceipt(answer)
    if (answer.accepted) onRevoked(!listRef.current || rules.length === 1)
  }

  return (
    <div data-cg-part="project-rules">
      <div data-cg-part="setting-text">
        <div data-cg-part="setting-name" id={id}>
          {strings.projectRules}
        </div>
        <div data-cg-part="setting-hint">{strings.projectRulesHint}</div>
      </div>
      <ul data-cg-part="rules" aria-labelledby={id} tabIndex={-1} ref={listRef}>
        {rules.map((entry) => (
          <RuleItem
            key={JSON.stringify(entry)}
            {...entry}
            onRevoke={readOnly ? undefined : () => revoke(entry.rule)}
          />
        ))}
      </ul>
      <Refusal receipt={receipt} />
    </div>
  )
}
