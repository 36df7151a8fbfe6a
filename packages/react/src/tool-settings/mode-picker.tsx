'use client'
import type { Mode } from '@callgate/core'
import type { KeyboardEvent, ReactElement } from 'react'
import { useStrings } from '../provider/context.js'
import { settingsStrings } from '../strings/settings.js'

const MODES: Mode[] = ['always-allow', 'confirm', 'disabled']
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }

interface ModePickerProps {
  label: string
  mode: Mode
  /** Only says which mode is in force. */
  readOnly?: boolean
  isLocked?(mode: Mode): boolean
  describedBy?: string
  onPick(mode: Mode): void
}

// Arrows move the focus and choose nothing: passing over a mode would at once run or deny waiting calls.
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const option = event.currentTarget
  const step = STEPS[event.key]
  if (!step) return
  event.preventDefault()
  const isMirrored = /Left|Right/.test(event.key) && getComputedStyle(option).direction === 'rtl'
  const options = [...option.parentElement!.querySelectorAll('button')]
  options
    .at((options.indexOf(option as HTMLButtonElement) + (isMirrored ? -step : step)) % options.length)
    ?.focus()
}

/** The three modes, side by side. It shows the gate's mode, never one that was only asked for. */
export function ModePicker({
  label,
  mode,
  readOnly,
  isLocked,
  describedBy,
  onPick,
}: ModePickerProps): ReactElement {
  const strings = useStrings(settingsStrings)
  if (readOnly) return <span data-cg-part="tag">{strings.mode(mode)}</span>
  return (
    <div data-cg-part="modes" role="radiogroup" aria-label={label} aria-describedby={describedBy}>
      {MODES.map((option) => (
        <button
          key={option}
          type="button"
          role="radio"
          data-cg-part="mode"
          data-cg-mode={option}
          aria-checked={option === mode}
          aria-disabled={isLocked?.(option) || undefined}
          tabIndex={option === mode ? 0 : -1}
          onKeyDown={moveFocus}
          onClick={() => !isLocked?.(option) && onPick(option)}
        >
          {/* The element alone shows the choice when there is no stylesheet. */}
          {option === mode ? <b>{strings.mode(option)}</b> : strings.mode(option)}
        </button>
      ))}
    </div>
  )
}
