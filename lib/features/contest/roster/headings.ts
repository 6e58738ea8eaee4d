// The headings that schools and organisers use in their class lists.

/** What a column of a class list holds. */
export type ColumnKind = "name" | "firstName" | "lastName" | "token" | "password" | "public";

/** Longer text is a title or a note, even if it mentions e-mail. */
const MAX_HEADING_LENGTH = 50;

function anyOf(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
}

/** Tried in order, on a heading that is reduced to its lower-case letters. */
const KINDS: readonly (readonly [ColumnKind, RegExp])[] = [
  [
    "name",
    anyOf(`(?:player|team|full|student|pupil|display)?s?names? player team students? pupils?
      learner participant (?:schüler|teilnehmer|spieler)(?:in|innen|name)? vollständigername
      namedesschülers namevorname nachnamevorname vorundnachname (?:koko|oppilaan|opiskelijan)?nimi
      pelaaja oppilas oppilaat opiskelija sukunimietunimi nomcomplet nombrecompleto nometprénom nomprénom élèves?
      alunno aluno alumnos? estudiantes? namn navn elev naam leerling uczeń фио ученик`),
  ],
  [
    "firstName",
    anyOf(`(?:student|pupil|legal|preferred)?(?:first|given|fore)names? first
      (?:schüler)?(?:vor|ruf)namen? (?:oppilaan)?etunim(?:i|et) kutsumanimi nombres?
      prénom nome jméno förnamn voornaam imię имя`),
  ],
  [
    "lastName",
    anyOf(`(?:student|pupil|legal|preferred)?(?:last|family|sur|long)name last
      (?:schüler)?(?:nach|familien|zu|lang)name (?:oppilaan)?sukunimi (?:primer)?apellidos?
      nom nomdefamille cognome efternamn achternaam nazwisko příjmení фамилия`),
  ],
  ["token", anyOf("(?:access)?tokens?")],
  [
    "password",
    anyOf(`(?:access)?(?:key|code|secret|password|koodi|tunnus|salasana|kennwort|passwort)
      (?:api|auth|secret|login|player|team)(?:token|key|code) pin pincode pass(?:code|phrase|key)?
      pwd? zugangs(?:code|schlüssel) schlüssel geheimwort avain pääsykoodi`),
  ],
  [
    "public",
    anyOf(`.*(?:mail|sähköposti).* .*(?:phone|telefon|puhelin).* .*(?:birth|geburt|syntymä).* dob
      (?:student|pupil|user|schüler|sis)?(?:id|idnumber|number|no|nr) .*(?:nummer|numero) nro lfdnr
      class group form grade year section course klasse gruppe kurs jahrgang luokka ryhmä kurssi
      gender sex geschlecht sukupuoli age alter ikä address adresse osoite school schule koulu
      username login orgdefinedid benutzername anmeldename käyttäjätunnus`),
  ],
];

/** What the column under `heading` holds. "public" means data that others can know, such as e-mail. */
export function kindOfHeading(heading: string): ColumnKind | undefined {
  // Addresses, tokens and "Team 1" are not headings, even if they contain one.
  if (/[@\d]/.test(heading) || heading.length > MAX_HEADING_LENGTH) return undefined;
  const letters = heading.toLowerCase().normalize("NFC").replace(/\P{L}/gu, "");
  return KINDS.find(([, pattern]) => pattern.test(letters))?.[0];
}

/** Whether the column is a player's name, or a part of it. */
export function isNameKind(kind: ColumnKind | undefined): boolean {
  return kind === "name" || kind === "firstName" || kind === "lastName";
}

/** Whether the column is meant to be secret. */
export function isSecretKind(kind: ColumnKind | undefined): boolean {
  return kind === "token" || kind === "password";
}
