import { openaiChat } from '@callgate/adapters/openai'
import { patchToolCalls, type Tool } from '@callgate/core'
import { createGateServer, type EndedTurn, type GateServer, type GateStore } from '@callgate/server'
import type OpenAI from 'openai'

type Message = OpenAI.ChatCompletionMessageParam

/** What the example takes from the app around it. */
export interface App {
  store: GateStore
  tools: Tool[]
  openai: OpenAI
  model: string
  signedInUser(request: Request): Promise<{ id: string; name: string } | undefined>
  ownerOf(conversation: string): Promise<string>
  history: {
    load(conversation: string): Promise<Message[]>
    /** Adds messages, or replaces those that were saved under the same id. */
    save(conversation: string, id: string, messages: Message[]): Promise<void>
  }
}

export async function startChatServer(app: App): Promise<{ server: GateServer; askModel: typeof askModel }> {
  const { store, tools, openai, model, signedInUser, ownerOf, history } = app

  const server = createGateServer({
    store, // leave it out for PGlite in ./.callgate
    async authorize(request, conversation) {
      const user = await signedInUser(request)
      if (!user || user.id !== (await ownerOf(conversation))) return undefined
      return { person: user.id, name: user.name, access: 'answer' }
    },
    configure: async (conversation) => ({ owner: await ownerOf(conversation), tools }),
    onTurnEnd, // optional: see "Turns that outlive the request"
  })
  await server.start()

  async function askModel(conversation: string, after?: string): Promise<void> {
    const chat = server.conversation(conversation)
    const offered = openaiChat.tools(await chat.getTools())
    const stream = await openai.chat.completions.create({
      model,
      stream: true,
      ...(offered.length > 0 && { tools: offered }), // some servers refuse an empty list
      messages: await patchToolCalls(await history.load(conversation), { format: openaiChat }),
    })
    await chat.submit(openaiChat.read(stream), { after }) // resolves when the stream has ended
  }

  async function onTurnEnd({ id, conversation, reply, calls }: EndedTurn): Promise<void> {
    if (!reply) return // the stream broke, and nothing ran
    await history.save(conversation, id, [...(reply as Message[]), ...openaiChat.results(calls)])
    const wasStopped = calls.some((call) => call.status === 'cancelled')
    if (calls.length > 0 && !wasStopped) await askModel(conversation, id)
  }

  return { server, askModel }
}
