"""Write the protocol's JSON Schema and the client's types, both from `server/protocol`."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from server.protocol import api, inbound, outbound, routes
from shared.game import Json

ROOT = Path(__file__).parents[1]
SCHEMA = Path("docs/protocol.schema.json")
TYPES = Path("client_web/core/protocol.d.ts")
JSON2TS = ROOT / "client_web/node_modules/.bin/json2ts"
NOTICE = "Generated from server/protocol by `make generate`. Do not edit."


class UntitledFields(GenerateJsonSchema):
    """Gives fields no titles, each of which would become a type of its own."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def schema() -> Json:
    """The root is an index. A message is checked against a part, such as `#/$defs/Outbound`."""
    shapes: dict[str, Any] = {
        "Inbound": inbound.Inbound,
        "Outbound": outbound.Outbound,
        "query": routes.Query,
        "refusal": api.ApiRefusal,
        **api.ANSWERS,
    }
    keyed, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(shape)) for name, shape in shapes.items()],
        schema_generator=UntitledFields,
    )
    parts = {name: part for (name, _), part in keyed.items()}
    answers = {route: parts[route] for route in api.ANSWERS}
    definitions = shared["$defs"] | {
        "Inbound": {"description": "What a client may send.", **parts["Inbound"]},
        "Outbound": {"description": "What the server sends.", **parts["Outbound"]},
        "Answers": _object("The answer of each route under /api/ that gives JSON.", answers),
    }
    index = {
        "inbound": {"$ref": "#/$defs/Inbound"},
        "outbound": {"$ref": "#/$defs/Outbound"},
        "api_query": parts["query"],
        "api_answers": {"$ref": "#/$defs/Answers"},
        "api_refusal": parts["refusal"],
    }
    return {
        "$schema": UntitledFields.schema_dialect,
        "$comment": NOTICE,
        "title": "Protocol",
        **_object("An index of all that Sameboard reads and sends.", index),
        "$defs": definitions,
    }


def _object(description: str, properties: Json) -> Json:
    return {
        "description": description,
        "type": "object",
        "properties": properties,
        "required": list(properties),
    }


def types(schema_text: str) -> str:
    # A view and a game's tables have shapes that only the game's own board knows.
    options = ["--no-additionalProperties", "--no-unknownAny"]
    return subprocess.run(
        [JSON2TS, *options, f"--bannerComment=// {NOTICE}"],
        input=json.dumps(json.loads(schema_text, object_hook=_with_draft_7_tuples)),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def _with_draft_7_tuples(node: Json) -> Json:
    """json2ts knows `prefixItems` only by its older name, and takes a bounded list for a tuple."""
    if "prefixItems" not in node:
        return {key: value for key, value in node.items() if key not in ("minItems", "maxItems")}
    return {("items" if key == "prefixItems" else key): value for key, value in node.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if one is stale")
    check = parser.parse_args().check
    schema_text = json.dumps(schema(), indent=2) + "\n"
    for name, text in {SCHEMA: schema_text, TYPES: types(schema_text)}.items():
        path = ROOT / name
        if not check:
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is stale. Run `make generate`.")


if __name__ == "__main__":
    main()
