import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { messageOf } from '../agent/failure.js'
import { newChat, type Chat } from '../chat/chat.js'
import { readSavedChat, writeSavedChat } from '../chat/saved-chat.js'

export function loadChat(file: string): Chat {
  try {
    return existsSync(file) ? readSavedChat(readFileSync(file, 'utf8')).chat : newChat()
  } catch (cause) {
    throw new Error(`${file} can’t be opened. ${messageOf(cause)} Move it away to start a new chat.`, {
      cause,
    })
  }
}

/** Renames into place, so that a crash leaves the old file or the new one, never half of either. */
export function saveChat(file: string, chat: Chat): void {
  writeFileSync(`${file}.next`, writeSavedChat({ chat }))
  renameSync(`${file}.next`, file)
}
