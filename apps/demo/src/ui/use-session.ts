import { createContext, useContext } from 'react'
import { create, useStore } from 'zustand'
import type { Command } from '../agent/command.js'
import { messageOf } from '../agent/failure.js'
import type { Session, SessionState } from '../chat/session.js'

export const SessionContext = createContext<Session | undefined>(undefined)

export const useSession = (): Session => useContext(SessionContext)!

export function useSessionState<T>(select: (state: SessionState) => T): T {
  return useStore(useSession().store, select)
}

/** Why the latest command was not taken, if it was not. */
export const useRefusal = create<{ text?: string }>(() => ({}))

/** Sends a command, and resolves to whether it was taken. */
export function useDispatch(): (command: Command) => Promise<boolean> {
  const session = useSession()
  return async (command) => {
    const text = await session.dispatch(command).then(() => undefined, messageOf)
    useRefusal.setState({ text })
    return text === undefined
  }
}
