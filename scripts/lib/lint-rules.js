// Rules of our own, for Oxlint.
export default {
  meta: { name: "felt" },
  rules: {
    "no-new-date": {
      create: (context) => ({
        "NewExpression[callee.name='Date'][arguments.length=0]": (node) =>
          context.report({ node, message: "Time is an argument here." }),
      }),
    },
  },
};
