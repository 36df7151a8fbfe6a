import type { AnswerCommitter } from '../approval/answers.js'
import { scopeOf } from '../approval/check-answer.js'
import type { Approval } from '../approval/create-approval.js'
import { reduce } from '../calls/reduce.js'
import type { Calls } from '../store/calls.js'
import type { Shortcut } from '../store/commit.js'
import type { Ledger } from '../store/ledger.js'
import type { RunOrder } from '../turns/run-order.js'
import type { Runner } from './runner.js'

interface Needs {
  calls: Pick<Calls, 'commit' | 'now'>
  ledger?: Pick<Ledger, 'offerClaim'>
  approval: Pick<Approval, 'bindingOf' | 'isPermitted'>
  runner: Pick<Runner, 'claimOn'>
  isDue: RunOrder['isDue']
  refreshChoices(): Promise<void>
}

/**
 * Commits people's answers. A ledger can store an allow together with its claim, which saves a write. That is only
 * for a call that could start this instant: on any doubt the allow is committed alone, and the runner takes it up.
 */
export function createEarlyClaim({
  calls,
  ledger,
  approval,
  runner,
  isDue,
  refreshChoices,
}: Needs): AnswerCommitter {
  return (asked, answer) => {
    // Handlers are asked about these after `validate` is, and may take any time.
    const isWeighed = answer.args !== undefined || asked.manual
    // A grant is made once the answer is stored, and must not wait behind the handler.
    const isStanding = scopeOf(asked, answer) !== 'once'
    if (!ledger?.offerClaim || isWeighed || isStanding) return (proposal) => calls.commit(asked.key, proposal)

    // `validate` runs next. What it finds holds only if no earlier call can still change it.
    const isCheckedInTurn = isDue(asked)
    let begin: (() => void) | undefined

    const saveClaimed: Shortcut = async (allowed, pending) => {
      const offer = allowed.status === 'allowed' && ledger.offerClaim!()
      if (!offer) return undefined
      await refreshChoices()
      const binding = approval.bindingOf(allowed)
      if (!binding?.handler || (binding.tool?.validate && !isCheckedInTurn)) return undefined
      if (!isDue(allowed) || !approval.isPermitted(allowed)) return undefined
      const claim = runner.claimOn(allowed, binding)
      const claimed = claim && reduce(allowed, claim.change(), calls.now())
      if (claimed?.status !== 'running' || !(await offer.save(claimed, pending))) return undefined
      begin = () => claim!.begin(claimed, offer.letReceiptOut())
      return claimed
    }
    return (proposal) => calls.commit(asked.key, proposal, undefined, saveClaimed).finally(() => begin?.())
  }
}
