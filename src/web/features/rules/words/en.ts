export const en = {
  rules: "Rules",
  houseRules: "House rules",
  formats: "Formats",
  play: "Entering and playing",
  lastWord: "The house rules and the tournament director have the last word.",
  topics: {
    regular: {
      title: "Regular",
      text: [
        "Everyone starts with the same stack, and the blinds rise level by level. When your chips are gone, you are out.",
        "Tables are joined as players go out, until one player has every chip. The best places share the prize pool.",
      ],
    },
    hyperTurbo: {
      title: "Hyper turbo",
      text: [
        "A regular tournament with levels of 5 minutes. Stacks get short quickly, and it is over much sooner.",
      ],
    },
    bounty: {
      title: "Bounty",
      text: [
        "Part of each buy-in is a bounty, kept apart from the prize pool. You win it by knocking its owner out. A shared knockout splits it.",
        "Fixed: you win the whole bounty.",
        "Progressive: you win part in cash, usually half. The rest is added to the bounty on your own head.",
        "Mystery: early knockouts win nothing. Once the envelopes have begun, each knockout draws one at random.",
      ],
    },
    sitAndGo: {
      title: "Sit-and-go",
      text: [
        "It has a fixed number of seats, and starts as soon as every one is sold. From then on it is played like a regular tournament.",
      ],
    },
    headsUp: {
      title: "Heads-up",
      text: [
        "One against one, in a bracket: the winner of each match goes on to the next round. Where the field does not fill the bracket, byes are drawn at random.",
        "Stacks and blinds start again each round. Everyone who goes out in the same round gets the same prize.",
      ],
    },
    shootout: {
      title: "Shootout",
      text: [
        "Tables are not balanced. Each plays down to one winner, who goes on to the next round.",
        "Stacks and blinds start again each round. Everyone who goes out in the same round gets the same prize.",
      ],
    },
    satellite: {
      title: "Satellite",
      text: [
        "The prizes are equal seats in a bigger event. What is left of the pool goes in cash to the next finisher.",
        "Play ends when there are as many players left as seats, whatever their stacks. Each gets a ticket, which can be used once.",
      ],
    },
    multiFlight: {
      title: "Multi-flight",
      text: [
        "Day 1 is played in several flights, which share one prize pool. Each flight stops at a set level, or when a set percentage of its players is left. Their chips are then counted and bagged.",
        "If you bag in more than one flight, your best stack, your first or their sum goes forward, as the event says.",
        "Day 2 is a fresh draw for seats. It starts from the earliest level at which a flight stopped.",
      ],
    },
    reserving: {
      title: "Reserving a seat",
      text: [
        "Claim your profile under Me, then reserve under Events. It costs nothing: you pay at the desk. Once play has begun, the desk may release seats that nobody has come for.",
        "A full event has a waiting list, first come, first served. When a seat comes free, the first in line gets it. If you cannot come, please cancel.",
      ],
    },
    entries: {
      title: "Late entry and re-entry",
      text: [
        "You can buy in after the start, with a full stack, until entries close. If every table is full, you wait as an alternate.",
        "Where re-entry is offered, a player who is out may buy in again while entries are open, and draws a new seat.",
      ],
    },
    rebuys: {
      title: "Rebuys",
      text: [
        "A rebuy buys more chips for the entry that you already have. If you rebuy on busting, you play on in your seat.",
        "Each event sets the price, how many you may take, and when they end. Some allow one only with a short stack, or with none.",
      ],
    },
    addOns: {
      title: "Add-ons",
      text: [
        "An add-on is extra chips for anyone still seated, whatever their stack. It is offered for a short time, usually in the break as rebuys end.",
      ],
    },
    balancing: {
      title: "Balancing tables",
      text: [
        "When one table has two players more than another, one moves. Usually that is the next big blind, who takes the free seat that the big blind reaches first.",
        "When the field fits at fewer tables, one is broken and its players draw new seats at random. The final table is usually drawn afresh. Move at once, with all your chips.",
      ],
    },
  },
};
