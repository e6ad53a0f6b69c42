// A bot written from player.proto alone. It leads the color that it holds most of, and saves wilds.
// Run `npm ci` in this folder, and then enter the folder: nomercy run examples/javascript random
const grpc = require("@grpc/grpc-js");
const loader = require("@grpc/proto-loader");

const options = { enums: String, longs: Number, defaults: true, oneofs: true };
const definition = loader.loadSync(`${__dirname}/player.proto`, options);
const { PlayerService } = grpc.loadPackageDefinition(definition).nomercy.v1;

// Cards and moves arrive as names, such as CARD_RED_5 and MOVE_PLAY_WILD_DRAW6_GREEN.
function worth(move, hand) {
  if (move === "MOVE_CATCH") return 1;
  if (move === "MOVE_DRAW") return -100;
  const color = move.match(/_(RED|YELLOW|GREEN|BLUE)/)?.[1];
  const held = hand.filter((card) => card.startsWith(`CARD_${color}_`)).length;
  return move.includes("_WILD_") ? held - 50 : held;
}

function answer({ game, legalMoves, hand }) {
  const worths = legalMoves.map((move) => worth(move, hand));
  return { game, index: worths.indexOf(Math.max(...worths)) };
}

function play(stream) {
  stream.on("data", ({ hello, batch }) => {
    if (hello) stream.write({ ready: { protocolVersion: 1 } });
    else stream.write({ answers: { batch: batch.number, answers: batch.decisions.map(answer) } });
  });
  stream.on("end", () => stream.end());
}

const server = new grpc.Server();
server.addService(PlayerService.service, { play });
server.bindAsync(process.env.NOMERCY_ADDRESS, grpc.ServerCredentials.createInsecure(), (error) => {
  if (error) throw error;
});
