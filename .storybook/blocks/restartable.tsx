import { Fragment, useState, type ReactElement, type ReactNode } from 'react'

const LOOK = {
  margin: '12px 0 0',
  padding: '4px 0',
  border: 0,
  background: 'none',
  color: 'inherit',
  font: '12px/16px system-ui',
  textDecoration: 'underline',
  cursor: 'pointer',
  opacity: 0.75,
}

/** An answered question is gone, so each story can start again on a new gate. */
export function Restartable({ children }: { children: ReactNode }): ReactElement {
  const [run, setRun] = useState(0)
  return (
    <>
      <Fragment key={run}>{children}</Fragment>
      <div style={{ textAlign: 'end' }}>
        <button style={LOOK} onClick={() => setRun(run + 1)}>
          Start again
        </button>
      </div>
    </>
  )
}
