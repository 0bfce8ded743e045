"""The check against MDN's compatibility data finds each kind of fault."""

import subprocess

from server.http.static import CLIENT

TOO_NEW = {
    "a { container-type: size }": "container-type",
    "a { width: 3cqw }": "the unit cqw",
    "a { overflow: clip }": "overflow: clip",
    "a { color: color-mix(in srgb, red, blue) }": "color-mix()",
    "a { user-select: none }": "user-select",
    "a:has(b) { color: red }": ":has",
    "a { b { color: red } }": "nesting",
    "a { & b { color: red } }": "nesting",
    "@media (width < 3px) { a { color: red } }": "a range in a query",
    "@starting-style { a { color: red } }": "@starting-style",
    "list.toSorted();": ".toSorted",
    "Object.assign(list, { ariaLabel });": ".ariaLabel",
    "AbortSignal.any([]);": "AbortSignal.any",
    "new Intl.Segmenter();": "Intl.Segmenter",
    "requestIdleCallback(draw);": "requestIdleCallback",
    "new RegExp('(?<=a)b');": "lookbehind",
    "class A { static {} };": "a static block",
}
OLD_ENOUGH = ["a { -webkit-user-select: none; user-select: none; top: 1dvh }", "list.at(-1);"]


def test_it_names_what_is_too_new_and_nothing_else(tmp_path):
    sources = {
        f"{n}.{'js' if source.endswith(';') else 'css'}": source
        for n, source in enumerate([*TOO_NEW, *OLD_ENOUGH])
    }
    for name, source in sources.items():
        (tmp_path / name).write_text(source)
    command = ["node", CLIENT / "check-compat.mjs", tmp_path]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert ran.returncode == 1
    lines = ran.stderr.splitlines()
    for name, source in sources.items():
        said = [line for line in lines if line.startswith(f"{name}: ")]
        if source in TOO_NEW:
            assert any(f": {TOO_NEW[source]} is not in " in line for line in said), source
        else:
            assert said == []
