import { count, grouped } from './count.js'

/** How many finished calls were of one kind. With no `kind`, they were of several, or of the host's own. */
export interface Tally {
  kind?: 'read' | 'write' | 'shell' | 'url'
  /** Set when all of them called one tool. */
  tool?: string
  calls: number
}

function describe({ kind, tool, calls }: Tally): string {
  if (kind === 'read') return `read ${count(calls, 'file')}`
  if (kind === 'write') return `made ${count(calls, 'change')}`
  if (kind === 'shell') return `ran ${count(calls, 'command')}`
  if (kind === 'url') return `opened ${count(calls, 'page')}`
  return tool ? `used ${tool} ${count(calls, 'time')}` : `made ${count(calls, 'tool call')}`
}

/** The words of ToolCallList and GateNotices. */
export const listStrings = {
  /** The one line for a run of finished calls. */
  finishedRun: (tallies: Tally[]): string =>
    tallies
      .map(describe)
      .join(', ')
      .replace(/^./, (first) => first.toUpperCase()),
  showMoreCalls: ({ calls, waiting, failed }: { calls: number; waiting: number; failed: number }): string =>
    `Show more (${count(calls, 'call')} hidden` +
    (waiting ? `, ${count(waiting, 'needs', 'need')} approval` : '') +
    (failed ? `, ${grouped(failed)} failed` : '') +
    ')',
  parallelCalls: (calls: number): string =>
    `${count(calls, 'call')} above ${calls === 1 ? 'is' : 'are'} waiting`,
  parallelLabel: 'Calls made together',
  allowAll: 'Allow all',
  denyAll: 'Deny all',
  answersRefused: (calls: number): string =>
    `${count(calls, 'call was', 'calls were')} not answered. Check what is still waiting.`,
  offline: 'Offline. Calls may be out of date, and answers cannot be sent until the connection is back.',
  storageUnreadable: 'Your saved choices could not be read, so you will be asked again.',
  storageUnwritable: 'Your choice could not be saved, so it will not be remembered later.',
}
