import { catalogue } from "#web/features/play/index.ts";

/** They come with the panel, which is fetched only when it is opened. */
export const words = catalogue({
  en: {
    exportWhy: "One file with all that this venue holds about you.",
    download: "Download my data",
    eraseWhy: "The venue can erase your name, details and photo. Your results stay, under no name.",
    ask: "Ask to be erased",
    sure: "Once staff have done it, your history and league points are no longer yours. It cannot be undone.",
    confirm: "Send the request",
    keep: "Keep my profile",
    asked: (date: string) => `You asked to be erased on ${date}. Staff may check that it was you.`,
    takeBack: "Take back the request",
  },
  da: {
    exportWhy: "Én fil med alt, hvad stedet har gemt om dig.",
    download: "Hent mine data",
    eraseWhy:
      "Stedet kan slette dit navn, dine oplysninger og dit foto. Dine resultater bliver stående uden navn.",
    ask: "Bed om at blive slettet",
    sure: "Når personalet har gjort det, er din historik og dine ligapoint ikke længere dine. Det kan ikke fortrydes.",
    confirm: "Send anmodningen",
    keep: "Behold min profil",
    asked: (date) => `Du bad om at blive slettet ${date}. Personalet vil måske sikre sig, at det var dig.`,
    takeBack: "Træk anmodningen tilbage",
  },
  de: {
    exportWhy: "Eine Datei mit allem, was hier über dich gespeichert ist.",
    download: "Meine Daten herunterladen",
    eraseWhy:
      "Dein Name, deine Angaben und dein Foto können gelöscht werden. Deine Ergebnisse bleiben, ohne Namen.",
    ask: "Löschung beantragen",
    sure: "Danach gehören dein Verlauf und deine Ligapunkte nicht mehr dir. Das lässt sich nicht rückgängig machen.",
    confirm: "Antrag senden",
    keep: "Profil behalten",
    asked: (date) => `Löschung beantragt: ${date}. Das Personal fragt vielleicht nach, ob du es warst.`,
    takeBack: "Antrag zurückziehen",
  },
  es: {
    exportWhy: "Un archivo con todo lo que este local guarda sobre ti.",
    download: "Descargar mis datos",
    eraseWhy: "El local puede borrar tu nombre, tus datos y tu foto. Tus resultados se quedan, sin nombre.",
    ask: "Pedir que borren mis datos",
    sure: "Cuando el personal lo haga, tu historial y tus puntos de liga dejarán de ser tuyos. No se puede deshacer.",
    confirm: "Enviar la solicitud",
    keep: "Conservar mi perfil",
    asked: (date) => `Pediste el borrado el ${date}. El personal puede comprobar que fuiste tú.`,
    takeBack: "Retirar la solicitud",
  },
  fr: {
    exportWhy: "Un seul fichier avec tout ce que cet établissement conserve sur vous.",
    download: "Télécharger mes données",
    eraseWhy:
      "L’établissement peut effacer votre nom, vos coordonnées et votre photo. Vos résultats restent, sans nom.",
    ask: "Demander l’effacement",
    sure: "Une fois l’effacement fait, votre historique et vos points de ligue ne seront plus à vous. C’est définitif.",
    confirm: "Envoyer la demande",
    keep: "Garder mon profil",
    asked: (date) =>
      `Vous avez demandé l’effacement le ${date}. Le personnel peut vérifier que c’était vous.`,
    takeBack: "Retirer la demande",
  },
});
