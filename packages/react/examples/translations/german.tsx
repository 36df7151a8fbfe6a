// Model-translated. Nobody who speaks German has checked it.
import type { Strings } from '@callgate/react'
import { Fragment, type ReactNode } from 'react'

const number = (value: number): string => value.toLocaleString('de')
const count = (value: number, one: string, many: string): string =>
  `${number(value)} ${value === 1 ? one : many}`

const join = (parts: ReactNode[], word: string): ReactNode =>
  parts.map((part, index) => (
    <Fragment key={index}>
      {index > 0 && (index === parts.length - 1 ? ` ${word} ` : ', ')}
      {part}
    </Fragment>
  ))

/** Every string, in German. */
export const german: Strings = {
  status: (status, awaitsResult) =>
    ({
      streaming: 'Wird vorbereitet',
      deciding: 'Wird geprüft',
      pending: 'Freigabe nötig',
      allowed: 'Erlaubt',
      running: awaitsResult ? 'Wartet' : 'Läuft',
      succeeded: 'Fertig',
      failed: 'Fehlgeschlagen',
      denied: 'Abgelehnt',
      cancelled: 'Abgebrochen',
      interrupted: 'Unterbrochen',
    })[status],

  decision({ action, by, scope, who, rule, yours }) {
    if (action === 'abstain') return 'Jemand anderem überlassen'
    const verb = action === 'allow' ? 'erlaubt' : 'abgelehnt'
    if (by === 'rule' && rule)
      return (
        <>
          Durch {yours ? 'Ihre' : 'die'} Regel {rule} {verb}
        </>
      )
    const decider = {
      person: 'Von Ihnen',
      mode: 'Durch die Einstellung des Werkzeugs',
      rule: 'Durch eine Regel',
      tool: 'Durch die Prüfung des Werkzeugs',
      handler: 'Von der App',
      managed: 'Von der Administration',
      timeout: 'Mangels rechtzeitiger Antwort',
      backend: 'An anderer Stelle',
    }[by]
    const duration = scope === 'session' ? ' für diesen Chat' : scope === 'always' && ' dauerhaft'
    return (
      <>
        {who ? <>Von {who}</> : decider}
        {duration} {verb}
        {rule && <>: {rule}</>}
      </>
    )
  },
  unasked: (running) => (running ? 'Läuft ohne Nachfrage' : 'Ohne Nachfrage ausgeführt'),
  edited: 'Die Argumente wurden vor der Freigabe bearbeitet.',
  stopped: (code) =>
    code === 'interrupted'
      ? 'Während der Ausführung gestoppt. Der Aufruf kann bereits gewirkt haben.'
      : 'Vor der Ausführung gestoppt.',
  argumentsHeading: 'Argumente',
  resultHeading: 'Ergebnis',
  stop: 'Stoppen',
  stopLabel: (tool) => `${tool} stoppen`,
  progressLabel: (tool) => `Fortschritt von ${tool}`,
  elapsed: (seconds) => (seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`),
  sending: 'Wird gesendet …',
  deliveryFailed: 'Der Server hat dies nicht bestätigt.',
  unconfirmed: 'Nicht bestätigt',
  retry: 'Erneut versuchen',
  announce: ({ tool, status }) => `${tool}: ${status}.`,
  announceMany: ({ calls, waiting, failed }) =>
    `${count(calls, 'Aufruf', 'Aufrufe')} geändert.` +
    (waiting ? ` ${count(waiting, 'braucht', 'brauchen')} eine Freigabe.` : '') +
    (failed ? ` ${count(failed, 'ist', 'sind')} fehlgeschlagen.` : ''),

  questionTitle: (tool) => <>Darf {tool} ausgeführt werden?</>,
  watchOnly: (tool) => <>{tool} wartet auf die Antwort einer anderen Person</>,
  fromProvider: (provider) => <>Bereitgestellt von {provider}.</>,
  needsHuman: 'Nur ein Mensch kann diesen Aufruf erlauben.',
  claims({ provider, claims }) {
    const words = {
      'read-only': 'nur liest',
      destructive: 'Daten löschen oder überschreiben kann',
      idempotent: 'gefahrlos wiederholbar ist',
      'open-world': 'auf externe Dienste zugreift',
    }
    const list = join(
      claims.map((claim) => words[claim]),
      'und',
    )
    return (
      <>
        {provider ?? 'Der Anbieter'} gibt an, dass dieses Werkzeug {list}. Das ist nicht geprüft.
      </>
    )
  },
  countdown: ({ time }) => `Ablehnung in ${time}`,
  allow: 'Erlauben',
  deny: 'Ablehnen',
  moreChoices: 'Weitere Optionen',
  allowForSession: (what) => <>In diesem Chat {what} erlauben</>,
  allowAlways: (what) => <>Immer {what} erlauben</>,
  suggestionMeans: ({ label, what }) => (
    <>
      „{label}“ bedeutet: {what}.
    </>
  ),
  denyForSession: (what) => <>In diesem Chat {what} sperren</>,
  denyAlways: (what) => <>Immer {what} sperren</>,
  denyWithReason: 'Mit Begründung ablehnen',
  reasonLabel: 'Begründung',
  reasonHint: 'Der Assistent liest dies. Schreiben Sie, was er stattdessen tun soll.',
  edit: 'Bearbeiten',
  editLabel: 'Argumente als JSON',
  allowEdited: 'Mit Änderungen erlauben',
  invalidJson: 'Das ist kein gültiges JSON.',
  back: 'Zurück',
  describedTitle: (summary) => <>{summary}?</>,
  previewLabel: 'Was geschehen würde',
  previewFailed: 'Die Vorschau ist fehlgeschlagen. Zu sehen ist nur, was verlangt wurde.',
  reviewChanges: 'Änderungen prüfen',
  discardChanges: 'Änderungen verwerfen',
  unsentChanges: 'Dieser Aufruf hat Änderungen, die noch nicht gesendet wurden.',
  deadlineFixed: 'Tippen verlängert die Frist nicht.',
  lostChanges: 'Die Frage wurde geschlossen, bevor Ihre Eingabe gesendet war.',
  retryAnswer: (answer) => <>Erneut senden: {answer}</>,
  sendReply: 'Senden',
  accept: 'Annehmen',
  decline: 'Ablehnen',
  cancelPrompt: 'Abbrechen',
  promptCountdown: ({ time }) => `Schließt in ${time}`,
  promptFrom: (from) => <>{from} fragt:</>,
  deniedBefore: 'Dieselbe Anfrage wurde bereits abgelehnt.',
  promptWatchOnly: 'Wartet auf die Antwort einer anderen Person.',
  openAddress: (host) => `${host} öffnen`,
  addressRefused: 'Das ist keine Webadresse und lässt sich daher nicht öffnen.',
  approvals({ names, yours, needed }) {
    const all = yours ? ['Ihnen', ...names] : names
    const people = count(needed, 'Person muss', 'Personen müssen')
    return all.length ? (
      <>
        Erlaubt von {join(all, 'und')}. Noch {people} zustimmen.
      </>
    ) : (
      `${people} zustimmen.`
    )
  },
  remembered: (choice) => <>Gemerkt: {choice}</>,
  undo: 'Rückgängig',
  undone: 'Diese Wahl gilt nicht mehr.',
  childCalls: (tool) => `Aufrufe von ${tool}`,
  cardUnavailable: 'Ein Teil dieser Karte konnte nicht geladen werden. Laden Sie die Seite neu.',
  loadingResult: 'Das Ergebnis wird geladen …',
  resultUnavailable: 'Das Ergebnis konnte nicht geladen werden.',
  needsAnswer: 'Antwort nötig',
  received: (kilobytes) => `${number(kilobytes)} kB`,
  queued: 'Erlaubt, noch nicht an der Reihe',
  waitingOutOfView: (calls) => count(calls, 'wartet', 'warten'),
  refusal: (code = 'invalid') =>
    ({
      stale: 'Der Aufruf wurde geändert oder anderswo beantwortet. Ihre Antwort wurde nicht verwendet.',
      'needs-acknowledgement': 'Die Warnung dieses Werkzeugs muss zuerst bestätigt werden.',
      locked: 'Diese Wahl ist für das Werkzeug gesperrt.',
      invalid: 'Das wurde nicht angenommen.',
      denied: 'Die Regeln lassen das nicht zu.',
      unavailable: 'Ihre Antwort ist nicht angekommen. Versuchen Sie es erneut.',
    })[code],

  warningTitleAlways: (what) => <>Immer {what} erlauben?</>,
  warningTitleSession: (what) => <>In diesem Chat {what} erlauben?</>,
  genericWarning: 'Dieses Werkzeug kann Änderungen vornehmen, die sich schwer rückgängig machen lassen.',
  warningEffectAlways: 'Diese Aufrufe laufen in jedem Chat ohne Nachfrage, bis Sie das widerrufen.',
  warningEffectSession: 'Diese Aufrufe laufen für den Rest dieses Chats ohne Nachfrage.',
  warningConfirmAlways: 'Immer erlauben',
  warningConfirmSession: 'In diesem Chat erlauben',
  warningCancel: 'Abbrechen',

  ruleCommand: (command) => command,
  ruleHost: (host) => host,
  rulePath: ({ folder, tool, kind }) => (
    <>
      {kind === 'write' ? 'Schreibzugriffe' : kind === 'read' ? 'Lesezugriffe' : <>Aufrufe von {tool}</>} in{' '}
      {folder}
    </>
  ),
  ruleEquals: ({ argument, value }) => (
    <>
      Aufrufe mit {argument} gleich {value}
    </>
  ),
  ruleAnyCall: (tool) => <>alle Aufrufe von {tool}</>,
  ruleConditions: (conditions) => (
    <>
      Aufrufe mit{' '}
      {join(
        conditions.map(({ argument, type, value }) => (
          <>
            {argument} {{ equals: 'gleich', command: 'beginnend mit', path: 'in', host: 'auf' }[type]} {value}
          </>
        )),
        'und',
      )}
    </>
  ),
  ruleTest: ({ argument, type, value }) => (
    <>
      {argument}{' '}
      {
        {
          equals: 'gleich',
          prefix: 'beginnend mit',
          command: 'gleich',
          path: 'in',
          host: 'auf',
          glob: 'passend zu',
          max: 'höchstens',
          domain: 'bei',
        }[type]
      }{' '}
      {value}
    </>
  ),
  ruleWhere: (tests) => <>Aufrufe mit {tests}</>,
  ruleEffect: ({ effect, folder, path, tool }) => (
    <>
      {{ read: 'Lesen', write: 'Ändern', delete: 'Löschen' }[effect]}
      {folder && <> in {folder}</>}
      {path && <> von {path}</>}
      {tool && <> mit {tool}</>}
    </>
  ),
  ruleInProject: ({ what, root }) => (
    <>
      {what} {root ? <>im Projekt {root}</> : 'in diesem Projekt'}
    </>
  ),
  touches: ({ effect, targets }) => (
    <>
      {{ read: 'Liest', write: 'Ändert', delete: 'Löscht', use: 'Verwendet', run: 'Startet' }[effect]}{' '}
      {targets}
    </>
  ),
  touchesMore: 'weitere',
  touchUnknown: (effect) => (effect === 'run' ? 'etwas Unprüfbares' : 'einen unprüfbaren Pfad'),
  touchRoot: 'dieses Projekt',
  touchOutside: 'außerhalb des Projekts',
  touchProtected: 'geschützt',
  askRuleEntry: (what) => <>Immer nachfragen: {what}</>,
  projectRules: 'Projektdateien',
  projectRulesHint: 'Gilt für Datei- und Befehlswerkzeuge. Bei geschützten Dateien wird weiter gefragt.',
  settingsReadOnly: 'Nur wer diese Unterhaltung besitzt, kann die Einstellungen ändern.',
  ruleList: (rules) => join(rules, 'und'),

  finishedRun: (tallies) =>
    tallies
      .map(({ kind, tool, calls }) => {
        if (kind === 'read') return `${count(calls, 'Datei', 'Dateien')} gelesen`
        if (kind === 'write') return `${count(calls, 'Änderung', 'Änderungen')} vorgenommen`
        if (kind === 'shell') return `${count(calls, 'Befehl', 'Befehle')} ausgeführt`
        if (kind === 'url') return `${count(calls, 'Seite', 'Seiten')} geöffnet`
        return count(calls, 'Aufruf', 'Aufrufe') + (tool ? ` von ${tool}` : '')
      })
      .join(', '),
  showMoreCalls: ({ calls, waiting, failed }) =>
    `Mehr von ${count(calls, 'weiterem Aufruf', 'weiteren Aufrufen')} anzeigen` +
    (waiting ? `, ${count(waiting, 'braucht', 'brauchen')} eine Freigabe` : '') +
    (failed ? `, ${number(failed)} fehlgeschlagen` : ''),
  parallelCalls: (calls) => `${count(calls, 'Aufruf wartet', 'Aufrufe warten')} oben`,
  inboxLabel: 'Freigaben',
  inboxCount: ({ questions, more }) =>
    questions === 0
      ? 'Nichts wartet'
      : `${more ? 'Mehr als ' : ''}${questions.toLocaleString('de')} ${questions === 1 ? 'Frage wartet' : 'Fragen warten'}`,
  inboxArrived: ({ conversation }) => `Frage aus ${conversation}.`,
  inboxLoading: 'Wird geladen …',
  inboxOffline: 'Offline. Vielleicht nicht aktuell.',
  inboxGone: 'Wartet nicht mehr.',
  inboxMore: 'Mehr anzeigen',
  parallelLabel: 'Gemeinsam gestellte Aufrufe',
  allowAll: 'Alle erlauben',
  denyAll: 'Alle ablehnen',
  answersRefused: (calls) =>
    `${count(calls, 'Aufruf wurde', 'Aufrufe wurden')} nicht beantwortet. Prüfen Sie, was noch wartet.`,
  offline: 'Offline. Aufrufe sind vielleicht veraltet, und Antworten lassen sich erst mit Verbindung senden.',
  storageUnreadable: 'Ihre gespeicherten Entscheidungen sind nicht lesbar, daher werden Sie erneut gefragt.',
  storageUnwritable: 'Ihre Entscheidung wurde nicht gespeichert und gilt nur in diesem Chat.',

  noArguments: 'Keine Argumente',
  showRawText: 'Rohtext',
  fullText: 'Vollständiger Text',
  stillArriving: 'Weiteres trifft noch ein',
  showAll: 'Alles anzeigen',
  showAllLines: (lines) => `Alle ${number(lines)} Zeilen anzeigen`,
  showAllCharacters: (characters) => `Alle ${number(characters)} Zeichen anzeigen`,
  showAllItems: (items) => `Alle ${number(items)} Einträge anzeigen`,
  showMoreFields: (fields) => `${count(fields, 'weiteres Feld', 'weitere Felder')} anzeigen`,
  showLess: 'Weniger anzeigen',
  scrollForRest: 'Für den Rest scrollen',
  uncoveredNote: 'Keine Regel erlaubt den markierten Teil.',
  realHost: (host) => `Diese Adresse führt zu ${host}`,
  diffLabel: 'Änderungen',
  diffSummary: (added, removed) =>
    `${count(added, 'Zeile', 'Zeilen')} hinzugefügt, ${number(removed)} entfernt`,
  lineAdded: 'Hinzugefügt',
  lineRemoved: 'Entfernt',
  unchangedLines: (lines) => count(lines, 'unveränderte Zeile', 'unveränderte Zeilen'),
  showUnchanged: 'Unverändertes anzeigen',
  noFinalLineBreak: 'Kein Zeilenumbruch am Ende',

  noResult: 'Das Werkzeug hat nichts zurückgegeben.',
  emptyText: 'leerer Text',
  resultError: 'Fehler',
  copy: 'Kopieren',
  copied: 'Kopiert',
  copyFailed: 'Kopieren fehlgeschlagen',
  resultImage: 'Vom Werkzeug geliefertes Bild',
  resultAudio: 'Vom Werkzeug gelieferte Tonaufnahme',
  imageFailed: 'Das Bild lässt sich nicht anzeigen.',
  loadImage: (host) => `Bild von ${host} laden`,
  download: 'Herunterladen',
  showMoreParts: (remaining) => `Mehr anzeigen (noch ${number(remaining)})`,

  fileChange: (change) =>
    ({
      create: 'Neue Datei',
      edit: 'Ändert die Datei',
      replace: 'Ersetzt die Datei',
      delete: 'Löscht die Datei',
      none: 'Keine Änderung',
    })[change],
  textBefore: 'Vorher',
  textAfter: 'Nachher',
  maskedValue: 'Verborgen',
  outputLabel: 'Ausgabe',
  outputCut: 'Frühere Ausgabe wurde verworfen.',

  formLoading: 'Formular wird geladen…',
  formUnavailable: 'Das Formular ließ sich nicht laden. Sie können hier stattdessen JSON schreiben.',
  formEditAsJson: 'Als JSON bearbeiten',
  formValue: 'Wert',
  formAnswer: 'Ihre Antwort',
  formOptional: 'freiwillig',
  formReadOnly: 'Nicht änderbar',
  formSecretKept: 'Verborgen. Tippen Sie zum Ersetzen.',
  formOriginally: (text) => `Ursprünglich ${text}`,
  formHiddenCharacters: 'Dieser Text enthält unsichtbare Zeichen:',
  formYes: 'Ja',
  formNo: 'Nein',
  formNone: 'Keine Angabe',
  formChoose: 'Auswählen…',
  formOther: 'Anderes',
  formOtherLabel: (label) => `${label}: Anderes`,
  formItem: (label, position) => `${label} ${number(position)}`,
  formAdd: 'Hinzufügen',
  formAddLabel: (label) => `Hinzufügen: ${label}`,
  formRemove: 'Entfernen',
  formRemoveLabel: (label) => `Entfernen: ${label}`,
  formClear: 'Leeren',
  formClearLabel: (label) => `Leeren: ${label}`,
  formRequired: 'Füllen Sie dieses Feld aus.',
  formChoiceRequired: 'Wählen Sie eine der Möglichkeiten.',
  formWrongType: (type) =>
    ({
      string: 'Geben Sie Text in doppelten Anführungszeichen ein.',
      number: 'Geben Sie eine Zahl ein, etwa 12 oder 12.5 (mit Punkt).',
      integer: 'Geben Sie eine ganze Zahl ein.',
      boolean: 'Geben Sie true oder false ein.',
      array: 'Geben Sie eine Liste in eckigen Klammern ein.',
      object: 'Geben Sie ein Objekt in geschweiften Klammern ein.',
    })[type],
  formTooSmall: (limit, exclusive) => `Geben Sie ${exclusive ? 'mehr als' : 'mindestens'} ${limit} ein.`,
  formTooLarge: (limit, exclusive) => `Geben Sie ${exclusive ? 'weniger als' : 'höchstens'} ${limit} ein.`,
  formNotMultiple: (step) => `Geben Sie ein Vielfaches von ${step} ein.`,
  formTooShort: (limit) => `Verwenden Sie mindestens ${number(limit)} Zeichen.`,
  formTooLong: (limit) => `Verwenden Sie höchstens ${number(limit)} Zeichen.`,
  formTooFew: (limit) => `Geben Sie mindestens ${count(limit, 'Eintrag', 'Einträge')} an.`,
  formTooMany: (limit) => `Geben Sie höchstens ${count(limit, 'Eintrag', 'Einträge')} an.`,
  formRepeated: 'Geben Sie jeden Eintrag nur einmal an.',
  formWrongFormat: (format = '') =>
    new Map([
      ['email', 'Geben Sie eine E-Mail-Adresse ein, etwa name@example.com.'],
      ['uri', 'Geben Sie eine vollständige Adresse ein, etwa https://example.com.'],
      ['date', 'Geben Sie ein Datum ein, etwa 2030-01-31.'],
      ['date-time', 'Geben Sie Datum und Uhrzeit ein, etwa 2030-01-31T09:30:00Z.'],
    ]).get(format) ?? 'Das hat nicht die erwartete Form.',
  formIssue: ({ message }) => `Das Werkzeug nimmt dies nicht an: ${message}`,
  formDropped: 'Das Werkzeug würde dies übergehen. Entfernen Sie es.',
  formNotAccepted: 'Das ist hier nicht zulässig. Entfernen Sie es.',
  formChangedReadOnly: 'Das ist nicht änderbar. Stellen Sie den alten Wert wieder her.',

  settingsLabel: 'Werkzeugeinstellungen',
  searchTools: 'Werkzeuge suchen',
  toolsFound: (tools) =>
    tools ? `${count(tools, 'Werkzeug', 'Werkzeuge')} gefunden` : 'Kein Werkzeug passt.',
  noTools: 'Es gibt noch keine Werkzeuge.',
  builtInTools: 'Integriert',
  defaultMode: 'Standard',
  defaultModeHint:
    'Für Werkzeuge ohne eigene Einstellung. Ein Werkzeug mit Warnung wird nie standardmäßig erlaubt.',
  mode: (mode) => ({ 'always-allow': 'Immer erlauben', confirm: 'Fragen', disabled: 'Aus' })[mode],
  modeLabel: (tool) => `Modus von ${tool}`,
  resetMode: 'Zurücksetzen',
  resetModeLabel: (tool) => `Modus von ${tool} zurücksetzen`,
  hasWarning: 'Mit Vorsicht nutzen',
  locked: (lock) =>
    ({
      'managed-deny': 'Von der Administration deaktiviert.',
      'managed-ask': 'Die Administration verlangt für jeden Aufruf eine Freigabe.',
      host: 'Von dieser App deaktiviert.',
    })[lock],
  forThisChat: 'Nur in diesem Chat',
  setByApp: 'Von der App festgelegt',
  rulesLabel: (tool) => `Regeln für ${tool}`,
  ruleEntry: ({ action, what }) => (
    <>
      {action === 'allow' ? 'Erlaubt' : 'Gesperrt'}: {what}
    </>
  ),
  revoke: 'Widerrufen',
  revoked: 'Regel widerrufen.',
  changeRefused: (code) =>
    code === 'unavailable'
      ? 'Die Änderung ist nicht angekommen. Versuchen Sie es erneut.'
      : code === 'locked'
        ? 'Diese Einstellung ist gesperrt.'
        : 'Die Änderung wurde nicht übernommen.',
}
