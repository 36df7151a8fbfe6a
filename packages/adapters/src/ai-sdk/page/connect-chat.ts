import type { Gate } from '@callgate/core'
import { DefaultChatTransport, type AbstractChat, type ChatInit, type UIMessage } from 'ai'
import { createConnection } from './connection.js'
import { gateTransport } from './transport.js'

/** What `useChat` subscribes through. */
interface Subscriptions {
  '~registerMessagesCallback'(onChange: () => void): () => void
  '~registerStatusCallback'(onChange: () => void): () => void
}

/** What `connectChat` takes: the options of `Chat`, and one more. */
export interface ConnectChatOptions<Message extends UIMessage = UIMessage> extends ChatInit<Message> {
  /** How many calls in a row the page may answer with no person. The next one asks. Default: 20. */
  maxAutomaticAnswers?: number
}

/** A chat whose tool calls go through a gate. */
export type GatedChat<Chat> = Chat & {
  readonly gate: Gate
  /** The key for `<ToolCall>` of a part of this chat's messages. Undefined unless it is a tool part. */
  callKey(part: object): string | undefined
}

const chats = new WeakMap<object, { id: string }>()

/**
 * Makes the chat for a gate's conversation, to give to `useChat({ chat })`. `Chat` is the class from
 * `@ai-sdk/react`. It works with no component mounted. A gate has one chat: calling this again returns it.
 */
export function connectChat<Message extends UIMessage, Chat extends AbstractChat<Message> & Subscriptions>(
  gate: Gate,
  Chat: new (init: ChatInit<Message>) => Chat,
  options: ConnectChatOptions<Message> = {},
): GatedChat<Chat> {
  const {
    maxAutomaticAnswers = 20,
    transport = new DefaultChatTransport(),
    sendAutomaticallyWhen,
    ...init
  } = options
  if (typeof Chat !== 'function')
    throw new TypeError(
      'connectChat makes the chat. Give it the Chat class from @ai-sdk/react, not an instance.',
    )
  if (!(maxAutomaticAnswers >= 0)) throw new TypeError('maxAutomaticAnswers must be a number, zero or more.')
  const known = chats.get(gate)
  if (known && (init.id ?? known.id) !== known.id)
    throw new Error(`This gate belongs to the chat "${known.id}". Create a gate for each conversation.`)
  if (known) return known as GatedChat<Chat>

  const chat: Chat = new Chat({
    ...init,
    transport: gateTransport(gate, transport, (request) => {
      connection.beforeSend(request)
      return chat.messages
    }),
    sendAutomaticallyWhen: (state) => connection.isQuiet() && (sendAutomaticallyWhen?.(state) ?? false),
  })
  const connection = createConnection(gate, chat as unknown as AbstractChat<UIMessage>, maxAutomaticAnswers)
  chat['~registerMessagesCallback'](connection.sync)
  chat['~registerStatusCallback'](connection.sync)
  connection.sync()

  const abort = chat.stop
  chat.stop = () => {
    const aborted = abort()
    connection.stop()
    return aborted
  }
  chats.set(gate, chat)
  return Object.assign(chat, { gate, callKey: connection.keyOf })
}
