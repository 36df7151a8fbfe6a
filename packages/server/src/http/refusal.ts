import type { Receipt } from '@callgate/core'

/** A request that the handler turns away. The client gets it as a receipt. */
export class Refusal extends Error {
  readonly status: number
  readonly code: Receipt['code']
  readonly headers?: Record<string, string>

  constructor(status: number, code: Receipt['code'], reason: string, headers?: Record<string, string>) {
    super(reason)
    this.status = status
    this.code = code
    this.headers = headers
  }
}
