import { useState, type ReactElement, type SyntheticEvent } from 'react'
import { messageOf } from '../agent/failure.js'
import { endpointSchema } from '../models/endpoint.js'
import { Choice } from './choice.js'
import { setPreferences, usePreferences } from './preferences.js'
import { useSession, useSessionState } from './use-session.js'

const SOURCES = {
  scripted: { label: 'Scripted model', hint: 'Matches keywords. Needs no key and no network.' },
  openaiChat: { label: 'OpenAI-compatible', hint: 'OpenAI, Ollama, LM Studio and others.' },
  anthropic: { label: 'Anthropic', hint: 'The Messages API.' },
}

const BASE_URLS = { openaiChat: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com' }

export function ModelForm({ onDone }: { onDone(): void }): ReactElement {
  const session = useSession()
  const saved = useSessionState(({ chat }) => chat.endpoint)
  const [source, setSource] = useState<keyof typeof SOURCES>(saved?.format ?? 'scripted')
  const [problem, setProblem] = useState<string>()
  const used = usePreferences(({ endpoints }) => endpoints)
  const known = saved?.format === source ? saved : used?.[source]

  async function use(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault()
    const form = new FormData(event.currentTarget)
    const [baseUrl, model, key] = ['baseUrl', 'model', 'key'].map((name) =>
      String(form.get(name) ?? '').trim(),
    )
    const { data: endpoint, error } = endpointSchema.safeParse({
      format: source,
      baseUrl,
      model,
    })
    if (error && source !== 'scripted') return setProblem(error.issues[0]?.message)
    if (/[^!-~]/.test(key!))
      return setProblem('The API key holds a space or an unusual character. Paste it again.')
    if (endpoint) setPreferences({ endpoints: { ...used, [source]: endpoint } })
    await session
      .dispatch({ type: 'use-model', endpoint, key: key || (form.has('forgetKey') ? null : undefined) })
      .then(onDone, (cause) => setProblem(messageOf(cause)))
  }

  return (
    <form className="model-form" noValidate onSubmit={use}>
      <Choice legend="Who answers" value={source} options={SOURCES} onChange={setSource} />
      {source !== 'scripted' && (
        <div key={source} className="fields">
          <label>
            Base URL
            <input
              name="baseUrl"
              type="url"
              spellCheck={false}
              defaultValue={known?.baseUrl ?? BASE_URLS[source]}
            />
          </label>
          {source === 'openaiChat' && (
            <p className="hint">
              Ollama is at http://localhost:11434/v1, and LM Studio at http://localhost:1234/v1.
            </p>
          )}
          <label>
            Model name
            <input name="model" spellCheck={false} defaultValue={known?.model} />
          </label>
          <label>
            API key
            <input name="key" type="password" autoComplete="off" />
          </label>
          {known?.needsKey && (
            <label className="check">
              <input name="forgetKey" type="checkbox" /> Forget the key, and send none
            </label>
          )}
          <p className="hint">
            The key is never stored. It stays in {session.window ? 'the server’s' : 'this page’s'} memory, and
            is sent only to the base URL. A local server may need none.
          </p>
        </div>
      )}
      {problem && (
        <p className="notice danger" role="alert">
          {problem}
        </p>
      )}
      <button className="primary">Use this model</button>
    </form>
  )
}
