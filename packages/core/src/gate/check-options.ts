import { DEFAULT_LIMITS, type Limits } from '../calls/limits.js'
import { parseChoices } from '../policy/parse-choices.js'
import { isRecord } from '../values/records.js'
import type { GateOptions } from './gate.js'
import { checkSnapshot } from './restore.js'

function check(valid: boolean, message: string): void {
  if (!valid) throw new TypeError(message)
}

const isListOf = (type: string, list: unknown = []): boolean =>
  Array.isArray(list) && list.every((item) => typeof item === type)

/** A setting that is silently ignored could let a call through, so each is checked up front. */
export function checkOptions(options: GateOptions, limits: Limits): void {
  const { managed = {}, handlers, matchers, timeoutMs = 0, restore } = options
  parseChoices(options)
  for (const name in limits) {
    check(
      name in DEFAULT_LIMITS,
      `Unknown limit "${name}". The limits are ${Object.keys(DEFAULT_LIMITS).join(', ')}.`,
    )
  }
  for (const [name, value] of Object.entries({ ...limits, timeoutMs })) {
    check(typeof value === 'number' && value >= 0, `${name} must be a number, zero or more.`)
  }
  const listsIds = isRecord(managed) && isListOf('string', managed.deny) && isListOf('string', managed.ask)
  check(listsIds, 'managed is { deny?, ask? }, which are lists of tool ids.')
  check(isListOf('function', handlers), 'handlers must be a list of functions.')
  check(isListOf('object', matchers), 'matchers must be a list of matchers.')
  check(
    !options.workspace || 'survey' in Object(options.workspace),
    'workspace must come from createWorkspace.',
  )
  if (restore) checkSnapshot(restore)
}
