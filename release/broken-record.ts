// The record of a release that never was. Today's exports break each line of it, which api.test.ts must notice.
import type * as core from '@callgate/core'
export type { core }

export declare const core$gone: string
export declare const core$isEnded: (call: core.Call | undefined) => boolean
export type core$Status = Exclude<core.Status, 'interrupted'>
export type core$GateClient = Omit<core.GateClient, 'revoke'>
export type core$GateOptions = core.GateOptions & { retries?: number }
export interface core$Gate extends Omit<core.Gate, 'settled'> {
  settled: (options?: { group?: string; patience?: number }) => Promise<core.Call[]>
}
