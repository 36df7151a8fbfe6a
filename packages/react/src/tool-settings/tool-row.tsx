'use client'
import type { Mode, Receipt, Rule } from '@callgate/core'
import { useId, useRef, useState, type ReactElement } from 'react'
import { AlwaysAllowWarning } from '../always-allow-warning/always-allow-warning.js'
import { Button } from '../primitives/button.js'
import { Code } from '../primitives/code.js'
import { Icon } from '../primitives/icon.js'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { useStrings } from '../provider/context.js'
import { WarningTag } from '../question/warning-tag.js'
import { useGate } from '../provider/hooks.js'
import { questionStrings } from '../strings/question.js'
import { settingsStrings } from '../strings/settings.js'
import { Description } from './description.js'
import { ModePicker } from './mode-picker.js'
import { Refusal } from './refusal.js'
import { RuleItem } from './rule-item.js'
import type { ToolEntry } from './tool-groups.js'

interface ToolRowProps extends ToolEntry {
  managedReason?: string
  readOnly: boolean
  onRevoked(): void
}

/** One tool: what it is, its mode, why that may be locked, and its rules. */
export function ToolRow({
  tool,
  rules,
  chosen,
  managedReason,
  readOnly,
  onRevoked,
}: ToolRowProps): ReactElement {
  const gate = useGate()
  const strings = useStrings(settingsStrings)
  const { claims } = useStrings(questionStrings)
  const lockId = useId()
  const rowRef = useRef<HTMLLIElement>(null)
  const [receipt, setReceipt] = useState<Receipt>()
  const [awaiting, setAwaiting] = useState<{ mode: Mode | null }>()
  const { lock, warning, providerName } = tool
  const name = revealHidden(tool.name)

  // The button that was pressed is about to go, and would take the focus with it.
  const keepFocus = (): void => rowRef.current?.querySelector<HTMLElement>('[aria-checked=true]')?.focus()

  async function save(mode: Mode | null, acknowledged?: boolean): Promise<void> {
    setAwaiting(undefined)
    setReceipt(undefined)
    const answer = await gate.setMode(tool.id, mode, { acknowledged })
    // A reset needs the warning too, when it would bring back the host's always-allow.
    if (answer.code === 'needs-acknowledgement' && !acknowledged) setAwaiting({ mode })
    else setReceipt(answer)
  }

  function pick(mode: Mode): void {
    if (mode === tool.mode && chosen === 'always') return
    if (mode === 'always-allow' && warning) setAwaiting({ mode })
    else void save(mode)
  }

  async function revoke(rule: Rule): Promise<void> {
    keepFocus()
    setReceipt(undefined)
    const answer = await gate.revoke(rule)
    setReceipt(answer)
    if (answer.accepted) onRevoked()
  }

  const canReset = !readOnly && chosen && (!lock || lock === 'managed-ask')

  return (
    <li ref={rowRef} data-cg-part="tool" data-cg-mode={tool.mode} data-cg-lock={lock}>
      <div data-cg-part="setting">
        <div data-cg-part="setting-text">
          <div data-cg-part="setting-name">
            {tool.title && (
              <>
                <bdi>
                  <VisibleText text={tool.title} />
                </bdi>{' '}
              </>
            )}
            <Code text={tool.name} /> {warning && <WarningTag />}{' '}
            {chosen === 'session' && <span data-cg-part="tag">{strings.forThisChat}</span>}{' '}
            {canReset && (
              <Button
                variant="quiet"
                part="reset"
                aria-label={strings.resetModeLabel(name)}
                onClick={() => {
                  keepFocus()
                  void save(null)
                }}
              >
                {strings.resetMode}
              </Button>
            )}
          </div>
          {tool.description && <Description text={tool.description} />}
          {!!tool.claims?.length && (
            <div data-cg-part="setting-hint">
              {claims({
                provider: providerName && (
                  <bdi>
                    <VisibleText text={providerName} />
                  </bdi>
                ),
                claims: tool.claims,
              })}
            </div>
          )}
        </div>
        <ModePicker
          label={strings.modeLabel(name)}
          mode={tool.mode}
          readOnly={readOnly}
          isLocked={(mode) =>
            mode === 'always-allow'
              ? !!lock || tool.scopes?.includes('always') === false
              : !!lock && lock !== 'managed-ask'
          }
          describedBy={lock && lockId}
          onPick={pick}
        />
      </div>
      {lock && (
        <div data-cg-part="lock" id={lockId}>
          <Icon name="lock" />
          <span>
            {strings.locked(lock)} {lock !== 'host' && managedReason && <bdi>{managedReason}</bdi>}
          </span>
        </div>
      )}
      {rules.length > 0 && (
        <ul data-cg-part="rules" aria-label={strings.rulesLabel(name)}>
          {rules.map((entry) => (
            <RuleItem
              key={JSON.stringify(entry)}
              {...entry}
              tool={tool}
              onRevoke={readOnly ? undefined : () => revoke(entry.rule)}
            />
          ))}
        </ul>
      )}
      <Refusal receipt={receipt} />
      {awaiting && (
        <AlwaysAllowWarning
          call={{ name: tool.name, warning }}
          scope="always"
          onConfirm={({ acknowledged }) => save(awaiting.mode, acknowledged)}
          onCancel={() => setAwaiting(undefined)}
        />
      )}
    </li>
  )
}
