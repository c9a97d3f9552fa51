// Model-translated from the English.
import type { en } from "./en.ts";

export const de: typeof en = {
  rules: "Regeln",
  houseRules: "Hausregeln",
  formats: "Formate",
  play: "Anmeldung und Spiel",
  lastWord: "Die Hausregeln und die Turnierleitung haben das letzte Wort.",
  topics: {
    regular: {
      title: "Regulär",
      text: [
        "Alle beginnen mit demselben Stack, und die Blinds steigen von Level zu Level. Sind deine Chips weg, bist du raus.",
        "Tische werden nach und nach zusammengelegt, bis eine Person alle Chips hat. Die besten Plätze teilen sich den Preispool.",
      ],
    },
    hyperTurbo: {
      title: "Hyper-Turbo",
      text: [
        "Ein reguläres Turnier mit Levels von 5 Minuten. Die Stacks werden schnell knapp, und es endet viel früher.",
      ],
    },
    bounty: {
      title: "Bounty",
      text: [
        "Ein Teil jedes Buy-ins ist eine Bounty, getrennt vom Preispool. Du gewinnst sie, indem du ihren Träger rauswirfst. Bei einem gemeinsamen Knockout wird sie geteilt.",
        "Fest: Du gewinnst die ganze Bounty.",
        "Progressiv: Einen Teil bekommst du bar, meist die Hälfte. Der Rest erhöht deine eigene Bounty.",
        "Mystery: Frühe Knockouts bringen nichts. Sobald die Umschläge im Spiel sind, zieht jeder Knockout einen zufällig.",
      ],
    },
    sitAndGo: {
      title: "Sit-and-go",
      text: [
        "Es hat eine feste Zahl von Plätzen und beginnt, sobald alle verkauft sind. Danach läuft es wie ein reguläres Turnier.",
      ],
    },
    headsUp: {
      title: "Heads-up",
      text: [
        "Eins gegen eins im K.-o.-System: Wer sein Match gewinnt, kommt in die nächste Runde. Geht das Feld nicht auf, werden Freilose ausgelost.",
        "Stacks und Blinds beginnen in jeder Runde von vorn. Alle, die in derselben Runde ausscheiden, erhalten denselben Preis.",
      ],
    },
    shootout: {
      title: "Shootout",
      text: [
        "Die Tische werden nicht ausgeglichen. Jeder spielt bis zu einem Sieger, der in die nächste Runde kommt.",
        "Stacks und Blinds beginnen in jeder Runde von vorn. Alle, die in derselben Runde ausscheiden, erhalten denselben Preis.",
      ],
    },
    satellite: {
      title: "Satellite",
      text: [
        "Die Preise sind gleichwertige Plätze in einem größeren Turnier. Der Rest des Preispools geht bar an den Nächstplatzierten.",
        "Das Spiel endet, sobald so viele übrig sind, wie es Plätze gibt, egal mit welchem Stack. Alle erhalten ein Ticket, das einmal gilt.",
      ],
    },
    multiFlight: {
      title: "Mehrere Starttage",
      text: [
        "Tag 1 wird in mehreren Flights mit einem gemeinsamen Preispool gespielt. Jeder Flight endet bei einem festen Level oder wenn ein fester Anteil seiner Spieler übrig ist. Dann werden die Chips gezählt und eingetütet.",
        "Kommst du in mehreren Flights weiter, zählt je nach Turnier dein größter Stack, dein erster oder die Summe.",
        "Für Tag 2 werden die Plätze neu ausgelost. Er beginnt mit dem frühesten Level, bei dem ein Flight endete.",
      ],
    },
    reserving: {
      title: "Platz reservieren",
      text: [
        "Öffne dein Profil unter Ich und reserviere auf der Seite des Turniers. Das kostet nichts: Du zahlst an der Kasse. Nach dem Start kann die Kasse Plätze freigeben, für die niemand gekommen ist.",
        "Ein volles Turnier hat eine Warteliste, in der Reihenfolge der Anfragen. Wird ein Platz frei, geht er an den Ersten. Bitte storniere, wenn du nicht kommen kannst.",
      ],
    },
    entries: {
      title: "Nachmeldung und Re-Entry",
      text: [
        "Bis zum Anmeldeschluss kannst du auch nach dem Start mit vollem Stack einsteigen. Sind alle Tische voll, wartest du als Nachrücker.",
        "Wo es Re-Entry gibt, kannst du dich nach dem Ausscheiden bis zum Anmeldeschluss neu einkaufen und ziehst einen neuen Platz.",
      ],
    },
    rebuys: {
      title: "Rebuys",
      text: [
        "Ein Rebuy bringt weitere Chips für deine bestehende Teilnahme. Kaufst du beim Ausscheiden nach, spielst du auf deinem Platz weiter.",
        "Jedes Turnier legt Preis, Anzahl und Frist fest. Manche erlauben einen Rebuy nur mit kleinem Stack oder ganz ohne Chips.",
      ],
    },
    addOns: {
      title: "Add-ons",
      text: [
        "Ein Add-on sind zusätzliche Chips für alle, die noch sitzen, egal mit welchem Stack. Es gibt es nur kurz, meist in der Pause zum Ende der Rebuys.",
      ],
    },
    balancing: {
      title: "Tische ausgleichen",
      text: [
        "Hat ein Tisch zwei Spieler mehr als ein anderer, zieht einer um. Meist ist das der nächste Big Blind. Er bekommt den freien Platz, den der Big Blind zuerst erreicht.",
        "Passt das Feld an weniger Tische, wird einer aufgelöst und seine Spieler ziehen neue Plätze. Der Finaltisch wird meist neu ausgelost. Zieh sofort um, mit all deinen Chips.",
      ],
    },
  },
};
