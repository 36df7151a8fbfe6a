'use client'
import type { ToolInfo } from '@callgate/core'
import { useId, type ReactElement } from 'react'
import { Button } from '../primitives/button.js'
import { Icon } from '../primitives/icon.js'
import { RulePhrase } from '../primitives/rule-phrase.js'
import { useStrings } from '../provider/context.js'
import { grantSettingsStrings } from '../strings/grant-settings.js'
import { settingsStrings } from '../strings/settings.js'
import type { RuleEntry } from './tool-groups.js'

interface RuleItemProps extends RuleEntry {
  /** Absent for a rule that crosses tools. */
  tool?: ToolInfo
  /** Absent for someone who may only look. */
  onRevoke?(): void
}

const ICONS = { allow: 'check', deny: 'block', ask: 'info' } as const

/** One rule in words. The person's own can be revoked; the host's says that it cannot. */
export function RuleItem({ rule, source, tool, onRevoke }: RuleItemProps): ReactElement {
  const strings = useStrings(settingsStrings)
  const { askRuleEntry } = useStrings(grantSettingsStrings)
  const id = useId()
  const what = <RulePhrase rules={[rule]} toolName={tool?.name} kind={tool?.kind} listed />
  return (
    <li data-cg-part="rule" data-cg-action={rule.action} data-cg-source={source}>
      <Icon name={ICONS[rule.action]} />
      <span data-cg-part="rule-text" id={`${id}rule`}>
        {rule.action === 'ask' ? askRuleEntry(what) : strings.ruleEntry({ action: rule.action, what })}{' '}
        {source === 'session' && <span data-cg-part="tag">{strings.forThisChat}</span>}
      </span>{' '}
      {source === 'host' ? (
        <span data-cg-part="rule-source">{strings.setByApp}</span>
      ) : (
        onRevoke && (
          <Button
            variant="quiet"
            part="revoke"
            id={id}
            aria-labelledby={`${id} ${id}rule`}
            onClick={onRevoke}
          >
            {strings.revoke}
          </Button>
        )
      )}
    </li>
  )
}
