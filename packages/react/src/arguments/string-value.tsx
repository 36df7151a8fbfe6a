'use client'
import type { Call } from '@callgate/core'
import type { ReactNode } from 'react'
import { isShort, LongText } from '../long-text/long-text.js'
import type { Mark } from '../long-text/marked-text.js'
import { useCodePaint } from '../long-text/use-paint.js'
import { useStrings } from '../provider/context.js'
import { argumentStrings } from '../strings/arguments.js'
import { findHost, isCommand, isSql } from './recognise.js'

/** Without quotes, these would pass for another type, or would not show their spaces. */
const NEEDS_QUOTES = /^(true|false|null|\[\]|\{\}|-?\d[\d.e+-]*|["\s].*|.*\s|)$/is
const NUMERAL = /^\d[\d.-]*$/
const PATH_OR_CODE = /path|file|dir|folder|cwd|glob|pattern|regex|code|script|sql|command|args|argv/i
const PROSE = /body|message|description|prompt|question|comment|summary|note/i

interface StringValueProps {
  name: string
  text: string
  call: Call
  /** It is an argument itself, not a part of one. */
  top: boolean
  /** Of the code that the arguments hold. */
  language?: string
  /** The tool says that it is a text of several lines. */
  multiline?: boolean
  /** It has a label for a person, to whom an order number in quotes would look wrong. */
  labelled?: boolean
}

/** A string argument: a command with its uncovered parts marked, a URL with its host, or plain text. */
export function StringValue({
  name,
  text,
  call,
  top,
  language,
  multiline,
  labelled,
}: StringValueProps): ReactNode {
  const strings = useStrings(argumentStrings)
  const isBlock = !isShort(text) || text.includes('\n')
  let type = PATH_OR_CODE.test(name) ? 'code' : 'text'
  if (isBlock) type = PROSE.test(name) && call.kind !== 'write' ? 'prose' : 'block'
  const isQuery = isSql(name, text)
  if (isQuery && !isBlock) type = 'code'
  if (multiline && text.trim() && !language && !isQuery && !PATH_OR_CODE.test(name)) type = 'prose'
  let marks: Mark[] = []
  let note: ReactNode

  const host = call.status === 'streaming' ? undefined : findHost(text)
  if (top && text && isCommand(name, call)) {
    type = 'command'
    // Once a person has answered, what the rules left open no longer matters.
    const spans = call.status === 'pending' ? (call.uncovered ?? []) : []
    marks = spans.filter((span) => span.argument === name).map((span) => ({ ...span, part: 'uncovered' }))
    if (marks.length > 0) note = strings.uncoveredNote
  } else if (host) {
    if (!isBlock) type = 'url'
    marks = [{ ...host, part: 'host' }]
    if (host.misleading) note = strings.realHost(host.host)
  }

  // Colours would cost on every frame of a stream, and would compete with a command's marks.
  const isColoured = call.status !== 'streaming' && (isQuery || type === 'block')
  const paint = useCodePaint(text, isColoured ? (isQuery ? 'sql' : language) : undefined)
  const quoted =
    !isBlock && type !== 'command' && NEEDS_QUOTES.test(text) && !(labelled && NUMERAL.test(text))
  return (
    <>
      <div data-cg-part="value" data-cg-type={type}>
        <LongText
          text={quoted && !host ? `"${text}"` : text}
          marks={marks}
          paint={paint}
          code={type !== 'text' && type !== 'prose'}
          exact
        />
      </div>
      {note && <div data-cg-part="caution">{note}</div>}
    </>
  )
}
