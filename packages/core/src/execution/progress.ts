import type { Progress } from '../calls/call.js'
import type { Calls } from '../store/calls.js'
import { compact } from '../values/compact.js'
import { messageOf } from '../values/message-of.js'

const finite = (figure?: number): number | undefined => (Number.isFinite(figure) ? figure : undefined)

/** Shows an open call's progress at the next frame. */
export function showProgress(
  calls: Pick<Calls, 'getOpen' | 'patch'>,
  key: string,
  update: string | Progress,
): void {
  if (!calls.getOpen(key)) return
  const { message, progress, total }: Progress =
    typeof update === 'object' ? { ...update } : { message: update }
  calls.patch(key, {
    progress: compact({
      message: message && messageOf(message),
      progress: finite(progress),
      total: finite(total),
    }),
  })
}
