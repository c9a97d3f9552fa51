import { fold } from "../../words.ts";
import type { Field } from "./fields.ts";

/** No case, accents, spaces or punctuation: "E-mail", "e_mail" and "EMail" are one. */
const keyOf = (heading: string): string => fold(heading).replace(/[^\p{L}\p{N}]/gu, "");

/** English, Danish (with its neighbours), German, Spanish and French. */
const WORDS: Partial<Record<Field, string>> = {
  name: `name, full name, player, player name, players name, player full name, name of player, member name, display name,
    real name, customer name, contact name, participant, entrant, first and last name, first last, name and surname,
    navn, fulde navn, fuldt navn, spiller, spillernavn, deltager, namn, spelare, naam,
    spieler, spielername, vollständiger Name, Vor- und Nachname, teilnehmer,
    nombre, nombre completo, nombre y apellido, nombre y apellidos, jugador, nombre del jugador,
    nom, nom complet, joueur, nom du joueur, prénom nom, prénom et nom, nom et prénom, nom prénom`,
  firstName: `first name, first names, first, given name, given names, forename, christian name, fname,
    fornavn, förnamn, voornaam, vorname, nombre de pila, primer nombre, prénom`,
  middleName:
    "middle name, middle, middle initial, mellemnavn, zweiter Vorname, segundo nombre, deuxième prénom",
  lastName: `last name, last, surname, family name, lname, efternavn, etternavn, efternamn, achternaam, nachname,
    familienname, zuname, apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno,
    nom de famille`,
  nickname: `nickname, alias, screen name, poker name, username, known as, kaldenavn, kælenavn, øgenavn, smeknamn,
    spitzname, apodo, surnom, pseudo, pseudonyme`,
  email: `email, email address, mail, mail address, email adresse, mailadresse, e-post, e-postadress, correo,
    correo electrónico, dirección de correo, courriel, adresse email, adresse mail, adresse électronique`,
  phone: `phone, phone number, phone no, telephone, telephone number, tel, tel no, mobile, mobile phone, mobile number,
    mobile no, cell, cell phone, contact number, telefon, telefonnummer, telefonnr, tlf, tlf nr, mobil, mobilnummer,
    mobilnr, mobiltelefon, handy, handynummer, rufnummer, teléfono, número de teléfono, móvil, celular,
    numéro de téléphone, portable`,
  notes: `notes, note, comment, comments, remark, remarks, noter, notat, bemærkning, bemærkninger, kommentar,
    kommentarer, notiz, notizen, bemerkung, bemerkungen, anmerkung, anmerkungen, nota, notas, comentario,
    comentarios, observaciones, remarque, remarques, commentaire, commentaires`,
};

/** These head a column or a whole list, so a surer row is preferred. */
const TITLES =
  "names, players, player names, members, navne, spillere, deltagere, namen, nombres, jugadores, noms, joueurs";

/** These are also values, as in a player named Nick, so they never make a row the header. */
const ALSO_VALUES: Partial<Record<Field, string>> = {
  name: "member, customer, guest, person, contact, medlem, mitglied, socio, membre",
  nickname: "nick, handle, aka",
  // Row numbers, a league's figures and secrets have no place on a player.
  ignore: `no, nr, row, index, unnamed 0, rank, place, position, points, winnings, total winnings, total cost, total take,
    buy-ins, rebuys, add-ons, hits, password, pin, ssn, cpr, cpr nr, credit card`,
};

function entries(
  words: Partial<Record<Field, string>>,
  weight: number,
): [string, { field: Field; weight: number }][] {
  return Object.entries(words).flatMap(([field, list]) =>
    list
      .split(",")
      .map((word): [string, { field: Field; weight: number }] => [
        keyOf(word),
        { field: field as Field, weight },
      ]),
  );
}

const HEADINGS = new Map([
  ...entries(ALSO_VALUES, 0),
  ...entries({ name: TITLES }, 0.5),
  ...entries(WORDS, 1),
]);

/** "Last, First", "Name (Nachname, Vorname)", "Apellidos, Nombre". */
function saysLastFirst(heading: string): boolean {
  const [, left = "", right = ""] = /([^,(:]+),([^,)]+)/.exec(heading) ?? [];
  const [last, first] = [left, right].map((part) => HEADINGS.get(keyOf(part))?.field);
  return (
    (last === "lastName" && (first === "firstName" || first === "name")) ||
    (last === "name" && first === "firstName")
  );
}

function lookUp(heading: string): { field: Field; weight: number } | undefined {
  if (heading.length > 60) return undefined;
  if (heading.includes(",") && saysLastFirst(heading)) return { field: "lastFirst", weight: 1 };
  const key = keyOf(heading.replace(/\(.*\)/, ""));
  const exact = HEADINGS.get(key);
  if (exact) return exact;
  // "Email 2", "Home phone", "player_email"; but "Player 2" is somebody.
  const near = HEADINGS.get(
    key.replace(/^(players?|member|your|primary|home|work|contact)|\d(value)?$/g, ""),
  );
  return near?.field === "name" ? undefined : near;
}

export const fieldOfHeading = (heading: string): Field | undefined =>
  heading === "#" ? "ignore" : lookUp(heading)?.field;

export const weighHeading = (heading: string): number => lookUp(heading)?.weight ?? 0;
