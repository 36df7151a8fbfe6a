/** One server-sent event. */
export const event = (chunk: object): string => `data: ${JSON.stringify(chunk)}\n\n`

/** A response whose body arrives a piece at a time, as it would over a network. */
export function pacedResponse(pieces: string[], delayMs: number): Response {
  // Timers are coarse, so a very long body goes several pieces at a time.
  const batch = Math.ceil(pieces.length / 400)
  const encoder = new TextEncoder()
  let sent = 0
  let cancelled = false
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      await new Promise((resolve) => setTimeout(resolve, delayMs))
      if (cancelled) return
      if (sent >= pieces.length) controller.close()
      else controller.enqueue(encoder.encode(pieces.slice(sent, (sent += batch)).join('')))
    },
    cancel: () => void (cancelled = true),
  })
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}
