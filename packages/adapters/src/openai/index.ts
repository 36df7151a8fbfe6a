export * from '../wire/public.js'
export { openaiChat } from './chat.js'
export type { ChatMessage } from './chat-history.js'
