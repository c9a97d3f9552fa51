// Model-translated from the English.
import type { en } from "./en.ts";

export const fr: typeof en = {
  rules: "Règles",
  houseRules: "Règlement de la maison",
  formats: "Formats",
  play: "Inscription et jeu",
  lastWord: "Le règlement de la maison et la direction du tournoi ont le dernier mot.",
  topics: {
    regular: {
      title: "Classique",
      text: [
        "Tout le monde part avec le même tapis, et les blinds montent de niveau en niveau. Sans jetons, vous êtes éliminé.",
        "Les tables sont regroupées jusqu’à ce qu’un joueur ait tous les jetons. Les meilleures places se partagent la dotation.",
      ],
    },
    hyperTurbo: {
      title: "Hyper-turbo",
      text: [
        "Un tournoi classique avec des niveaux de 5 minutes. Les tapis fondent vite, et il se termine bien plus tôt.",
      ],
    },
    bounty: {
      title: "Bounty",
      text: [
        "Une part de chaque buy-in est un bounty, séparé de la dotation. Vous le gagnez en éliminant son porteur. Une élimination à plusieurs le partage.",
        "Fixe\u00a0: vous gagnez tout le bounty.",
        "Progressif\u00a0: vous en touchez une partie, en général la moitié. Le reste s’ajoute à votre propre bounty.",
        "Mystery\u00a0: les premières éliminations ne rapportent rien. Une fois les enveloppes en jeu, chaque élimination en tire une au hasard.",
      ],
    },
    sitAndGo: {
      title: "Sit-and-go",
      text: [
        "Il a un nombre fixe de places et commence dès qu’elles sont toutes vendues. Il se joue ensuite comme un tournoi classique.",
      ],
    },
    headsUp: {
      title: "Heads-up",
      text: [
        "Un contre un, par élimination directe\u00a0: le vainqueur de chaque match passe au tour suivant. Si le tableau n’est pas plein, les exempts sont tirés au sort.",
        "Tapis et blinds repartent du début à chaque tour. Tous les éliminés d’un même tour reçoivent le même prix.",
      ],
    },
    shootout: {
      title: "Shootout",
      text: [
        "Les tables ne sont pas équilibrées. Chacune joue jusqu’à un seul vainqueur, qui passe au tour suivant.",
        "Tapis et blinds repartent du début à chaque tour. Tous les éliminés d’un même tour reçoivent le même prix.",
      ],
    },
    satellite: {
      title: "Satellite",
      text: [
        "Les prix sont des places identiques dans un plus grand tournoi. Le reste de la dotation va en espèces au joueur classé juste après.",
        "Le jeu s’arrête quand il reste autant de joueurs que de places, quels que soient leurs tapis. Chacun reçoit un ticket, valable une fois.",
      ],
    },
    multiFlight: {
      title: "Plusieurs jours 1",
      text: [
        "Le jour 1 se joue en plusieurs sessions, avec une seule dotation. Chacune s’arrête à un niveau fixé, ou quand il reste un pourcentage fixé de ses joueurs. Les jetons sont alors comptés et mis en sac.",
        "Si vous vous qualifiez plusieurs fois, vous gardez votre meilleur tapis, le premier ou leur somme, selon le tournoi.",
        "Au jour 2, les sièges sont de nouveau tirés au sort. Il reprend au niveau le plus bas auquel une session s’est arrêtée.",
      ],
    },
    reserving: {
      title: "Réserver une place",
      text: [
        "Accédez à votre profil dans Moi, puis réservez sur la page du tournoi. C’est gratuit\u00a0: vous payez à l’accueil. Une fois le jeu commencé, l’accueil peut libérer les places des absents.",
        "Un tournoi complet a une liste d’attente, par ordre d’arrivée. Quand une place se libère, elle va au premier. Si vous ne pouvez pas venir, merci d’annuler.",
      ],
    },
    entries: {
      title: "Inscription tardive",
      text: [
        "Vous pouvez entrer après le début, avec un tapis complet, jusqu’à la fin des inscriptions. Si toutes les tables sont pleines, vous attendez un siège.",
        "Si la réinscription est permise, un joueur éliminé peut revenir tant que les inscriptions sont ouvertes, et tire un nouveau siège.",
      ],
    },
    rebuys: {
      title: "Recaves",
      text: [
        "Une recave ajoute des jetons à votre inscription en cours. Si vous recavez en perdant votre tapis, vous gardez votre siège.",
        "Chaque tournoi en fixe le prix, le nombre et la fin. Certains ne les permettent qu’avec un petit tapis, ou sans jetons.",
      ],
    },
    addOns: {
      title: "Add-ons",
      text: [
        "Un add-on offre des jetons en plus à tout joueur encore assis, quel que soit son tapis. Il est vendu peu de temps, en général à la pause qui clôt les recaves.",
      ],
    },
    balancing: {
      title: "Équilibrage des tables",
      text: [
        "Quand une table a deux joueurs de plus qu’une autre, l’un d’eux change de table. C’est en général la prochaine grosse blind, qui prend le siège libre que la grosse blind atteint en premier.",
        "Quand tout le monde tient sur moins de tables, l’une est cassée et ses joueurs tirent un nouveau siège. La table finale est en général retirée au sort. Déplacez-vous aussitôt, avec tous vos jetons.",
      ],
    },
  },
};
