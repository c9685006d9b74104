import type { RulesWords } from "./words.ts";

export const it: RulesWords = {
  aim: "Fai le prese che valgono punti. Nel mazzo ce ne sono 120: con 61 si vince.",
  cards: {
    title: "Le carte",
    suits: "Le carte sono 40, in quattro semi.",
    order: "Dalla più forte alla più debole, con i loro punti. Occhio al tre: lo batte solo l’asso.",
    points: (points) => `${points} punti`,
  },
  deal: {
    title: "La briscola",
    text: "Ognuno riceve tre carte. Un’altra si mette scoperta sotto il mazzo: il suo seme è la briscola e batte tutti gli altri.",
    trump: (suit) => `Briscola: ${suit}`,
  },
  trick: {
    title: "La presa",
    text: "A turno si gioca una carta, una qualsiasi: non c’è obbligo di rispondere al seme. Prende la briscola più alta. Se non ce ne sono, prende la carta più alta del seme d’uscita.",
    takes: "prende",
    higher: "Stesso seme: prende la più forte.",
    offSuit: "Un altro seme non prende mai…",
    trumped: "…a meno che sia briscola. Basta la più bassa.",
  },
  draw: {
    title: "Si pesca e si continua",
    text: "Chi ha preso pesca per primo, poi gli altri, e tocca di nuovo a chi ha preso. La carta scoperta si pesca per ultima. Finite le carte si contano i punti: 60 a 60 è pareggio.",
  },
  tables: {
    title: "Da due a sei giocatori",
    2: "Uno contro uno, per 20 prese.",
    3: "Ognuno per sé: vince chi fa più punti. Si toglie un due, perché le carte bastino per tutti.",
    4: "Due coppie. I compagni siedono di fronte e sommano i punti.",
    5: "La Chiamata, con l’asta e il socio segreto. Vedi sotto.",
    6: "Due squadre di tre, a posti alterni. Si tolgono i quattro due.",
    signals: "Dopo la prima presa i compagni possono farsi i segni. Gli altri vedono che ne fai uno, ma non quale.",
  },
  chiamata: {
    title: "La Chiamata, in cinque",
    intro: "Otto carte a testa, senza mazzo. Si gioca due contro tre, ma all’inizio uno solo sa chi sta con chi.",
    example: (card) => `Forte in un seme, ma ti manca una carta? Chiama il ${card}: chi lo ha gioca con te.`,
    steps: [
      [
        "L’asta",
        "A turno, di’ quale carta chiameresti in aiuto, oppure passa per sempre. Più la carta è debole, più l’offerta è alta: asso, tre, re, giù fino al due. Poi si promettono più di 61 punti.",
      ],
      [
        "La chiamata",
        "Chi vince l’asta sceglie il seme di quella carta, che diventa briscola. Chi la possiede è il socio segreto. Se chiami una tua carta, giochi da solo.",
      ],
      ["Il gioco", "Otto prese, come sempre. Il socio si scopre quando esce la carta chiamata."],
      [
        "Il punteggio",
        "Con i punti promessi, chi ha chiamato fa +2, il socio +1 e gli altri −1; chi gioca da solo fa +4. Altrimenti i segni si invertono. Con tutti i 120 punti vale doppio.",
      ],
    ],
  },
  tips: {
    title: "Tre consigli",
    list: [
      "Esci con una carta che non vale niente.",
      "Tieni le briscole per le prese con un asso o un tre.",
      "Quando la presa è di sicuro del tuo compagno, carica i tuoi punti.",
    ],
  },
};
