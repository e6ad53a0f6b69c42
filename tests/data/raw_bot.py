"""A bot without the SDK, which breaks the protocol in the way that its argument names.

It does so only in games whose handle is a multiple of 20.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import grpc

from nomercy.v1 import player_pb2 as pb

MODE = sys.argv[1]


def reply(batch):
    answers = pb.Answers(batch=batch.number)
    for decision in reversed(batch.decisions):
        bad = MODE if decision.game % 20 == 0 else None
        if bad == "garbage":
            return b"\xff\xff\xff"
        if bad == "wrong-message":
            return pb.PlayResponse(ready=pb.Ready()).SerializeToString()
        if bad == "hang-up":
            return None
        if bad != "missing":
            answers.answers.add(game=decision.game, index=99 if bad == "index" else 0)
        if bad == "duplicate":
            answers.answers.add(game=decision.game)
        elif bad == "unasked":
            answers.answers.add(game=decision.game + 1)
        elif bad == "stale":
            answers.batch = batch.number - 1
        elif bad == "oversized":
            answers.answers[-1].failure.message = "x" * 5 * 2**20
    return pb.PlayResponse(answers=answers).SerializeToString()


def play(requests, context):
    next(requests)
    version = 2 if MODE == "version" else 1
    yield pb.PlayResponse(ready=pb.Ready(protocol_version=version)).SerializeToString()
    for request in requests:
        if (data := reply(request.batch)) is None:
            return
        yield data


handler = grpc.stream_stream_rpc_method_handler(play, pb.PlayRequest.FromString)
service = "other.Service" if MODE == "service" else "nomercy.v1.PlayerService"
server = grpc.server(ThreadPoolExecutor(4))
server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service, {"Play": handler})])
server.add_insecure_port(os.environ["NOMERCY_ADDRESS"])
server.start()
server.wait_for_termination()
