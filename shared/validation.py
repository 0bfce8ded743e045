"""Words for what pydantic refuses."""

from pydantic import ValidationError


def explain(error: ValidationError) -> str:
    """The first fault in one short sentence, which never quotes the input."""
    fault = error.errors(include_url=False, include_input=False)[0]
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return "Its type is missing or unknown."
    where = ".".join(map(str, fault["loc"]))
    cause = fault["msg"].removeprefix("Value error, ")
    return f"{where}: {cause}." if where else f"{cause}."
