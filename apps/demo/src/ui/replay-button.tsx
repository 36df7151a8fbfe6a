import type { ChangeEvent, ReactElement } from 'react'
import { Icon } from './icon.js'
import { useDispatch } from './use-session.js'

/** Windows PowerShell saves redirected output as UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0]
  return new TextDecoder(encoding).decode(bytes)
}

export function ReplayButton(): ReactElement {
  const dispatch = useDispatch()

  async function replay({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0]
    if (!file) return
    // Picking the same file again must count as a change.
    target.value = ''
    await dispatch({
      type: 'replay',
      name: file.name,
      text: decode(new Uint8Array(await file.arrayBuffer())),
    })
  }

  return (
    <label
      className="quiet replay"
      title="JSON lines or server-sent events, from OpenAI, Anthropic or Gemini"
    >
      <Icon name="play" />
      <span className="wide-only">Replay a recording</span>
      <input type="file" className="unseen" onChange={replay} />
    </label>
  )
}
