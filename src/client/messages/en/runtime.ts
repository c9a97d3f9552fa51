export const runtime = {
  thisScreenIs: "This screen is",
  soundBlocked: "Sound is blocked",
  pressOk: "Press OK on the remote",
  soundTest: "Sound test",
};
