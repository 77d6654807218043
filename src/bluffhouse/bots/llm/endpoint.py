"""One chat completion, tried again for as long as that could help."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Annotated, Any

import aiohttp
import msgspec
import tenacity
from msgspec import Meta, Struct

from bluffhouse.bots.background import in_background
from bluffhouse.bots.llm.settings import KEY_VARIABLE, Settings
from bluffhouse.records.telling import printable

_BACKOFF = tenacity.wait_exponential(0.5, max=30) + tenacity.wait_random(0, 0.25)
_LONGEST_WAIT_S = 300
_LONGEST_MESSAGE = 300


class _Part(Struct):
    type: str
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    # Servers differ over the name.
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Usage(Struct):
    total_tokens: int | None = None


class _Completion(Struct):
    choices: Annotated[list[_Choice], Meta(min_length=1)]
    usage: _Usage | None = None


class Reply(Struct):
    text: str
    reasoning: str | None
    tokens: int
    cut_off: bool


class NoReply(Exception):
    """Trying again would not help."""


class _Passing(NoReply):
    """Trying again might."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def complete(
    settings: Settings, messages: list[dict[str, str]], on_error: Callable[[str], None]
) -> Reply:
    def attempt() -> Reply:
        try:
            # On a thread, since the caller's may be running a loop already, as a notebook's is.
            return in_background(lambda: asyncio.run(_post(settings, messages))).result()
        except NoReply as error:
            on_error(str(error))
            raise

    return tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(_Passing),
        stop=tenacity.stop_after_attempt(settings.retries + 1),
        wait=_pause,
        reraise=True,
    )(attempt)


def without_key(text: str, settings: Settings) -> str:
    """An endpoint may repeat what it was sent."""
    return text.replace(key, "[key]") if (key := settings.key()) else text


def _pause(state: tenacity.RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, _Passing)
    return max(error.wait, _BACKOFF(state))


async def _post(settings: Settings, messages: list[dict[str, str]]) -> Reply:
    url = f"{settings.url.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
    headers = {"Authorization": f"Bearer {key}"} if (key := settings.key()) else {}
    request = {"model": settings.model, "messages": messages, **settings.request}
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(settings.timeout)) as session,
            session.post(url, json=request, headers=headers, allow_redirects=False) as response,
        ):
            body = (await response.read()).decode(errors="replace")
    except TimeoutError:
        raise _Passing(f"no reply within {settings.timeout:g} s") from None
    except (aiohttp.ClientError, UnicodeError) as error:
        lasting = isinstance(error, aiohttp.ClientConnectorCertificateError | ValueError)
        fault = _brief(f"the connection failed: {error}", settings)
        raise (NoReply if lasting else _Passing)(fault) from None
    if response.status != 200:
        raise _failure(response.status, response.headers, body, settings)
    try:
        return _reply(msgspec.json.decode(body, type=_Completion))
    except (ValueError, RecursionError):
        fault = f"the answer is not a chat completion: {_explanation(body)}"
        raise _Passing(_brief(fault, settings)) from None


def _reply(completion: _Completion) -> Reply:
    choice = completion.choices[0]
    message = choice.message
    text = message.content or message.refusal or ""
    reasoning = message.reasoning or message.reasoning_content
    return Reply(
        text if isinstance(text, str) else "".join(it.text for it in text if it.type == "text"),
        reasoning if isinstance(reasoning, str) else None,
        (completion.usage and completion.usage.total_tokens) or 0,
        cut_off=choice.finish_reason in ("length", "content_filter"),
    )


def _failure(status: int, headers: Mapping[str, str], body: str, settings: Settings) -> NoReply:
    if status == 401:
        # Its own message may quote a part of the key.
        variable = settings.key_env or KEY_VARIABLE
        fault = "was not accepted" if settings.key() else "is not set"
        return NoReply(f"HTTP 401: the key in {variable} {fault}")
    fault = _brief(f"HTTP {status}: {_explanation(body)}", settings)
    if "insufficient_quota" in body or not (status in (408, 409, 429) or status >= 500):
        return NoReply(fault)
    if (wait := _retry_after(headers.get("Retry-After", ""))) > _LONGEST_WAIT_S:
        return NoReply(f"{fault} (it asks for a wait of {wait:.0f} s)")
    return _Passing(fault, wait)


def _explanation(body: str) -> str:
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        error = msgspec.json.decode(body)["error"]
        return str(error["message"] if isinstance(error, dict) else error)
    return body


def _brief(fault: str, settings: Settings) -> str:
    return printable(" ".join(without_key(fault, settings).split())[:_LONGEST_MESSAGE])


def _retry_after(header: str) -> float:
    """It holds a number of seconds, or a date."""
    with suppress(ValueError):
        return max(0, float(header))
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).timestamp() - time.time()
    return 0
