/** Waits for some work, but no longer than `ms`. The work goes on. */
export function atMost(ms: number, work: Promise<unknown> | undefined): Promise<unknown> {
  let timer: NodeJS.Timeout
  const late = new Promise((resolve) => (timer = setTimeout(resolve, ms).unref()))
  return Promise.race([work, late]).finally(() => clearTimeout(timer))
}
