// Model-translated from the English.
import type { en } from "./en.ts";

export const da: typeof en = {
  rules: "Regler",
  houseRules: "Husregler",
  formats: "Formater",
  play: "Tilmelding og spil",
  lastWord: "Husreglerne og turneringslederen har det sidste ord.",
  topics: {
    regular: {
      title: "Almindelig",
      text: [
        "Alle starter med samme stak, og blinds stiger level for level. Når dine jetoner er væk, er du ude.",
        "Bordene lægges sammen, efterhånden som spillere ryger ud, til én har alle jetoner. De bedste placeringer deler præmiepuljen.",
      ],
    },
    hyperTurbo: {
      title: "Hyperturbo",
      text: [
        "En almindelig turnering med levels på 5 minutter. Stakkene bliver hurtigt korte, og den slutter langt tidligere.",
      ],
    },
    bounty: {
      title: "Bounty",
      text: [
        "En del af hvert buy-in er en bounty, som holdes uden for præmiepuljen. Du vinder den ved at slå ejeren ud. Er I flere om det, deles den.",
        "Fast: Du vinder hele bountyen.",
        "Progressiv: Du vinder en del kontant, typisk halvdelen. Resten lægges oven i din egen bounty.",
        "Mystery: De første knockouts giver intet. Når kuverterne er i spil, trækker hver knockout en tilfældig.",
      ],
    },
    sitAndGo: {
      title: "Sit-and-go",
      text: [
        "Den har et fast antal pladser og starter, så snart alle er solgt. Derefter spilles den som en almindelig turnering.",
      ],
    },
    headsUp: {
      title: "Heads-up",
      text: [
        "Én mod én efter cupsystem: Vinderen af hver kamp går videre til næste runde. Går feltet ikke op, trækkes der lod om, hvem der sidder over.",
        "Stakke og blinds begynder forfra i hver runde. Alle, der ryger ud i samme runde, får samme præmie.",
      ],
    },
    shootout: {
      title: "Shootout",
      text: [
        "Bordene udlignes ikke. Hvert bord spiller ned til én vinder, som går videre til næste runde.",
        "Stakke og blinds begynder forfra i hver runde. Alle, der ryger ud i samme runde, får samme præmie.",
      ],
    },
    satellite: {
      title: "Satellit",
      text: [
        "Præmierne er ens pladser i en større turnering. Resten af puljen går kontant til den næste i rækken.",
        "Spillet slutter, når der er lige så mange spillere tilbage som pladser, uanset deres stakke. Hver får en billet, som kan bruges én gang.",
      ],
    },
    multiFlight: {
      title: "Flere startdage",
      text: [
        "Dag 1 spilles i flere heats med én fælles præmiepulje. Hvert heat stopper ved et bestemt level, eller når en bestemt procentdel af spillerne er tilbage. Så tælles jetonerne og lægges i poser.",
        "Går du videre fra flere heats, tæller din største stak, din første eller summen, alt efter turneringen.",
        "På dag 2 trækkes pladserne på ny. Der spilles fra det tidligste level, hvor et heat stoppede.",
      ],
    },
    reserving: {
      title: "Reservér en plads",
      text: [
        "Hent din profil under Mig, og reservér på turneringens side. Det er gratis: Du betaler ved disken. Når spillet er i gang, kan disken frigive pladser, som ingen er mødt op til.",
        "En fuld turnering har en venteliste efter først til mølle. Bliver en plads ledig, går den til den forreste. Meld venligst afbud, hvis du ikke kan komme.",
      ],
    },
    entries: {
      title: "Sen tilmelding og re-entry",
      text: [
        "Du kan købe dig ind efter starten med fuld stak, indtil tilmeldingen lukker. Er alle borde fulde, venter du på en plads.",
        "Hvor der er re-entry, kan en spiller, som er ude, købe sig ind igen, mens tilmeldingen er åben, og trækker en ny plads.",
      ],
    },
    rebuys: {
      title: "Rebuys",
      text: [
        "Et rebuy giver flere jetoner på den tilmelding, du allerede har. Køber du, når du ryger ud, spiller du videre på din plads.",
        "Hver turnering fastsætter prisen, antallet og fristen. Nogle tillader kun rebuy med en kort stak eller slet ingen.",
      ],
    },
    addOns: {
      title: "Add-ons",
      text: [
        "Et add-on er ekstra jetoner til alle, der stadig sidder med, uanset stak. Det tilbydes i kort tid, typisk i pausen, hvor rebuys slutter.",
      ],
    },
    balancing: {
      title: "Udligning af borde",
      text: [
        "Når et bord har to spillere flere end et andet, flytter én. Det er normalt næste big blind, som får den ledige plads, big blind når først.",
        "Når feltet kan sidde ved færre borde, opløses ét, og spillerne trækker nye pladser. Til finalebordet trækkes der normalt på ny. Flyt med det samme, og tag alle dine jetoner med.",
      ],
    },
  },
};
