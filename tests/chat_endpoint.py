"""A stand-in for a language model's server, on loopback.

Its bodies follow OpenAI's reference for chat completions and its guide to error codes.
"""

import json
import re
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


def answer(status, body, headers=None):
    def send(request):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        request.send_response(status)
        usual = {"Content-Type": "application/json", "Content-Length": len(content)}
        for name, value in (usual | (headers or {})).items():
            request.send_header(name, value)
        request.end_headers()
        request.wfile.write(content)

    return send


def says(content, finish_reason="stop", **more):
    message = {"role": "assistant", "content": content, "refusal": None, **more}
    choice = {"index": 0, "message": message, "logprobs": None, "finish_reason": finish_reason}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
    head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "tiny"}
    return answer(200, {**head, "choices": [choice], "usage": usage})


def error(status, message, kind="invalid_request_error", code=None, headers=None):
    body = {"error": {"message": message, "type": kind, "param": None, "code": code}}
    return answer(status, body, headers)


def rate_limit(wait):
    headers = {"Retry-After": wait}
    return error(429, "Rate limit reached", "requests", "rate_limit_exceeded", headers)


def hangs_up(request):
    request.connection.close()


def trickles(request):
    """As servers do that keep a waiting connection alive with blank lines."""
    request.send_response(200)
    request.end_headers()
    while not request.server.closed.wait(0.02):
        request.wfile.write(b"\n")


def plays(request):
    """Challenges if it may, and otherwise makes the first move in the prompt's list."""
    listed = request.body["messages"][1]["content"].split("Your legal moves:")[1]
    moves = re.findall(r"^- ([^(\n]+)", listed, re.MULTILINE)
    move = "Liar!" if "challenge" in moves else moves[0]
    says(f"<think>I bid 99 sixes?</think>Here goes.\n\n**Move:** {move}")(request)


class Request(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(self)
        step = self.server.script.pop(0) if self.server.script else plays
        if self.path != "/v1/chat/completions":
            step = error(404, f"Invalid URL (POST {self.path})")
        with suppress(ConnectionError):
            step(self)

    def log_message(self, *arguments):
        pass


@contextmanager
def chat_endpoint(*script):
    """Answers as the script says, and after that as `plays` does."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Request) as server:
        server.script, server.requests, server.closed = list(script), [], Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closed.set()
            server.shutdown()
