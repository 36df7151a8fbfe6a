interface Step<Value> {
  result: IteratorResult<Value>
  rest?: Promise<Step<Value>>
}

const DONE = { result: { done: true, value: undefined } } as const

/**
 * Reads an iterator as fast as it yields, so that cards do not wait for the app's loop. Returns the `next` that
 * gives the app the same values, and then the same end or error.
 */
export function readAhead<Value>(
  source: AsyncIterator<Value>,
  { onValue, onEnd }: { onValue(value: Value): void; onEnd(): Promise<void> },
): () => Promise<IteratorResult<Value>> {
  async function read(): Promise<Step<Value>> {
    const result = await source.next().catch(async (cause: unknown) => {
      await onEnd()
      throw cause
    })
    if (result.done) return onEnd().then(() => DONE)
    onValue(result.value)
    return { result, rest: start() }
  }

  function start(): Promise<Step<Value>> {
    const step = read()
    // The app hears of an error when it reads that far.
    step.catch(() => {})
    return step
  }

  let head = start()
  return () => {
    const step = head
    head = step.then(
      ({ rest }) => rest ?? DONE,
      () => DONE,
    )
    head.catch(() => {})
    return step.then(({ result }) => result)
  }
}
