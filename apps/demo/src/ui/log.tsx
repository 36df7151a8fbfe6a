import type { ReactElement } from 'react'
import { useSessionState } from './use-session.js'

/** What the gate reported through `onEvent`, and what the model was last sent. */
export function Log(): ReactElement {
  const audit = useSessionState(({ chat }) => chat.audit)
  const request = useSessionState(({ chat }) => chat.lastRequest)
  return (
    <>
      <section aria-label="Audit log">
        <h3>Audit log</h3>
        {audit.length === 0 && (
          <p className="hint">Each decision, result and standing choice will appear here.</p>
        )}
        <ol className="audit">
          {audit.toReversed().map(({ id, at, type, text }) => (
            <li key={id}>
              <span className="hint">
                {new Date(at).toLocaleTimeString()} · {type}
              </span>
              {text}
            </li>
          ))}
        </ol>
      </section>
      <section aria-label="Last request">
        <h3>Last request</h3>
        {request ? (
          <pre>{JSON.stringify(request, null, 2)}</pre>
        ) : (
          <p className="hint">The history that is sent to the model will appear here.</p>
        )}
      </section>
    </>
  )
}
