// What schools and organisers write above their columns, in English, German, Finnish and Spanish.

/** What a column of a class list holds. */
export type ColumnKind = "name" | "firstName" | "lastName" | "token" | "password" | "public";

/** Longer text is a title or a note, even if it mentions e-mail. */
const MAX_HEADING_LENGTH = 50;

function anyOf(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
}

/** Tried in order, on a heading in lower case with nothing but its letters. */
const KINDS: readonly (readonly [ColumnKind, RegExp])[] = [
  [
    "name",
    anyOf(`(?:player|team|full|student|pupil|display)?s?names? player team students? pupils?
      learner participant (?:schüler|teilnehmer|spieler)(?:in|innen|name)? vollständigername
      namedesschülers namevorname nachnamevorname vorundnachname (?:koko|oppilaan|opiskelijan)?nimi
      pelaaja oppilas oppilaat opiskelija sukunimietunimi`),
  ],
  [
    "firstName",
    anyOf(`(?:student|pupil|legal|preferred)?(?:first|given|fore)names? first
      (?:schüler)?(?:vor|ruf)namen? (?:oppilaan)?etunim(?:i|et) kutsumanimi nombres?`),
  ],
  [
    "lastName",
    anyOf(`(?:student|pupil|legal|preferred)?(?:last|family|sur|long)name last
      (?:schüler)?(?:nach|familien|zu|lang)name (?:oppilaan)?sukunimi (?:primer)?apellidos?`),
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

function lettersIn(heading: string): string {
  return heading.toLowerCase().normalize("NFC").replace(/\P{L}/gu, "");
}

/** What `heading` says its column holds. "public" is what others can know, such as an address. */
export function kindOfHeading(heading: string): ColumnKind | undefined {
  // Addresses, tokens and "Team 1" are cells, however much of a heading they have in them.
  if (/[@\d]/.test(heading) || heading.length > MAX_HEADING_LENGTH) return undefined;
  const letters = lettersIn(heading);
  return KINDS.find(([, pattern]) => pattern.test(letters))?.[0];
}

const NAME_ABROAD = anyOf(`nom prénom nomdefamille nometprénom nomprénom élèves? nome cognome alunno
  aluno alumnos? estudiantes? namn förnamn efternamn navn elev naam voornaam achternaam leerling
  imię nazwisko uczeń jméno příjmení фио имя фамилия ученик`);

/** Whether it heads names in another language. Their columns are then joined as they stand. */
export function headsNamesAbroad(heading: string): boolean {
  return NAME_ABROAD.test(lettersIn(heading));
}

/** Whether the column is a player's name, or a part of it. */
export function isNameKind(kind: ColumnKind | undefined): boolean {
  return kind === "name" || kind === "firstName" || kind === "lastName";
}

/** Whether the column is meant to be secret. */
export function isSecretKind(kind: ColumnKind | undefined): boolean {
  return kind === "token" || kind === "password";
}
