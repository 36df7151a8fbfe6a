import type { AbstractAgent, ResumeEntry } from '@ag-ui/client'
import { patchToolCalls } from '@callgate/core'
import type { Link } from '@callgate/core/link'
import { agUi } from './history.js'
import { canBeLeftOpen } from './mastra.js'
import { ask, type AnswerInterrupt, type Asker, type Question } from './questions.js'
import { readMessages } from './read-messages.js'
import type { RunReader } from './read-run.js'
import { Results } from './results.js'

/** A thread between runs: its open interrupts, and the results that its messages lack. */
export class Thread {
  readonly results: Results
  readonly #link: Link
  readonly #agent: AbstractAgent
  readonly #asker: Asker
  #questions: Question[] = []

  constructor(link: Link, agent: AbstractAgent, onInterrupt?: AnswerInterrupt) {
    this.results = new Results(link)
    this.#link = link
    this.#agent = agent
    const latestMessageId = (): string | undefined =>
      agent.messages.findLast(({ role }) => role === 'assistant' || role === 'user')?.id
    this.#asker = { link, latestMessageId, onInterrupt }
  }

  /** After a run: asks about its interrupts, releases its front-end calls, and ends what it left hanging. */
  collect(run: RunReader, hostTools: string[] = []): void {
    const { results } = this
    const { messages, pendingInterrupts } = this.#agent
    const frontEnd = run.finished ? run.frontEnd : undefined
    readMessages(this.#link, results, messages, { frontEnd, manual: !run.own })

    const earlier = this.#questions
    this.#questions = pendingInterrupts.map(
      (interrupt) =>
        earlier.find((known) => known.interrupt.id === interrupt.id) ??
        ask(this.#asker, interrupt, !run.live),
    )
    for (const question of earlier) if (!this.#questions.includes(question)) question.abandon()

    for (const linked of results.missing) {
      if (!linked.local) {
        // Its result may yet come: after the resume, or from the host, whose tool it is.
        if (pendingInterrupts.length === 0 && !(run.finished && hostTools.includes(linked.name)))
          linked.abandon()
      } else if (linked.current()?.status === 'streaming') {
        if (!run.finished) linked.abandon()
        else if (run.pendingIds?.includes(linked.id) === false) results.withdraw(linked)
        else linked.end()
      }
    }
  }

  /** Whether any interrupt still lacks its answer. */
  get isAsking(): boolean {
    return this.#questions.some((question) => question.state() === 'open')
  }

  get unanswerable(): Question | undefined {
    return this.#questions.find((question) => question.state() === 'unanswerable')
  }

  /** Closes what is still open, so that the conversation can move on. */
  async abandon(): Promise<void> {
    const cancelling = this.#link.cancelQuestions()
    for (const question of this.#questions) question.abandon()
    await cancelling
  }

  /** Forgets abandoned interrupts, where cancelling them would cost the user's new message its answer. */
  dropAbandoned(): void {
    const isDroppable = (question: Question): boolean =>
      question.state() === 'abandoned' && canBeLeftOpen(question.interrupt)
    if (this.#questions.length === 0 || !this.#questions.every(isDroppable)) return
    this.#questions = []
    this.#agent.pendingInterrupts = []
  }

  /** Writes results into the agent's messages. Calls that an interrupt holds open are the backend's to answer. */
  async writeHistory(): Promise<void> {
    const agent = this.#agent
    readMessages(this.#link, this.results, agent.messages)
    const resuming = agent.pendingInterrupts.length > 0
    const written = this.results.write(agent.messages, resuming ? 'local' : 'all')
    if (written !== agent.messages) agent.setMessages(written)
    if (resuming) return
    const [before, length] = [agent.messages, agent.messages.length]
    const patched = await patchToolCalls(before, { format: agUi })
    // The host may have added a message meanwhile.
    if (agent.messages !== before || before.length !== length) return this.writeHistory()
    if (patched !== before) agent.setMessages(patched)
  }

  /** One entry for every open interrupt. Those that the host gives come first. */
  resume(given: ResumeEntry[] = []): ResumeEntry[] | undefined {
    const rest = this.#agent.pendingInterrupts
      .filter(({ id }) => !given.some((entry) => entry.interruptId === id))
      .map(({ id }): ResumeEntry => {
        const question = this.#questions.find(({ interrupt }) => interrupt.id === id)
        return question?.entry() ?? { interruptId: id, status: 'cancelled' }
      })
    return given.length + rest.length > 0 ? [...given, ...rest] : undefined
  }

  /** The backend has taken the run's answers, so none of them is sent again. */
  delivered(): void {
    void this.abandon()
    for (const question of this.#questions.splice(0)) question.delivered?.()
    this.#agent.pendingInterrupts = []
    this.#link.carry().confirm()
  }
}
