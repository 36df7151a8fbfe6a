import { ToolCallList, ToolCallSummary } from '@callgate/react'
import { memo, type ReactElement } from 'react'
import type { AssistantEntry } from '../chat/chat.js'
import { usePreferences } from './preferences.js'
import { Prose } from './prose.js'
import { useDispatch, useSession, useSessionState } from './use-session.js'

interface AssistantMessageProps {
  entry: AssistantEntry
  showsAuthor: boolean
  /** Given to the last message alone, since only that one can be retried. */
  onOpenModel?(): void
}

export const AssistantMessage = memo(function AssistantMessage({
  entry: { id, author, status, text, reasoning, error, recorded, stoppedBy },
  showsAuthor,
  onOpenModel,
}: AssistantMessageProps): ReactElement {
  const asksInline = usePreferences(({ ask }) => ask === 'inline')
  const watchedCalls = useSessionState((state) => state.watchedCalls)
  const hasEndpoint = useSessionState(({ chat }) => !!chat.endpoint)
  const { window: letter } = useSession()
  const dispatch = useDispatch()

  return (
    <article className="reply" aria-label={author}>
      {showsAuthor && <p className="author">{author}</p>}
      {reasoning && (
        <details className="reasoning">
          <summary>Reasoning</summary>
          <Prose text={reasoning} />
        </details>
      )}
      {text && <Prose text={text} />}

      {watchedCalls ? (
        watchedCalls.map((call) => call.group === id && <ToolCallSummary key={call.key} call={call} />)
      ) : (
        <ToolCallList group={id} ask={asksInline} />
      )}

      {status === 'streaming' && <span className="typing" role="img" aria-label="Replying" />}
      {status === 'stopped' && (
        <p className="hint">
          {stoppedBy && stoppedBy !== letter ? `Window ${stoppedBy}` : 'You'} stopped this reply.
        </p>
      )}
      {status === 'failed' && (
        <div className="notice danger" role="alert">
          <p>{error}</p>
          {onOpenModel && !watchedCalls && !recorded && (
            <>
              {hasEndpoint && <button onClick={onOpenModel}>Model settings</button>}
              <button onClick={() => dispatch({ type: 'retry' })}>Retry</button>
            </>
          )}
        </div>
      )}
    </article>
  )
})
