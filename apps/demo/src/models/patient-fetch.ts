const PATIENCE_MS = 60_000

/** `fetch` for a model's reply. It gives up when the endpoint goes silent, before the reply or in the middle of it. */
export async function patientFetch(url: URL, init: RequestInit & { signal: AbortSignal }): Promise<Response> {
  const silence = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  function waitAgain(): void {
    clearTimeout(timer)
    timer = setTimeout(
      () => silence.abort(new Error(`${url.origin} sent nothing for a minute.`)),
      PATIENCE_MS,
    )
  }

  waitAgain()
  const response = await fetch(url, {
    ...init,
    signal: AbortSignal.any([init.signal, silence.signal]),
  }).catch((cause: unknown) => {
    clearTimeout(timer)
    silence.signal.throwIfAborted()
    const advice = 'Check the base URL, that the server is running, and that it allows this page (CORS).'
    throw new Error(`Could not reach ${url.origin}.\n${advice}`, { cause })
  })
  if (response.headers.get('content-type')?.includes('html')) {
    clearTimeout(timer)
    void response.body?.cancel()
    throw new Error(
      `${url.origin} answered with a web page (status ${response.status}), not with a model’s reply.\nCheck the base URL under Model.`,
    )
  }
  const watched = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      waitAgain()
      next.enqueue(chunk)
    },
    flush: () => clearTimeout(timer),
  })
  return new Response(response.body?.pipeThrough(watched), response)
}
