'use client'
import type { Receipt } from '@callgate/core'
import {
  forwardRef,
  useId,
  useMemo,
  useRef,
  useState,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { Icon } from '../primitives/icon.js'
import { revealHidden, VisibleText } from '../primitives/visible-text.js'
import { useRoot, useStrings } from '../provider/context.js'
import { useGate, useSettings } from '../provider/hooks.js'
import { grantSettingsStrings } from '../strings/grant-settings.js'
import { settingsStrings } from '../strings/settings.js'
import { GateNotices } from '../provider/gate-notices.js'
import { ModePicker } from './mode-picker.js'
import { ProjectRules } from './project-rules.js'
import { Refusal } from './refusal.js'
import { byProvider, projectEntries, search, toolEntries } from './tool-groups.js'
import { ToolRow } from './tool-row.js'

/** What ToolSettings takes. */
export type ToolSettingsProps = Omit<ComponentPropsWithoutRef<'div'>, 'children'>

function DefaultMode({ readOnly }: { readOnly: boolean }): ReactElement {
  const gate = useGate()
  const strings = useStrings(settingsStrings)
  const { defaultMode } = useSettings()
  const hintId = useId()
  const [receipt, setReceipt] = useState<Receipt>()
  return (
    <div data-cg-part="default-mode">
      <div data-cg-part="setting">
        <div data-cg-part="setting-text">
          <div data-cg-part="setting-name">{strings.defaultMode}</div>
          <div data-cg-part="setting-hint" id={hintId}>
            {strings.defaultModeHint}
          </div>
        </div>
        <ModePicker
          label={strings.defaultMode}
          mode={defaultMode}
          readOnly={readOnly}
          describedBy={hintId}
          onPick={async (mode) => {
            setReceipt(undefined)
            setReceipt(await gate.setMode(null, mode))
          }}
        />
      </div>
      <Refusal receipt={receipt} />
    </div>
  )
}

/** The person's standing choices: a default mode, a mode for each tool, and rules that can be revoked. */
export const ToolSettings = /* @__PURE__ */ forwardRef<HTMLDivElement, ToolSettingsProps>(
  function ToolSettings(props, ref) {
    const strings = useStrings(settingsStrings)
    const settings = useSettings()
    const [query, setQuery] = useState('')
    const [revocations, setRevocations] = useState(0)
    const entries = useMemo(() => toolEntries(settings), [settings])
    const projectRules = useMemo(() => projectEntries(settings), [settings])
    const { settingsReadOnly } = useStrings(grantSettingsStrings)
    const searchRef = useRef<HTMLInputElement>(null)
    const readOnly = !!settings.role && settings.role !== 'owner'
    const isSearching = query.trim() !== ''
    const found = isSearching ? search(entries, query) : entries

    return (
      <div
        role="group"
        aria-label={strings.settingsLabel}
        {...useRoot()}
        {...props}
        ref={ref}
        data-cg-part="settings"
      >
        <GateNotices />
        {readOnly && <div data-cg-part="setting-hint">{settingsReadOnly}</div>}
        <DefaultMode readOnly={readOnly} />
        {projectRules.length > 0 && (
          <ProjectRules
            rules={projectRules}
            readOnly={readOnly}
            onRevoked={(wasLast) => {
              if (wasLast) searchRef.current?.focus()
              setRevocations((count) => count + 1)
            }}
          />
        )}
        {entries.length > 0 ? (
          <label data-cg-part="search">
            <Icon name="search" />
            <input
              ref={searchRef}
              type="search"
              data-cg-part="search-input"
              aria-label={strings.searchTools}
              placeholder={strings.searchTools}
              autoComplete="off"
              spellCheck={false}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
              // Enter would submit a form that the host has put around the settings.
              onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
            />
          </label>
        ) : (
          <div data-cg-part="setting-hint">{strings.noTools}</div>
        )}
        <div data-cg-part="search-status" aria-live="polite">
          {isSearching && strings.toolsFound(found.length)}
        </div>
        {byProvider(found).map(([provider, group]) => (
          <div key={provider} data-cg-part="provider">
            <div data-cg-part="provider-name">
              <bdi>{provider ? <VisibleText text={provider} /> : strings.builtInTools}</bdi>
            </div>
            <ul data-cg-part="tools" aria-label={revealHidden(provider) || strings.builtInTools}>
              {group.map((entry) => (
                <ToolRow
                  key={entry.tool.id}
                  {...entry}
                  readOnly={readOnly}
                  managedReason={settings.managedReason}
                  onRevoked={() => setRevocations((count) => count + 1)}
                />
              ))}
            </ul>
          </div>
        ))}
        <div data-cg-part="settings-announcer" aria-live="polite">
          {revocations > 0 && <span key={revocations}>{strings.revoked}</span>}
        </div>
      </div>
    )
  },
)
