const KEY = 'callgate:ai-sdk:closed'
const MOST_REMEMBERED = 200

/** Stands in where there is no `localStorage`, or it refuses. */
let unstored: unknown[] = []

function read(): unknown[] {
  try {
    return [...JSON.parse(localStorage.getItem(KEY) ?? '[]'), ...unstored]
  } catch {
    return unstored
  }
}

/**
 * The approvals that any tab of this browser has denied or stopped. Stop sends no request, and a denial waits for
 * its step's other answers, so a tab that allows the call meanwhile has to tell the route itself.
 */
export const closedInBrowser = {
  has: (approvalId: string): boolean => read().includes(approvalId),
  add(approvalId: string): void {
    const ids = [...new Set([...read(), approvalId])].slice(-MOST_REMEMBERED)
    try {
      localStorage.setItem(KEY, JSON.stringify(ids))
      unstored = []
    } catch {
      unstored = ids
    }
  },
}
