import type { Cap } from './cap.js'
import type { Link, LinkOptions } from './link.js'
import { isStopped } from './linked-call.js'
import type { Outbox } from './outbox.js'

const HELD_BACK = 'This was decided automatically, and the model has not been told. Retry to go on.'

/** What the dispatcher needs from its link. */
export interface DispatcherHost<Data> {
  outbox: Outbox<Data>
  cap: Cap
  /** Makes sure that the answers which wait still stand. */
  refresh(): Promise<void>
  stop(): void
  report(cause: unknown): void
}

/** Decides when a batch goes, and when Stop means that none does. */
export interface Dispatcher {
  check: Link['check']
  /** Notes the latest news. If that is still a cancellation when the last question closes, it is Stop. */
  hear(isCancellation: boolean): void
  isStopping(): boolean
  /** Forgets the news, which a request now carries. */
  clear(): void
  /** Aborts the batch that is on its way. */
  abort(): void
}

/** Makes the dispatcher for one link. */
export function createDispatcher<Data>(
  { outbox, cap, refresh, stop, report }: DispatcherHost<Data>,
  options: Pick<LinkOptions<Data>, 'send' | 'isBusy' | 'sendAfterCancel'>,
): Dispatcher {
  let timer: ReturnType<typeof setTimeout> | undefined
  let sending: AbortController | undefined
  let isLastCancellation = false
  let hasOutsideAnswer = false
  let isOutsideByPerson = false

  const hasNews = (): boolean => isLastCancellation || hasOutsideAnswer || outbox.calls('waiting').length > 0
  const isReady = (): boolean => !sending && hasNews() && !outbox.calls('open').length && !options.isBusy?.()
  const clear = (): void => void (isLastCancellation = hasOutsideAnswer = isOutsideByPerson = false)

  const check: Dispatcher['check'] = ({ byPerson, byAdapter } = {}) => {
    if (!options.send) return
    if (byPerson || byAdapter) hasOutsideAnswer = true
    if (byPerson) isOutsideByPerson = true
    // A task later, so that answers given together go together, and Stop has reached every call.
    timer ??= setTimeout(() => {
      timer = undefined
      dispatch().catch(report)
    })
  }

  async function dispatch(): Promise<void> {
    if (isReady()) {
      try {
        await refresh()
      } catch (cause) {
        // An allow may have been taken back since.
        return outbox.fail(outbox.calls('waiting'), cause)
      }
    }
    if (!isReady()) return
    const waiting = outbox.calls('waiting')
    const isAllowOwed = waiting.some((linked) => linked.current()?.status === 'allowed')
    const isAllStopped = waiting.length > 0 && waiting.every((linked) => isStopped(linked.current()))
    if (isLastCancellation ? !(options.sendAfterCancel && isAllowOwed) : isAllStopped && !hasOutsideAnswer)
      return stop()

    const isByPerson = isOutsideByPerson || outbox.hasPersons
    clear()
    if (isByPerson) cap.reset()
    const isHeldBack = waiting.length > 0 && outbox.isHeldBack
    const obstacle = isByPerson ? undefined : isHeldBack ? new Error(HELD_BACK) : cap.takeRun()
    if (!obstacle) return send()
    if (waiting.length > 0) return outbox.fail(waiting, obstacle)
    // No card can offer Retry.
    report(obstacle)
    stop()
  }

  async function send(): Promise<void> {
    const controller = (sending = new AbortController())
    const { signal } = controller
    const batch = outbox.carry()
    try {
      await options.send!(batch, { signal })
      batch.confirm()
    } catch (cause) {
      const isShown = batch.answers.some(({ linked }) => outbox.stageOf(linked) === 'carried')
      batch.fail(cause)
      if (!isShown && !signal.aborted) report(cause)
    }
    if (sending === controller) sending = undefined
    check()
  }

  return {
    check,
    clear,
    hear: (isCancellation) => void (isLastCancellation = isCancellation),
    isStopping: () => isLastCancellation,
    abort() {
      sending?.abort()
      sending = undefined
    },
  }
}
