import { getToolName } from 'ai'
import { statusOfError } from '../endings.js'
import { notesOf } from '../notes.js'
import { inputText, isOpen, type ToolPart } from '../tool-part.js'
import type { TrackedPart } from './tracked-part.js'

const FIELDS = ['state', 'toolCallId', 'input', 'output', 'errorText', 'approval'] as const

const differ = (a: unknown, b: unknown): boolean => a !== b && inputText(a) !== inputText(b)

/** Whether a part may have changed. The SDK copies every part on each delta, but not what the parts hold. */
export const isTouched = (before: ToolPart, part: ToolPart): boolean =>
  FIELDS.some((field) => before[field] !== part[field]) || isOpen(before) !== isOpen(part)

/** Whether a part no longer fits its call, as when an id recurs within a step and the SDK writes over the part. */
export function isAnotherCall({ part: before, told, cutOff }: TrackedPart, part: ToolPart): boolean {
  if (part.toolCallId !== before.toolCallId) return true
  if (told === 'start') return false
  // The gate keeps a denial, so one that came too late needs a card of its own.
  if (notesOf(part).ending === 'late' && notesOf(before).ending !== 'late') return true
  if (told === 'end') {
    const isStopped = part.state === 'output-error' && statusOfError(part) !== 'failed'
    const isNowRecorded = cutOff && isOpen(before) && (isStopped || part.state === 'output-denied')
    return !isNowRecorded && FIELDS.some((field) => differ(before[field], part[field]))
  }
  const hasNewQuestion = !!before.approval && part.approval?.id !== before.approval.id
  if (isOpen(part) && (hasNewQuestion || part.state === 'input-streaming')) return true
  return getToolName(part) !== getToolName(before) || differ(part.input ?? before.input, before.input)
}
