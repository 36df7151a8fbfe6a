/**
 * Uses up an approval, for a run or for a denial. It gives true only the first time that it sees an id. If it
 * throws, nothing runs. It does not record which answer came first, so an instance that missed a denial tells
 * the model that the call may have taken effect.
 */
export type Claim = (approvalId: string) => boolean | PromiseLike<boolean>

// The ids come from the browser, so their length is bounded as well as their number.
export const LONGEST_ID = 512

/** Remembers the latest `capacity` approvals. */
export function claimInMemory(capacity: number): Claim & { has(approvalId: string): boolean } {
  const claimed = new Set<string>()
  const claim: Claim = (approvalId) => {
    if (approvalId.length > LONGEST_ID || claimed.has(approvalId)) return false
    claimed.add(approvalId)
    if (claimed.size > capacity) claimed.delete(claimed.values().next().value!)
    return true
  }
  return Object.assign(claim, { has: (approvalId: string) => claimed.has(approvalId) })
}

/** Shared by the whole process, because `gateTools` is called again for each request. */
export const defaultClaim = /* @__PURE__ */ claimInMemory(10_000)
