// The examples of each tab: a title, and values for the form's fields.
export default {
  compare: {
    "Swapped roles": { a: "The tenant pays the landlord.", b: "The landlord pays the tenant." },
    "Other words": {
      a: "The company bought two cars.",
      b: "Two automobiles were purchased by the company.",
    },
    "Another unit": { a: "The cable is 2 m long.", b: "The cable is 2 cm long." },
  },
  check: {
    "A summary with a slip": {
      text: "The council approved the library. The library will cost 6 million euros. The mayor praised the architect.",
      sources:
        "On Tuesday the council approved the new library. The library will cost 4 million euros. " +
        "Building will start in March.",
    },
    "A short answer": {
      question: "When did the bridge open?",
      text: "In 1932.",
      sources: "Work on the bridge began in 1923. The bridge opened in 1932.",
    },
  },
  diff: {
    "A revised lease": {
      old:
        "1. The tenant must pay the rent within 14 days.\n2. The landlord shall repair the roof.\n" +
        "3. The landlord must return the deposit.\n4. The tenant may keep a cat.",
      new:
        "1. The tenant must pay the rent within 7 days.\n2. The roof shall be repaired by the landlord.\n" +
        "3. The landlord may return the deposit.\n4. The tenant may keep a cat.\n5. Smoking is forbidden.",
    },
  },
  duties: {
    "A short lease": {
      document:
        "1. The Tenant shall pay the rent within 14 days, and must not sublet without consent.\n" +
        "2. The roof shall be repaired by the Landlord.\n" +
        "3. If the rent is late, the Landlord may end this lease.",
    },
  },
};
