import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'

/** What is typed in the composer. Each tab keeps its own through a reload. */
export const useDraft = create(
  persist(() => ({ text: '' }), {
    name: 'callgate-demo.draft',
    storage: createJSONStorage(() => sessionStorage),
  }),
)
