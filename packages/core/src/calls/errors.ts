import type { Decision } from '../policy/decision.js'
import type { CallError } from './call.js'

/** What the model reads about a call that was stopped. */
export const STOP_ERRORS: Record<'cancelled' | 'interrupted', CallError> = {
  cancelled: { code: 'cancelled', message: 'The call was cancelled and did not run.' },
  interrupted: {
    code: 'interrupted',
    message: 'The call was interrupted. Its outcome is unknown: it may have taken effect.',
  },
}

const DENIERS: Partial<Record<Decision['by'], string>> = {
  person: ' by the user',
  mode: ' because the tool is disabled',
  rule: ' by a rule',
  managed: ' by an administrator',
  timeout: ' because the request for permission timed out',
}

/** What the model reads about a call that was denied. */
export const denialError = ({ by, reason }: Decision, deniedBefore?: boolean): CallError => ({
  code: 'denied',
  message: `The call was denied${DENIERS[by] ?? ''} and did not run.${deniedBefore ? ' The user has already denied this same call. Do not repeat it.' : ''}${reason ? ` Reason: ${reason}` : ''}`,
})
