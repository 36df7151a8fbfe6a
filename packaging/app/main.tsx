import type { Tool } from '@callgate/core'
import { withValidation } from '@callgate/core/json-schema'
import OpenAI from 'openai'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { z } from 'zod'

// Zod probes for `eval` unless told not to, and the test allows no breach of the page's policy.
z.config({ jitless: true })
const { send, ToolCalls } = await import('./quick-start.js')

const { validate } = withValidation<Tool>({
  name: 'check',
  parameters: { type: 'object', required: ['path'] },
})
document.title = (await validate?.({}, '{}'))?.error ?? 'valid'

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ToolCalls />
  </StrictMode>,
)
const openai = new OpenAI({ apiKey: 'test', baseURL: `${location.origin}/v1`, dangerouslyAllowBrowser: true })
void send(openai, 'model', 'Note this')
