import type { Call, GateState } from '@callgate/core'
import { useMemo, type ReactElement } from 'react'
import { GateProvider, type GateProviderProps } from '../provider/gate-provider.js'
import { sampleGate } from './sample-gate.js'

interface WithGateProps extends Omit<GateProviderProps, 'gate'> {
  calls: Call[]
  state?: Partial<GateState>
}

/** A provider for a story. Its gate starts again when a control changes the calls. */
export function WithGate({ calls, state, ...rest }: WithGateProps): ReactElement {
  const gate = useMemo(() => sampleGate(calls, state), [calls, state])
  return <GateProvider gate={gate} {...rest} />
}
