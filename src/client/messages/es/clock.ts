// Spanish, model-translated.
import { duration } from "../duration.ts";
import type { clock as english } from "../en/clock.ts";

function warning(seconds: number): string {
  if (seconds === 1) return "Último segundo";
  if (seconds === 60) return "Último minuto";
  if (seconds % 60 === 0) return `Últimos ${seconds / 60} minutos`;
  return seconds < 120
    ? `Últimos ${seconds} segundos`
    : `Últimos ${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

function ordinal(place: number): string {
  return `${place}.º`;
}

export const clock: typeof english = {
  ordinal,
  anonymous: "Anónimo",
  connecting: "Conectando",
  notFound: "No se ha encontrado el torneo de la dirección de esta pantalla",
  offlineSince: (time) => `Sin conexión desde ${time}`,
  pairingCode: "Código de pantalla",
  pairingTitle: "Vincula esta pantalla",
  pairingHelp: "Abre Screens en la consola de Felt e introduce este código",
  scanToFollow: "Síguelo en tu móvil",
  sponsoredBy: "Patrocinado por",

  registrationOpen: "Registro abierto",
  startingSoon: "Empieza en breve",
  startsAt: (time) => `Inicio: ${time}`,
  startsOn: (date, time) => `Inicio: ${date}, ${time}`,
  buyIn: "Buy-in",
  chips: (count) => `${count} fichas`,
  freeroll: "Freeroll",
  startingStack: "Stack inicial",
  levelLength: (minutes) => `${minutes} min`,

  level: (number) => `Nivel ${number}`,
  paused: "Reloj parado",
  pauseReasons: {
    ruling: "Decisión del director",
    seating: "Cambios de mesa",
    colorUp: "Cambio de fichas",
    chipCount: "Recuento de fichas",
    deal: "Negociando un pacto",
    announcement: "Aviso",
    technical: "Fallo técnico",
  },
  warning,
  elapsed: (minutes) => `Transcurrido ${duration(minutes)}`,
  shotClock: "Tiempo de acción",
  timeUp: "Tiempo",
  resumesWith: (level, countdown) => `El nivel ${level} se reanuda con ${countdown}`,
  break: "Descanso",
  backAt: (time) => `Vuelta: ${time}`,
  blinds: "Ciegas",
  limits: "Límites",
  completion: "Completar",
  ante: "Ante",
  bbAnte: "Ante BB",
  bringIn: "Bring-in",
  next: "Siguiente",
  colorUp: (chip) => `Cambio de fichas: se retira la de ${chip}`,

  players: "Jugadores",
  entries: "Entradas",
  average: "Media",
  bigBlinds: (count) => `${count} BB`,
  totalChips: "Fichas en juego",
  breakIn: "Descanso en",
  rebuyCount: "Recompras",
  addOnCount: "Add-ons",
  seatListTitle: "Busca tu asiento",
  seatListKey: "Mesa · Asiento",
  movesTitle: "Cambios de mesa",
  countAge: (minutes) => (minutes < 1 ? "Recién contado" : `Contado hace ${duration(minutes)}`),

  prizePool: "Bote de premios",
  guaranteed: "Garantizado",
  provisional: "Provisional",
  dealMade: "Los jugadores han pactado",
  rebuysOpen: "Recompras abiertas",
  addOnsOpen: "Add-ons abiertos",
  bounty: (amount) => `Bounty ${amount}`,
  largestBounty: (amount) => `Mayor bounty ${amount}`,
  topEnvelopes: (amounts) => `Mejores sobres por abrir: ${amounts.join(", ")}`,
  extraPrize: (place, label) => `${ordinal(place)}: ${label}`,
  nextPayout: "Próximo premio",
  minCash: "Premio mínimo",

  entriesOpen: "Registro abierto",
  entriesCloseIn: (countdown) => `El registro cierra en ${countdown}`,
  entriesClosed: "Registro cerrado",
  alternates: (count) => `${count} en lista de espera`,
  placesPaid: (count) => (count === 1 ? "Todo para el ganador" : `${count} puestos premiados`),
  calling: (numbers) => `Lista de espera: turno de ${numbers.join(", ")}`,
  handForHand: "Mano a mano",
  handForHandAt: (count) => `Mano a mano: a ${count} de premios`,
  headCount: "Recuento de jugadores",
  stayInSeats: "Permanezcan en sus asientos",
  bubble: "Burbuja",
  fromTheMoney: (count) => `A ${count} de premios`,
  inTheMoney: "En premios",
  nextJump: (prize, place) => `Próximo salto: ${prize} para el ${ordinal(place)}`,
  finalTable: "Mesa final",
  headsUp: "Heads-up",

  winner: (count) => (count === 1 ? "Ganador" : "Ganadores"),
  entryCount: (count) => `${count} entradas`,
  cancelled: "Cancelado",
  cancelledHelp: "Consulta con la dirección del torneo",
};
