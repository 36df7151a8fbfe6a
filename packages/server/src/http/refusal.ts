import type { Receipt } from '@callgate/core'

/** A request that the handler turns away. The client gets it as a receipt. */
export class Refusal extends Error {
  readonly status: number
  readonly code: Receipt['code']

  constructor(status: number, code: Receipt['code'], reason: string) {
    super(reason)
    this.status = status
    this.code = code
  }
}
