'use client'
import { parseExact } from '@callgate/core/internal/json'
import { useMemo, useState, type ReactNode } from 'react'
import { JsonText } from '../long-text/json-text.js'
import { LongText } from '../long-text/long-text.js'
import { printPieces } from '../long-text/print-json.js'
import { hasEscapes, withoutEscapes } from '../long-text/terminal.js'
import { languageOf, useCodePaint, useTerminalText } from '../long-text/use-paint.js'
import { Button } from '../primitives/button.js'
import { useStrings } from '../provider/context.js'
import { resultStrings } from '../strings/result.js'
import type { ResultPart } from './result-parts.js'

/** Longer JSON text is shown as it came. */
const INDENTED_LENGTH = 200_000

function indented(text: string): string | undefined {
  if (text.length > INDENTED_LENGTH || !/^[[{][^\n]*\n?$/.test(text)) return
  try {
    return [...printPieces(parseExact(text), withoutEscapes)].join('')
  } catch {
    return undefined
  }
}

const UNIFIED_DIFF = /^(diff --git |--- .*\r?\n\+\+\+ .*\r?\n@@)/

function Text({ text: given, language }: { text: string; language?: string }): ReactNode {
  const strings = useStrings(resultStrings)
  const terminal = useTerminalText(useMemo(() => (hasEscapes(given) ? given : undefined), [given]))
  const json = useMemo(() => indented(given), [given])
  const text = terminal?.text ?? json ?? given
  const syntax = UNIFIED_DIFF.test(text.slice(0, 500)) ? 'diff' : language
  const paint = useCodePaint(text, terminal ? undefined : syntax)
  if (text.length > 80 || text.trim())
    return <LongText text={text} code={!!json} paint={paint} {...terminal} />
  return (
    <div data-cg-part="empty-text">
      <LongText text={JSON.stringify(text)} code />{' '}
      {!text && <span data-cg-part="hint">{strings.emptyText}</span>}
    </div>
  )
}

function Picture({ source }: { source: string }): ReactNode {
  const strings = useStrings(resultStrings)
  const [failed, setFailed] = useState<string>()
  if (failed === source) return <div data-cg-part="hint">{strings.imageFailed}</div>
  return (
    <img
      src={source}
      alt={strings.resultImage}
      referrerPolicy="no-referrer"
      style={{ maxWidth: '100%' }}
      onError={() => setFailed(source)}
    />
  )
}

/** Loading an address tells its owner whatever the address holds, so the person sees it and chooses. */
function RemotePicture({ url }: { url: URL }): ReactNode {
  const strings = useStrings(resultStrings)
  const [asked, setAsked] = useState<string>()
  const isLoaded = asked === url.href
  return (
    <>
      <LongText text={url.href} code />
      <Button aria-pressed={isLoaded} onClick={() => setAsked(isLoaded ? undefined : url.href)}>
        {strings.loadImage(url.host)}
      </Button>
      {isLoaded && <Picture source={url.href} />}
    </>
  )
}

interface PartProps {
  part: ResultPart
  /** Of the file that the call read. */
  language?: string
}

function Body({ part, language }: PartProps): ReactNode {
  const strings = useStrings(resultStrings)
  switch (part.type) {
    case 'text':
      return <Text text={part.text} language={languageOf(part.title) ?? language} />
    case 'error':
      return part.text && <Text text={part.text} />
    case 'json':
      return <JsonText value={part.value} />
    case 'image':
      return <Picture source={part.source} />
    case 'remote-image':
      return <RemotePicture url={part.url} />
    case 'audio':
      // oxlint-disable-next-line jsx-a11y/media-has-caption -- a tool sends no captions
      return <audio controls preload="none" src={part.source} aria-label={strings.resultAudio} />
    case 'file':
      return (
        <a
          data-cg-part="result-link"
          href={part.source}
          download={/[\w.-]*$/.exec(part.title?.slice(-100) ?? '')![0]}
        >
          {strings.download}
        </a>
      )
    case 'link':
      return (
        <>
          {part.url ? (
            <a
              data-cg-part="result-link"
              href={part.url.href}
              target="_blank"
              rel="noopener noreferrer"
              dir="ltr"
            >
              {part.url.href}
            </a>
          ) : (
            <LongText text={part.uri} exact code />
          )}
          {part.description && <LongText text={part.description} />}
        </>
      )
  }
}

/** One part of a result, under its title if it has one. */
export function ResultPartView({ part, language }: PartProps): ReactNode {
  const strings = useStrings(resultStrings)
  const title = part.title ?? (part.type === 'error' ? strings.resultError : undefined)
  return (
    <div data-cg-part="result-part" data-cg-type={part.type}>
      {title && (
        <div data-cg-part="result-title">
          <LongText text={title} exact />
        </div>
      )}
      <Body part={part} language={language} />
    </div>
  )
}
