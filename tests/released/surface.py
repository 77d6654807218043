"""What programs rely on, written out as facts, one to a line. A release's facts must all stay."""

import importlib
import inspect
import pkgutil
import tempfile
from pathlib import Path

import click
import msgspec

from bluffhouse.cli import bluffhouse as command_line
from bluffhouse.server.config import Config, Limits
from bluffhouse.server.routes.app import make_app

PUBLIC_MODULES = ("bluffhouse", "bluffhouse.bots.pettingzoo")
# A game is made by `new_game`, and these hold types that are not public.
INTERNAL = {"Game()", "Game.variant", "Game.wheel", "Game.round"}
MESSAGES = "bluffhouse.table.messages"
BODIES = "bluffhouse.server.routes.bodies"
SENT = {
    "frame": [f"{MESSAGES}:ClientFrame"],
    "new table": ["bluffhouse.table.settings:Settings"],
    "join": [f"{BODIES}:JoinRequest"],
    "move": ["bluffhouse:Move"],
}
RECEIVED = {
    "view": [f"bluffhouse.table.view_types:{part}View" for part in ("Scene", "Play", "Private")],
    "answer": [f"{MESSAGES}:{name}" for name in ("Ack", "Refusal", "Pong", "Emote")],
    "created": [f"{BODIES}:Created"],
    "joined": [f"{BODIES}:Joined"],
    "table": [f"{BODIES}:TableInfo"],
    "problem": [f"{BODIES}:Problem"],
    "record": ["bluffhouse:Record"],
    "story": ["bluffhouse.story:Story"],
    "review": ["bluffhouse.bots.coach:Review"],
}
# A fact like this that a release did not have would refuse what its programs send.
DEMAND = " must "


def python_api():
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in module.__all__:
            yield f"{module.__name__} has {name}"
            thing = getattr(module, name)
            if inspect.isclass(thing):
                yield from _members(name, thing)
            elif inspect.isfunction(thing):
                yield from _parameters(name, thing)


def _members(name, cls):
    if f"{name}()" not in INTERNAL and name != "Bot":
        yield from _parameters(name, cls)
    for member in dir(cls):
        if not member.startswith("_") and f"{name}.{member}" not in INTERNAL:
            is_method = inspect.isroutine(found := getattr(cls, member))
            yield f"{name} has {member}{'()' * is_method}"
            if inspect.isfunction(found) or inspect.ismethod(found):
                yield from _parameters(f"{name}.{member}", found)


def _parameters(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        at = "by name" if each.kind is each.KEYWORD_ONLY else f"at {place}"
        yield f"{name}() takes {each.name} {at}"
        if each.default is each.empty:
            yield f"{name}(){DEMAND}be given {each.name}"
        else:
            yield f"{name}() has {each.name}={each.default!r}"


def commands():
    context = click.Context(command_line)
    for name in command_line.list_commands(context):
        yield f"bluffhouse has {name}"
        for each in command_line.get_command(context, name).params:
            about = each.to_info_dict()
            flags = [*each.opts, *each.secondary_opts]
            yield from (f"{name} takes {flag}: {about['type']['param_type']}" for flag in flags)
            yield from (f"{name} {flags[0]} may be {it}" for it in about["type"].get("choices", ()))
            if each.envvar:
                yield f"{name} {flags[0]} reads {each.envvar}"
            if each.required:
                yield f"{name}{DEMAND}be given {flags[0]}"
            if isinstance(each.default, str | int | float):
                yield f"{name} {flags[0]} is {each.default!r} unless given"
    yield from (f"serve --limit may name {name}" for name in Limits.__struct_fields__)


def wire():
    with tempfile.TemporaryDirectory() as data:
        app = make_app(Config(host="127.0.0.1", port=0, data=Path(data)), hall=None)
    yield from (f"{route.method} {route.resource.canonical}" for route in app.router.routes())
    for root, names in (SENT | RECEIVED).items():
        types = [pkgutil.resolve_name(name) for name in names]
        schemas, structs = msgspec.json.schema_components(types, ref_template="{name}")
        for schema in schemas:
            yield from _shape(root, schema, structs, root in SENT)


def _shape(path, schema, structs, is_sent):
    """Paths go by tags and fields, as the JSON does, and never by the name of a class."""
    schema = structs.get(schema.get("$ref"), schema)
    for option in schema.get("anyOf", ()):
        yield from _shape(path, option, structs, is_sent)
    yield from (f"{path} may be {value!r}" for value in schema.get("enum", ()))
    if "type" in schema:
        yield f"{path} may be {schema['type']}"
    for bound in ("maxLength", "minLength", "pattern", "maximum", "minimum"):
        if is_sent and bound in schema:
            yield f"{path}{DEMAND}have {bound} {schema[bound]}"
    for inside in ("items", "additionalProperties"):
        if isinstance(schema.get(inside), dict):
            yield from _shape(f"{path}[]", schema[inside], structs, is_sent)
    fields = schema.get("properties", {})
    tags = [fields[tag]["enum"] for tag in ("type", "do") if tag in fields]
    if tags and len(tags[0]) == 1:
        path = f"{path}<{tags[0][0]}>"
    for name, field in fields.items():
        yield f"{path} has {name}"
        if is_sent and name in schema["required"]:
            yield f"{path}{DEMAND}have {name}"
        yield from _shape(f"{path}.{name}", field, structs, is_sent)


SURFACES = {"python-api": python_api, "commands": commands, "wire": wire}


def broken(released, current):
    """The facts that have gone, and the new demands on what was already there."""
    released, current = set(released), set(current)
    gone = {fact for fact in released - current if DEMAND not in fact}
    demanded = {
        fact
        for fact in current - released
        if DEMAND in fact and any(old.startswith(f"{fact.split(DEMAND)[0]} ") for old in released)
    }
    return sorted(gone | demanded)
