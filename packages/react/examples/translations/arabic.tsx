// Model-translated. Nobody who speaks Arabic has checked it.
import type { Strings } from '@callgate/react'
import { Fragment, type ReactNode } from 'react'

const number = (value: number): string => value.toLocaleString('ar-u-nu-arab')
const plurals = new Intl.PluralRules('ar')

/** A noun for one, for two, after 3 to 10, and after 11 to 99. */
type Noun = [one: string, two: string, few: string, many: string]

function count(value: number, [one, two, few, many]: Noun): string {
  const form = plurals.select(value)
  if (form === 'one') return one
  if (form === 'two') return two
  return `${number(value)} ${form === 'few' ? few : form === 'many' ? many : one}`
}

const CALL: Noun = ['استدعاء', 'استدعاءين', 'استدعاءات', 'استدعاءً']
const LINE: Noun = ['سطر', 'سطرين', 'أسطر', 'سطرًا']

const join = (parts: ReactNode[], word: string): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && word}
      {part}
    </Fragment>
  ))

/** Every string, in Arabic. Put `dir="rtl"` on an ancestor. */
export const arabic: Strings = {
  status: (status, awaitsResult) =>
    ({
      streaming: 'قيد التحضير',
      deciding: 'قيد الفحص',
      pending: 'يحتاج إلى موافقة',
      allowed: 'مسموح',
      running: awaitsResult ? 'في الانتظار' : 'قيد التشغيل',
      succeeded: 'تم',
      failed: 'فشل',
      denied: 'مرفوض',
      cancelled: 'أُلغي',
      interrupted: 'قوطع',
    })[status],

  decision({ action, by, scope, who, rule, yours }) {
    if (action === 'abstain') return 'تُرك ليجيب عنه شخص آخر'
    const verb = action === 'allow' ? 'سُمح به' : 'رُفض'
    if (by === 'rule' && rule)
      return (
        <>
          {verb} بموجب {yours ? 'قاعدتك' : 'القاعدة'} {rule}
        </>
      )
    const decider = {
      person: 'بقرار منك',
      mode: 'بحسب إعداد الأداة',
      rule: 'بموجب قاعدة',
      tool: 'بفحص من الأداة نفسها',
      handler: 'بقرار من التطبيق',
      managed: 'بقرار من المسؤول',
      timeout: 'لانتهاء المهلة دون رد',
      backend: 'في مكان آخر',
    }[by]
    const duration = scope === 'session' ? '، لهذه المحادثة' : scope === 'always' && '، من الآن فصاعدًا'
    return (
      <>
        {verb} {who ? <>بقرار من {who}</> : decider}
        {duration}
        {rule && <>: {rule}</>}
      </>
    )
  },
  unasked: (running) => (running ? 'يعمل دون سؤال' : 'نُفّذ دون سؤال'),
  edited: 'عُدّلت المعاملات قبل السماح.',
  stopped: (code) =>
    code === 'interrupted' ? 'أُوقف أثناء التشغيل، وربما يكون قد أحدث أثرًا.' : 'أُوقف قبل تشغيله.',
  argumentsHeading: 'المعاملات',
  resultHeading: 'النتيجة',
  stop: 'إيقاف',
  stopLabel: (tool) => `إيقاف ${tool}`,
  progressLabel: (tool) => `تقدّم ${tool}`,
  elapsed: (seconds) =>
    `${seconds < 60 ? '' : `${number(Math.floor(seconds / 60))} د `}${number(seconds % 60)} ث`,
  sending: 'جارٍ الإرسال…',
  deliveryFailed: 'لم يؤكّد الخادم ذلك.',
  unconfirmed: 'غير مؤكَّد',
  retry: 'إعادة المحاولة',
  announce: ({ tool, status }) => `${tool}: ${status}.`,
  announceMany: ({ calls, waiting, failed }) =>
    `تغيّرت حالة ${count(calls, CALL)}.` +
    (waiting ? ` بانتظار الموافقة: ${number(waiting)}.` : '') +
    (failed ? ` فشل: ${number(failed)}.` : ''),

  questionTitle: (tool) => <>هل تسمح بتشغيل {tool}؟</>,
  watchOnly: (tool) => <>تنتظر الأداة {tool} إجابة شخص آخر</>,
  fromProvider: (provider) => <>مقدَّمة من {provider}.</>,
  needsHuman: 'لا يسمح بهذا الاستدعاء إلا إنسان.',
  claims({ provider, claims }) {
    const words = {
      'read-only': 'تقرأ فقط',
      destructive: 'قد تحذف البيانات أو تستبدلها',
      idempotent: 'يمكن تكرارها بأمان',
      'open-world': 'تتصل بخدمات خارجية',
    }
    const list = claims.map((claim) => words[claim]).join(' و')
    return (
      <>
        يقول {provider ?? 'المزوّد'} إن هذه الأداة {list}. لم يُتحقَّق من ذلك.
      </>
    )
  },
  countdown: ({ seconds }) => `يُرفض بعد ${count(seconds, ['ثانية', 'ثانيتين', 'ثوانٍ', 'ثانية'])}`,
  allow: 'سماح',
  deny: 'رفض',
  moreChoices: 'خيارات أخرى',
  allowForSession: (what) => <>إجازة {what} في هذه المحادثة</>,
  allowAlways: (what) => <>إجازة {what} دائمًا</>,
  suggestionMeans: ({ label, what }) => (
    <>
      المقصود بـ «{label}»: {what}.
    </>
  ),
  denyForSession: (what) => <>حظر {what} في هذه المحادثة</>,
  denyAlways: (what) => <>حظر {what} دائمًا</>,
  denyWithReason: 'رفض مع ذكر السبب',
  reasonLabel: 'السبب',
  reasonHint: 'يقرأ المساعد هذا. اذكر ما ينبغي أن يفعله بدلًا من ذلك.',
  edit: 'تعديل',
  editLabel: 'المعاملات بصيغة JSON',
  allowEdited: 'سماح مع التعديلات',
  invalidJson: 'هذا ليس نص JSON صالحًا.',
  back: 'رجوع',
  describedTitle: (summary) => <>{summary}؟</>,
  previewLabel: 'ما الذي سيحدث',
  previewFailed: 'تعذّرت المعاينة، ولا يظهر هنا إلا ما طُلب.',
  reviewChanges: 'مراجعة التغييرات',
  discardChanges: 'تجاهل التغييرات',
  unsentChanges: 'في هذا الاستدعاء تغييرات لم تُرسَل.',
  deadlineFixed: 'الكتابة لا تمدّد المهلة.',
  lostChanges: 'أُغلق السؤال قبل إرسال ما كتبته.',
  retryAnswer: (answer) => <>إعادة الإرسال: {answer}</>,
  sendReply: 'إرسال',
  accept: 'قبول',
  decline: 'رفض',
  cancelPrompt: 'إلغاء',
  promptCountdown: ({ time }) => `يُغلق بعد ${time}`,
  promptFrom: (from) => <>سؤال من {from}:</>,
  deniedBefore: 'سبق رفض هذا الطلب نفسه.',
  promptWatchOnly: 'بانتظار إجابة شخص آخر.',
  openAddress: (host) => `فتح ${host}`,
  addressRefused: 'هذا ليس عنوان ويب، فلا يمكن فتحه.',
  approvals({ names, yours, needed }) {
    const all = yours ? ['أنت', ...names] : names
    const left = `الموافقات المطلوبة: ${number(needed)}.`
    return all.length ? (
      <>
        الموافقون: {join(all, ' و')}. {left}
      </>
    ) : (
      left
    )
  },
  remembered: (choice) => <>حُفظ الاختيار: {choice}</>,
  undo: 'تراجع',
  undone: 'لم يعد هذا الاختيار محفوظًا.',
  childCalls: (tool) => `استدعاءات ${tool}`,
  cardUnavailable: 'تعذّر تحميل جزء من هذه البطاقة. أعد تحميل الصفحة.',
  loadingResult: 'جارٍ تحميل النتيجة…',
  resultUnavailable: 'تعذّر تحميل النتيجة.',
  needsAnswer: 'يحتاج إلى إجابة',
  received: (kilobytes) => `${number(kilobytes)} ك.ب`,
  queued: 'مسموح، ينتظر دوره',
  waitingOutOfView: (calls) => `${number(calls)} في الانتظار`,
  refusal: (code = 'invalid') =>
    ({
      stale: 'تغيّر هذا الاستدعاء أو أُجيب عنه في مكان آخر، فلم تُستخدم إجابتك.',
      'needs-acknowledgement': 'يجب قبول تحذير هذه الأداة أولًا.',
      locked: 'هذا الخيار مقفل لهذه الأداة.',
      invalid: 'لم يُقبل ذلك.',
      denied: 'القواعد لا تسمح بذلك.',
      unavailable: 'لم تصل إجابتك. حاول مرة أخرى.',
    })[code],

  warningTitleAlways: (what) => <>هل تجيز {what} دائمًا؟</>,
  warningTitleSession: (what) => <>هل تجيز {what} في هذه المحادثة؟</>,
  genericWarning: 'قد تُجري هذه الأداة تغييرات يصعب التراجع عنها.',
  warningEffectAlways: 'ستعمل هذه الاستدعاءات دون سؤالك في كل محادثة، إلى أن تلغي ذلك.',
  warningEffectSession: 'ستعمل هذه الاستدعاءات دون سؤالك حتى نهاية هذه المحادثة.',
  warningConfirmAlways: 'السماح دائمًا',
  warningConfirmSession: 'السماح في هذه المحادثة',
  warningCancel: 'إلغاء',

  ruleCommand: (command) => command,
  ruleHost: (host) => host,
  rulePath: ({ folder, tool, kind }) => (
    <>
      {kind === 'write' ? 'الكتابة' : kind === 'read' ? 'القراءة' : <>استدعاءات {tool}</>} داخل {folder}
    </>
  ),
  ruleEquals: ({ argument, value }) => (
    <>
      الاستدعاءات التي قيمة {argument} فيها {value}
    </>
  ),
  ruleAnyCall: (tool) => <>كل استدعاءات {tool}</>,
  ruleConditions: (conditions) => (
    <>
      الاستدعاءات التي فيها{' '}
      {join(
        conditions.map(({ argument, type, value }) => (
          <>
            {argument} {{ equals: 'يساوي', command: 'يبدأ بـ', path: 'داخل', host: 'على' }[type]} {value}
          </>
        )),
        ' و',
      )}
    </>
  ),
  ruleTest: ({ argument, type, value }) => (
    <>
      {argument}{' '}
      {
        {
          equals: 'يساوي',
          prefix: 'يبدأ بـ',
          command: 'يساوي',
          path: 'داخل',
          host: 'على',
          glob: 'يطابق',
          max: 'لا يزيد على',
          domain: 'عنوان في',
        }[type]
      }{' '}
      {value}
    </>
  ),
  ruleWhere: (tests) => <>الاستدعاءات التي فيها {tests}</>,
  ruleEffect: ({ effect, folder, path, tool }) => (
    <>
      {{ read: 'القراءة', write: 'التعديل', delete: 'الحذف' }[effect]}
      {folder && <> داخل {folder}</>}
      {path && <> للمسار {path}</>}
      {tool && <> بواسطة {tool}</>}
    </>
  ),
  ruleInProject: ({ what, root }) => (
    <>
      {what} {root ? <>في المشروع {root}</> : 'في هذا المشروع'}
    </>
  ),
  touches: ({ effect, targets }) => (
    <>
      {{ read: 'يقرأ', write: 'يغيّر', delete: 'يحذف', use: 'يستخدم', run: 'يشغّل' }[effect]} {targets}
    </>
  ),
  touchesMore: 'غيرها',
  touchUnknown: (effect) => (effect === 'run' ? 'شيئًا يتعذّر فحصه' : 'مسارًا يتعذّر فحصه'),
  touchRoot: 'هذا المشروع',
  touchOutside: 'خارج هذا المشروع',
  touchProtected: 'محمي',
  askRuleEntry: (what) => <>اسأل دائمًا عن {what}</>,
  projectRules: 'ملفات المشروع',
  projectRulesHint: 'تسري على أدوات الملفات والأوامر. يستمر السؤال عن الملفات المحمية.',
  settingsReadOnly: 'لا يغيّر هذه الإعدادات إلا مالك المحادثة.',
  ruleList: (rules) => join(rules, ' و'),

  finishedRun: (tallies) =>
    tallies
      .map(({ kind, tool, calls }) => {
        if (kind === 'read') return `قراءة ${count(calls, ['ملف', 'ملفين', 'ملفات', 'ملفًا'])}`
        if (kind === 'write') return `إجراء ${count(calls, ['تغيير', 'تغييرين', 'تغييرات', 'تغييرًا'])}`
        if (kind === 'shell') return `تشغيل ${count(calls, ['أمر', 'أمرين', 'أوامر', 'أمرًا'])}`
        if (kind === 'url') return `فتح ${count(calls, ['صفحة', 'صفحتين', 'صفحات', 'صفحة'])}`
        return `تنفيذ ${count(calls, CALL)}${tool ? ` للأداة ${tool}` : ''}`
      })
      .join('، '),
  showMoreCalls: ({ calls, waiting, failed }) =>
    `عرض المزيد من ${count(calls, CALL)}` +
    (waiting ? `، بانتظار الموافقة: ${number(waiting)}` : '') +
    (failed ? `، فشل: ${number(failed)}` : ''),
  parallelCalls: (calls) => `بانتظار ردّك على ${count(calls, CALL)} أعلاه`,
  inboxLabel: 'الموافقات',
  inboxCount: ({ questions, more }) =>
    questions === 0
      ? 'لا شيء قيد الانتظار'
      : `الأسئلة قيد الانتظار: ${more ? 'أكثر من ' : ''}${number(questions)}`,
  inboxArrived: ({ conversation }) => `سؤال من ${conversation}.`,
  inboxLoading: 'جارٍ التحميل…',
  inboxOffline: 'غير متصل. قد لا تكون القائمة محدّثة.',
  inboxGone: 'لم يعد قيد الانتظار.',
  inboxMore: 'عرض المزيد',
  parallelLabel: 'استدعاءات طُلبت معًا',
  allowAll: 'السماح بالكل',
  denyAll: 'رفض الكل',
  answersRefused: (calls) => `لم يُجَب عن ${count(calls, CALL)}. راجع ما لا يزال ينتظر.`,
  offline: 'لا يوجد اتصال. قد تكون الاستدعاءات قديمة، ولا يمكن إرسال الإجابات حتى يعود الاتصال.',
  storageUnreadable: 'تعذّرت قراءة اختياراتك المحفوظة، لذا ستُسأل من جديد.',
  storageUnwritable: 'تعذّر حفظ اختيارك، فلن يدوم بعد هذه المحادثة.',

  noArguments: 'لا توجد معاملات',
  showRawText: 'النص الخام',
  fullText: 'النص الكامل',
  stillArriving: 'ما زال المزيد يصل',
  showAll: 'عرض الكل',
  showAllLines: (lines) => `عرض الكل (${count(lines, LINE)})`,
  showAllCharacters: (characters) => `عرض الكل (${count(characters, ['حرف', 'حرفان', 'أحرف', 'حرفًا'])})`,
  showAllItems: (items) => `عرض الكل (${count(items, ['عنصر', 'عنصران', 'عناصر', 'عنصرًا'])})`,
  showMoreFields: (fields) => `عرض بقية الحقول (${number(fields)})`,
  showLess: 'عرض أقل',
  scrollForRest: 'مرّر لقراءة البقية',
  uncoveredNote: 'لا توجد قاعدة تسمح بالجزء المحدَّد.',
  realHost: (host) => `يؤدي هذا العنوان إلى ${host}`,
  diffLabel: 'التغييرات',
  diffSummary: (added, removed) => `الأسطر المضافة: ${number(added)}، المحذوفة: ${number(removed)}`,
  lineAdded: 'مضاف',
  lineRemoved: 'محذوف',
  unchangedLines: (lines) => `لا تغيير في ${count(lines, LINE)}`,
  showUnchanged: 'عرض ما لم يتغيّر',
  noFinalLineBreak: 'لا يوجد فاصل أسطر في النهاية',

  noResult: 'لم تُرجع الأداة شيئًا.',
  emptyText: 'نص فارغ',
  resultError: 'خطأ',
  copy: 'نسخ',
  copied: 'تم النسخ',
  copyFailed: 'تعذّر النسخ',
  resultImage: 'صورة أرجعتها الأداة',
  resultAudio: 'مقطع صوتي أرجعته الأداة',
  imageFailed: 'تعذّر عرض الصورة.',
  loadImage: (host) => `تحميل الصورة من ${host}`,
  download: 'تنزيل',
  showMoreParts: (remaining) => `عرض المزيد (المتبقي ${number(remaining)})`,

  fileChange: (change) =>
    ({
      create: 'ملف جديد',
      edit: 'يعدّل الملف',
      replace: 'يستبدل الملف',
      delete: 'يحذف الملف',
      none: 'لا تغيير',
    })[change],
  textBefore: 'قبل',
  textAfter: 'بعد',
  maskedValue: 'مخفي',
  outputLabel: 'المخرجات',
  outputCut: 'حُذفت المخرجات الأقدم.',

  formLoading: 'جارٍ تحميل النموذج…',
  formUnavailable: 'تعذّر تحميل النموذج. يمكنك كتابة JSON هنا بدلًا منه.',
  formEditAsJson: 'التعديل بصيغة JSON',
  formValue: 'القيمة',
  formAnswer: 'إجابتك',
  formOptional: 'اختياري',
  formReadOnly: 'لا يمكن تغييره',
  formSecretKept: 'مخفي. اكتب لاستبداله.',
  formOriginally: (text) => `في الأصل ${text}`,
  formHiddenCharacters: 'في هذا النص محارف خفية:',
  formYes: 'نعم',
  formNo: 'لا',
  formNone: 'لا شيء',
  formChoose: 'اختر…',
  formOther: 'غير ذلك',
  formOtherLabel: (label) => `${label}: غير ذلك`,
  formItem: (label, position) => `${label} ${number(position)}`,
  formAdd: 'إضافة',
  formAddLabel: (label) => `إضافة: ${label}`,
  formRemove: 'إزالة',
  formRemoveLabel: (label) => `إزالة: ${label}`,
  formClear: 'مسح',
  formClearLabel: (label) => `مسح: ${label}`,
  formRequired: 'املأ هذا الحقل.',
  formChoiceRequired: 'اختر أحد الخيارات.',
  formWrongType: (type) =>
    ({
      string: 'أدخل نصًا بين علامتي اقتباس.',
      number: 'أدخل عددًا، مثل 12 أو 12.5.',
      integer: 'أدخل عددًا صحيحًا.',
      boolean: 'أدخل true أو false.',
      array: 'أدخل قائمة بين قوسين مربّعين.',
      object: 'أدخل كائنًا بين قوسين معقوفين.',
    })[type],
  formTooSmall: (limit, exclusive) => (exclusive ? `أدخل أكثر من ${limit}.` : `أدخل ${limit} أو أكثر.`),
  formTooLarge: (limit, exclusive) => (exclusive ? `أدخل أقل من ${limit}.` : `أدخل ${limit} أو أقل.`),
  formNotMultiple: (step) => `أدخل أحد مضاعفات ${step}.`,
  formTooShort: (limit) => `أقل عدد للأحرف هو ${number(limit)}.`,
  formTooLong: (limit) => `أكبر عدد للأحرف هو ${number(limit)}.`,
  formTooFew: (limit) => `أقل عدد للعناصر هو ${number(limit)}.`,
  formTooMany: (limit) => `أكبر عدد للعناصر هو ${number(limit)}.`,
  formRepeated: 'اذكر كل عنصر مرة واحدة فقط.',
  formWrongFormat: (format = '') =>
    new Map([
      ['email', 'أدخل عنوان بريد إلكتروني، مثل name@example.com.'],
      ['uri', 'أدخل عنوانًا كاملًا، مثل https://example.com.'],
      ['date', 'أدخل تاريخًا، مثل 2030-01-31.'],
      ['date-time', 'أدخل تاريخًا ووقتًا، مثل 2030-01-31T09:30:00Z.'],
    ]).get(format) ?? 'هذه ليست الصيغة المطلوبة.',
  formIssue: ({ message }) => `لا تقبل الأداة هذا: ${message}`,
  formDropped: 'ستتجاهل الأداة هذا. أزِله.',
  formNotAccepted: 'هذا غير مقبول هنا. أزِله.',
  formChangedReadOnly: 'لا يمكن تغيير هذا. أعِد قيمته السابقة.',

  settingsLabel: 'إعدادات الأدوات',
  searchTools: 'البحث في الأدوات',
  toolsFound: (tools) =>
    tools ? `عُثر على ${count(tools, ['أداة', 'أداتين', 'أدوات', 'أداة'])}` : 'لا توجد أداة مطابقة.',
  noTools: 'لا توجد أدوات بعد.',
  builtInTools: 'مدمجة',
  defaultMode: 'الوضع الافتراضي',
  defaultModeHint: 'للأدوات التي ليس لها إعداد خاص. لا يُسمح افتراضيًا بأداة عليها تحذير.',
  mode: (mode) => ({ 'always-allow': 'السماح دائمًا', confirm: 'اسألني', disabled: 'معطّلة' })[mode],
  modeLabel: (tool) => `وضع ${tool}`,
  resetMode: 'إعادة ضبط',
  resetModeLabel: (tool) => `إعادة ضبط وضع ${tool}`,
  hasWarning: 'استخدمها بحذر',
  locked: (lock) =>
    ({
      'managed-deny': 'عطّلها المسؤول.',
      'managed-ask': 'يشترط المسؤول الموافقة على كل استدعاء.',
      host: 'عطّلها هذا التطبيق.',
    })[lock],
  forThisChat: 'هذه المحادثة فقط',
  setByApp: 'حدّدها التطبيق',
  rulesLabel: (tool) => `قواعد ${tool}`,
  ruleEntry: ({ action, what }) => (
    <>
      {action === 'allow' ? 'إجازة' : 'حظر'} {what}
    </>
  ),
  revoke: 'سحب',
  revoked: 'سُحبت القاعدة.',
  changeRefused: (code) =>
    code === 'unavailable'
      ? 'لم يصل التغيير. حاول مرة أخرى.'
      : code === 'locked'
        ? 'هذا الإعداد مقفل.'
        : 'لم يُطبَّق التغيير.',
}
