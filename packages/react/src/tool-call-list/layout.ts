import type { Call } from '@callgate/core'

/** One line of a list. `id` is stable while the row lasts, and never reaches the DOM. */
export type Row =
  | { type: 'call'; id: string; call: Call }
  /** A run of finished calls. When it is open, its calls follow as rows of their own. */
  | { type: 'fold'; id: string; call: Call; calls: Call[]; open: boolean }
  /** Rows that are left out until they are asked for. */
  | { type: 'gap'; id: string; call: Call; rows: Row[]; waiting: number }

/** Neighbouring rows from one model turn. */
export interface Turn {
  id: string
  rows: Row[]
}

/** What shapes a list, apart from its calls. */
export interface LayoutOptions {
  canFold(call: Call): boolean
  /** Whether a call, or one that it made, needs the person. */
  isWaiting(call: Call): boolean
  openFolds: ReadonlySet<string>
  /** Rows that are shown however long the list is. */
  isRevealed(row: Row): boolean
  pageSize: number
}

const SHORTEST_FOLD = 4

function fold(calls: Iterable<Call>, { canFold, openFolds }: LayoutOptions): Row[] {
  const rows: Row[] = []
  const show = (call: Call): number => rows.push({ type: 'call', id: call.key, call })
  let run: Call[] = []
  const endRun = (): void => {
    const [first] = run
    if (!first) return
    const id = `fold ${first.key}`
    const open = run.length < SHORTEST_FOLD || openFolds.has(id)
    if (run.length >= SHORTEST_FOLD) rows.push({ type: 'fold', id, call: first, calls: run, open })
    if (open) run.forEach(show)
    run = []
  }
  for (const call of calls) {
    if (canFold(call)) run.push(call)
    else {
      endRun()
      show(call)
    }
  }
  endRun()
  return rows
}

/** Whether a call, or its delivery, has failed. */
export const hasFailed = (call: Call): boolean =>
  call.status === 'failed' || call.delivery?.status === 'failed'

// Each sort of row has a page of its own, so that no number of quiet rows can push out a question.
function paginate(rows: Row[], { pageSize, isRevealed, isWaiting }: LayoutOptions): Row[] {
  if (rows.length <= pageSize) return rows
  const sorts: Record<'waiting' | 'running' | 'failed' | 'quiet', Row[]> = {
    waiting: [],
    running: [],
    failed: [],
    quiet: [],
  }
  for (const row of rows) {
    const { call } = row
    sorts[
      isWaiting(call)
        ? 'waiting'
        : call.status === 'running'
          ? 'running'
          : hasFailed(call)
            ? 'failed'
            : 'quiet'
    ].push(row)
  }
  const shown = new Set([
    ...sorts.waiting.slice(0, pageSize),
    ...sorts.running.slice(0, pageSize),
    ...sorts.failed.slice(-pageSize),
    ...sorts.quiet.slice(-pageSize),
  ])

  const paged: Row[] = []
  for (const row of rows) {
    const last = paged.at(-1)
    const waiting = Number(isWaiting(row.call))
    if (shown.has(row) || isRevealed(row)) paged.push(row)
    else if (last?.type === 'gap') {
      last.rows.push(row)
      last.waiting += waiting
    } else paged.push({ type: 'gap', id: `gap ${row.id}`, call: row.call, rows: [row], waiting })
  }
  return paged
}

/** Folds finished runs, leaves out what is past a page, and gathers the rest by turn. */
export function layOut(calls: Iterable<Call>, options: LayoutOptions): Turn[] {
  const turns: Turn[] = []
  const seen = new Map<string, number>()
  let current: string | undefined
  for (const row of paginate(fold(calls, options), options)) {
    const { turn } = row.call
    if (turn !== current || !turns.length) {
      const repeat = seen.get(turn) ?? 0
      seen.set(turn, repeat + 1)
      turns.push({ id: `${repeat} ${turn}`, rows: [] })
      current = turn
    }
    turns.at(-1)?.rows.push(row)
  }
  return turns
}

/** The calls that a row stands for. */
export const callsOf = (row: Row): Call[] =>
  row.type === 'call'
    ? [row.call]
    : row.type === 'gap'
      ? row.rows.flatMap(callsOf)
      : row.open
        ? []
        : row.calls
