import type { AbstractAgent, ResumeEntry } from '@ag-ui/client'
import { patchToolCalls, type Call, type Gate } from '@callgate/core'
import { isApproved, isStopped } from './approval.js'
import { agUi } from './history.js'
import { canBeLeftOpen } from './mastra.js'
import { Mirror, type Mirrored } from './mirror.js'
import { Outbox } from './outbox.js'
import { ask, type AnswerInterrupt, type Asker, type Question } from './questions.js'
import { readMessages } from './read-messages.js'
import type { RunReader } from './read-run.js'

/** What a thread's backend is waiting for between runs: its interrupts, and its front-end calls. */
export class Thread {
  readonly mirror: Mirror
  readonly outbox: Outbox
  readonly #agent: AbstractAgent
  readonly #asker: Asker
  #questions: Question[] = []

  /** `onNews` hears of each answer or result that the backend has yet to get. */
  constructor(gate: Gate, agent: AbstractAgent, onNews: () => void, onInterrupt?: AnswerInterrupt) {
    const deliver = (call: Call): Promise<void> => {
      onNews()
      return this.outbox.add(call)
    }
    this.outbox = new Outbox(gate)
    this.mirror = new Mirror(gate, agent.threadId, deliver)
    this.#agent = agent
    const latestMessageId = (): string | undefined =>
      agent.messages.findLast(({ role }) => role === 'assistant' || role === 'user')?.id
    this.#asker = { gate, mirror: this.mirror, deliver, latestMessageId, onInterrupt, onHostAnswer: onNews }
  }

  /** After a run: asks about its interrupts, releases its front-end calls, and ends what it left hanging. */
  collect(run: RunReader, hostTools: string[] = []): void {
    const { mirror } = this
    const { messages, pendingInterrupts } = this.#agent
    readMessages(mirror, messages, { frontEnd: run.finished ? run.frontEnd : undefined, manual: !run.own })

    const earlier = this.#questions
    this.#questions = pendingInterrupts.map(
      (interrupt) =>
        earlier.find((known) => known.interrupt.id === interrupt.id) ??
        ask(this.#asker, interrupt, !run.live),
    )
    for (const question of earlier) if (!this.#questions.includes(question)) question.abandon()

    for (const mirrored of mirror.unanswered) {
      const stop = (): void => void this.#asker.gate.cancel(mirrored.key)
      if (!mirrored.local) {
        // Its result may yet come: after the resume, or from the host, whose tool it is.
        if (pendingInterrupts.length === 0 && !(run.finished && hostTools.includes(mirrored.name))) stop()
      } else if (mirror.callOf(mirrored)?.status === 'streaming') {
        if (!run.finished) stop()
        else if (run.pendingIds?.includes(mirrored.id) === false) mirror.withdraw(mirrored)
        else mirror.end(mirrored)
      }
    }
  }

  /** Whether anything is still being asked about, or still running here. */
  get isBusy(): boolean {
    return (
      this.#openLocalCalls().length > 0 || this.#questions.some((question) => question.state() === 'open')
    )
  }

  /** Whether the last thing to happen was Stop, and the backend is owed no yes. It is then not started again. */
  get wasStopped(): boolean {
    const latest = this.outbox.calls.at(-1)
    const stopped = latest ? isStopped(latest) : this.#questions.some((q) => q.state() === 'abandoned')
    return stopped && !this.#questions.some((question) => isApproved(question.call?.()))
  }

  /** Whether a person has had a part in what would be sent. */
  get heardFromPerson(): boolean {
    const isPersons = (call: Call): boolean => call.decision?.by === 'person' || !!call.completable
    return this.outbox.calls.some(isPersons) || this.#questions.some((question) => !question.call)
  }

  get unanswerable(): Question | undefined {
    return this.#questions.find((question) => question.state() === 'unanswerable')
  }

  /** Closes what is still open, so that the conversation can move on. */
  async abandon(): Promise<void> {
    const { gate } = this.#asker
    // Last first, so that ending one call never lets the next one start.
    const stopping = this.#openLocalCalls().reverse()
    await Promise.all([
      ...stopping.map(({ key }) => gate.cancel(key)),
      ...this.#questions.map((q) => q.abandon()),
    ])
  }

  /** Forgets abandoned interrupts, where cancelling them would cost the user's new message its answer. */
  dropAbandoned(): void {
    const isDroppable = (question: Question): boolean =>
      question.state() === 'abandoned' && canBeLeftOpen(question.interrupt)
    if (this.#questions.length === 0 || !this.#questions.every(isDroppable)) return
    this.#questions = []
    this.#agent.pendingInterrupts = []
  }

  /** Puts the calls whose delivery failed back in the outbox: one Retry, or one new message, serves them all. */
  retryFailed(): void {
    const { gate } = this.#asker
    for (const call of gate.getCalls())
      if (call.delivery?.status === 'failed' && this.mirror.owns(call)) void gate.retry(call.key)
  }

  /** Writes results into the agent's messages. Calls that an interrupt holds open are the backend's to answer. */
  async writeHistory(): Promise<void> {
    const agent = this.#agent
    readMessages(this.mirror, agent.messages)
    const resuming = agent.pendingInterrupts.length > 0
    const written = this.mirror.writeResults(agent.messages, resuming ? 'local' : 'all')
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
    this.retryFailed()
    for (const question of this.#questions.splice(0)) question.delivered?.()
    this.#agent.pendingInterrupts = []
    this.outbox.settle()
  }

  #openLocalCalls(): Mirrored[] {
    return [...this.mirror.unanswered].filter((mirrored) => mirrored.local && this.mirror.isOpen(mirrored))
  }
}
