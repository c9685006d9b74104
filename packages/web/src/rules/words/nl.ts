import type { RulesWords } from "./words.ts";

export const nl: RulesWords = {
  aim: "Haal slagen met punten. Er zitten er 120 in het spel, dus met 61 win je.",
  cards: {
    title: "De kaarten",
    suits: "Er zijn 40 kaarten, in vier kleuren.",
    order: "Van sterk naar zwak, met hun punten. Let op de drie: alleen de aas is sterker.",
    points: (points) => `${points} punten`,
  },
  deal: {
    title: "De troef",
    text: "Iedereen krijgt drie kaarten. Eén kaart gaat open onder de stapel. Die kleur is de briscola, de troef, en wint van alle andere kleuren.",
    trump: (suit) => `Troef: ${suit}`,
  },
  trick: {
    title: "Een slag",
    text: "Om de beurt speel je één kaart. Elke kaart mag: bekennen hoeft nooit. De hoogste troef wint de slag. Ligt er geen troef, dan wint de hoogste kaart in de kleur van de eerste kaart.",
    takes: "wint",
    higher: "Dezelfde kleur: de sterkste wint.",
    offSuit: "Een andere kleur wint nooit, hoe sterk ook…",
    trumped: "…behalve troef. Zelfs de laagste is genoeg.",
  },
  draw: {
    title: "Trekken en verder",
    text: "Wie de slag wint trekt als eerste een kaart, dan de anderen, en de winnaar komt weer uit. De open kaart gaat als laatste. Zijn alle kaarten gespeeld, tel dan je punten: 60–60 is gelijkspel.",
  },
  tables: {
    title: "Twee tot zes spelers",
    2: "Eén tegen één, 20 slagen lang.",
    3: "Ieder voor zich: de meeste punten winnen. Eén twee doet niet mee, zodat de kaarten uitkomen.",
    4: "Twee teams. Maten zitten tegenover elkaar en tellen hun punten op.",
    5: "Chiamata, met bieden en een geheime maat. Zie hieronder.",
    6: "Twee teams van drie, om en om. De vier tweeën doen niet mee.",
    signals: "Na de eerste slag mogen maten seinen wat ze hebben. De anderen zien dát je seint, maar niet wat.",
  },
  chiamata: {
    title: "Chiamata, met z’n vijven",
    intro:
      "Acht kaarten elk en geen stapel. Twee spelen tegen drie, maar eerst weet maar één speler wie bij wie hoort.",
    example: (card) => `Sterk in één kleur, maar mis je een kaart? Vraag de ${card}: wie die heeft speelt met jou.`,
    steps: [
      [
        "Bieden",
        "Noem om de beurt de kaart die je te hulp zou vragen, of pas voorgoed. Een zwakkere kaart is een hoger bod: aas, drie, heer, tot en met de twee. Daarna beloof je meer dan 61 punten.",
      ],
      [
        "Vragen",
        "De hoogste bieder kiest de kleur van die kaart. Die kleur is troef, en wie de kaart heeft is de geheime maat. Vraag je een eigen kaart, dan speel je alleen.",
      ],
      ["Spelen", "Acht slagen, zoals altijd. De maat is ontmaskerd zodra de gevraagde kaart valt."],
      [
        "Tellen",
        "Met de beloofde punten krijgt de vrager +2, de maat +1 en de anderen elk −1; wie alleen speelt krijgt +4. Met minder is het andersom. Alle 120 punten telt dubbel.",
      ],
    ],
  },
  tips: {
    title: "Drie tips",
    list: [
      "Kom uit met een kaart die niets waard is.",
      "Bewaar je troeven voor slagen met een aas of een drie.",
      "Wint je maat de slag zeker, leg er dan je punten bij.",
    ],
  },
};
