import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from server.protocol.errors import Refusal
from server.protocol.inbound import Configure, Move, as_move, parse, request_id, unparse
from tests.support.garbage import fuzz, messages


def test_unknown_fields_are_ignored():
    assert parse('{"type": "move", "n": 0, "move": "c3", "score": 99}') == Move(
        type="move", n=0, move="c3"
    )


def test_a_null_differs_from_an_absent_field():
    message = parse('{"type": "configure", "seed": null}')
    assert isinstance(message, Configure)
    assert message.model_fields_set == {"type", "seed"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Invalid JSON"),
        ("[" * 4000, "Invalid JSON"),
        ("[]", "object"),
        ("{}", "type is missing or unknown"),
        ('{"type": "dance"}', "type is missing or unknown"),
        ('{"type": "hello", "protocol": true}', "protocol"),
        ('{"type": "hello", "protocol": 2}', "protocol"),
        ('{"type": "move", "move": "c3"}', "n: Field required"),
        *(
            (f'{{"type": "move", "move": "c3", "n": {n}}}', "move.n")
            for n in ("-1", "1.0", '"1"', "true", "NaN", "null")
        ),
        *((f'{{"type": "create", "game": "a", "seconds": {n}}}', "seconds") for n in (9, 3601)),
        *((f'{{"type": "create", "game": "a", "countdown": {n}}}', "countdown") for n in (0, 31)),
        ('{"type": "create", "game": "chessmith\\n"}', "game"),
        ('{"type": "create", "game": "a", "seed": "\\ud800"}', "Invalid JSON"),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_message_is_told_its_fault(text, cause):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert refused.value.code == "bad_message"
    assert cause in refused.value.text.english


def test_a_refusal_never_quotes_the_message():
    for text in ('{"type": "SECRET"}', '{"type": "hello", "token": "SECRET"}', "SECRET"):
        with pytest.raises(Refusal) as refused:
            parse(text)
        assert "SECRET" not in refused.value.text.english


def test_only_a_valid_id_is_taken_from_a_message_that_is_refused():
    assert request_id(b'{"type": "dance", "id": "7"}') == "7"
    for frame in (b"", b"[]", b"{}", b'{"id": 7}', b'{"id": "%b"}' % (b"7" * 33)):
        assert request_id(frame) is None


@fuzz(300)
@given(st.binary() | messages().map(lambda message: json.dumps(message).encode()))
def test_any_frame_is_read_or_refused(frame):
    try:
        message = parse(frame)
    except Refusal as refusal:
        assert refusal.code == "bad_message"
        assert len(refusal.text.english) < 200
    else:
        assert parse(unparse(message)) == message


@fuzz(200)
@given(
    st.sampled_from([(",", ":"), (", ", ": ")]),
    st.fixed_dictionaries(
        {"n": st.integers(-1, 200) | st.sampled_from([True, 1.0, "1"]), "move": st.text()},
        optional={"id": st.text(max_size=40) | st.none()},
    ),
)
def test_the_short_way_reads_a_move_as_the_usual_way_does(separators, fields):
    frame = json.dumps({"type": "move", **fields}, separators=separators).encode()
    try:
        expected = parse(frame)
    except Refusal:
        expected = None
    assert as_move(frame) == expected


def test_a_message_that_only_begins_as_a_move_is_not_taken_for_one():
    assert as_move(b'{"type":"move","type":"leave"}') is None
