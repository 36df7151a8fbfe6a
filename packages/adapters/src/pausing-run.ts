import { createLink, type Batch, type Link, type LinkGate, type LinkOptions } from '@callgate/core/link'

/** What the adapters for agents in this process take. */
export interface RunLimits {
  /** How many times in a row the agent may resume with no person involved. Then it waits for Retry. Default: 20. */
  maxAutomaticRuns?: number
  /** Hears of an event that could not be used. Default: `console.error`. */
  onError?(error: Error): void
}

/** One stretch of an agent's run, from its start or from the answers in `batch`. True if it paused on questions. */
export type Leg<Data> = (batch: Batch<Data> | undefined, signal: AbortSignal) => Promise<boolean>

/** Drives an agent that ends its run to ask, and is started again with the answers. */
export interface PausingRun<Data> {
  link: Link<Data>
  /** Runs legs until one does not pause, or until Stop. No card is open when it settles. */
  run(leg: Leg<Data>, signal?: AbortSignal): Promise<void>
  /** Ends the run, and leaves its open questions for the next link. */
  dispose(): void
}

/** Makes the link for such an agent, and the loop around it. */
export function createPausingRun<Data>(
  gate: LinkGate,
  options: Omit<LinkOptions<Data>, 'send' | 'onCancel' | 'onStop'>,
): PausingRun<Data> {
  let current: { advance(batch: Batch<Data>): Promise<void>; stopped: AbortController } | undefined
  let isRunning = false

  const link: Link<Data> = createLink<Data>(gate, {
    ...options,
    isBusy: () => isRunning || !current || !!options.isBusy?.(),
    send: (batch) => current!.advance(batch),
    onCancel: () => void (isRunning && link.stop()),
    onStop: () => current?.stopped.abort(),
  })

  function drive(leg: Leg<Data>, stopped: AbortController): Promise<void> {
    const { signal } = stopped
    return new Promise((resolve, reject) => {
      async function advance(batch?: Batch<Data>): Promise<void> {
        // With no answers there is no card to offer Retry.
        let isTaken = !batch?.answers.length
        const confirm = (): void => void ((isTaken = true), batch?.confirm())
        isRunning = true
        try {
          if (!(await leg(batch && { ...batch, confirm }, signal)) || signal.aborted) resolve()
        } catch (cause) {
          if (signal.aborted) resolve()
          else if (isTaken) reject(cause)
          // The agent never had the answers, so their cards offer Retry.
          else throw cause
        } finally {
          isRunning = false
          link.check()
        }
      }
      current = { advance, stopped }
      signal.addEventListener('abort', () => isRunning || resolve())
      link.ready.then(() => (signal.aborted ? resolve() : advance())).catch(reject)
    })
  }

  async function run(leg: Leg<Data>, signal?: AbortSignal): Promise<void> {
    if (current) throw new Error('The agent is still running. Stop it, or wait for it to finish.')
    signal?.throwIfAborted()
    const stop = (): void => void link.stop()
    signal?.addEventListener('abort', stop)
    link.begin()
    try {
      await drive(leg, new AbortController())
    } finally {
      signal?.removeEventListener('abort', stop)
      await link.stop()
      current = undefined
    }
  }

  function dispose(): void {
    if (isRunning) void link.stop()
    link.dispose()
    current?.stopped.abort()
  }

  return { link, run, dispose }
}
